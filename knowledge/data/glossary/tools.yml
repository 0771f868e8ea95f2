dutch oven: A Dutch oven is a heavy pot with a tight lid that can go both on the hob and in the oven.
immersion blender, stick blender, hand blender: An immersion blender is a blade on a stick, for blending in the pot. A jug blender does the same in batches.
mise en place: Mise en place means having everything measured and cut before you start.
parchment, parchment paper, baking paper: Parchment is non-stick paper that can go in the oven. Waxed paper cannot.
ramekin: A ramekin is a small, straight-sided ovenproof dish for one portion.
skillet: A skillet is a frying pan.
springform, springform pan: A springform is a cake tin whose side unclips from its base.
colander: A colander is a bowl with holes, for draining.
bundt pan, bundt tin: A Bundt pan is a deep, fluted cake tin with a tube in its middle.
griddle: A griddle is a flat, rimless pan or plate for cooking with little fat.
pressure cooker: A pressure cooker is a sealed pot that cooks above the boiling point, in about a third of the time.
slow cooker, crock pot: A slow cooker is an electric pot that holds food at a bare simmer for hours. A covered pot in a low oven does much the same.
wok: A wok is a wide, round-bottomed pan for stir-frying.
