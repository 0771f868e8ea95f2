beat: To beat is to stir fast and hard, with a spoon, whisk or mixer, until smooth.
bloom: To bloom is to wake an ingredient before use, by soaking a setting agent in cold water or by warming spices in fat.
cream: To cream is to beat soft fat with sugar until pale and fluffy, which takes 3 to 5 minutes with a mixer.
crimp: To crimp is to pinch an edge, or press it with a fork, to seal it.
cut in, rub in: To cut in or rub in is to work cold fat into the dry ingredients, with knives or fingertips, until it looks like coarse crumbs.
dock: To dock is to prick a crust all over with a fork, so that it does not puff up.
dredge: To dredge is to coat lightly in something dry, and shake off what does not cling.
drizzle: To drizzle is to pour in a thin stream, moving over the food.
emulsify: To emulsify is to whisk fat into a watery liquid, slowly at first, until the two stay mixed.
fold, fold in: To fold is to mix gently so that the air stays in. Cut down through the middle with a spatula, sweep along the bottom and turn it over the top; turn the bowl and repeat until just combined.
glaze: To glaze is to give a thin, shiny coat, by brushing or by tossing in a reduced liquid.
grease: To grease is to rub a thin film of fat over the inside of a tin, so that nothing sticks.
knead: To knead is to push dough away with the heel of your hand, fold it back and turn it, until it is smooth and springs back.
macerate: To macerate is to leave fruit in sugar or a liquid until it softens and gives up its juice.
marinate: To marinate is to leave food in a seasoned mixture before cooking. Do it covered, in the fridge.
muddle: To muddle is to press and twist in the bottom of a glass, to bruise things without shredding them.
pipe: To pipe is to squeeze through the nozzle of a bag. A food bag with a corner cut off will do.
prove, proof: To prove is to leave dough covered somewhere warm to rise. It is ready when a gentle dent fills back slowly.
pulse: To pulse is to run a food processor in bursts of a second, so that it chops and does not purée.
punch down, knock back: To punch down is to press the gas out of risen dough before shaping it.
puree, purée: To purée is to blend or sieve until smooth. Fill a blender only halfway with anything hot.
roux: A roux is equal weights of fat and flour, cooked together to thicken a sauce.
season, season to taste: To season is to add salt, and often pepper, a little at a time, tasting as you go.
sift: To sift is to shake through a sieve, to break up lumps.
skim: To skim is to spoon foam or fat off the top of a liquid.
slurry: A slurry is a starch stirred into cold water, then into a hot liquid to thicken it.
soft peaks, soft peak: At soft peaks, the tip droops when you lift the whisk.
stiff peaks, stiff peak, firm peaks: At stiff peaks, the tip stands straight when you lift the whisk. Stop there, or it turns grainy.
steep, infuse: To steep is to leave something in a hot liquid, off the heat, to give up its flavour.
strain: To strain is to pour through a sieve, to part the liquid from the solids.
toss: To toss is to lift and turn lightly until everything is coated.
truss: To truss is to tie with string, so that it keeps its shape and cooks evenly.
whisk, whip: To whisk or whip is to beat in quick circles with a whisk, to mix and to bring in air.
