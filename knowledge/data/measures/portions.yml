# What a cook's loose measures usually come to. A food overrides one in Turtle: `:gramsPerBunch`.
millilitres:
  {drop: 0.05, pinch: 0.3, dash: 0.6, grind: 0.3, shake: 0.3, grating: 0.3, sprinkle: 1.2,
   barspoon: 5, squeeze: 5, drizzle: 10, splash: 10, dessertspoon: 10, spoonful: 15,
   knob: 20, pat: 5, dollop: 30, glug: 30, part: 30, shot: 44, jigger: 44, measure: 30, ladle: 120,
   scoop: 120, handful: 120, glass: 200, mug: 300, bowl: 400}
grams:
  {can: 400, jar: 350, bottle: 500, carton: 400, box: 400, bag: 350, package: 300,
   container: 250, tub: 250, block: 300, envelope: 7, sachet: 7, bar: 100,
   square: 28, cube: 10, bunch: 150, sprig: 1, leaf: 5, slice: 25, rasher: 25, strip: 10,
   wedge: 15, twist: 1, sheet: 20, loaf: 500, head: 500, stalk: 40, rib: 40, stem: 10, stick: 40,
   clove: 3, ear: 100, fillet: 170, link: 75, pod: 0.3, ball: 125,
   bundle: 150, branch: 3, tube: 130, pot: 150, pouch: 200, basket: 250, punnet: 250, log: 150,
   slab: 450, rack: 900, chunk: 30, blade: 0.3, strand: 0.01}

# Words for one whole piece of a food, whose weight is the food's `:gramsPerPiece`.
pieces: [piece, whole, each, ear, link, pod, bulb, root, fillet, stalk, rib, ball]

# Factors on a medium piece, and on a level measure.
sizes:
  {tiny: 0.4, mini: 0.4, small: 0.7, thin: 0.7, large: 1.3, big: 1.3, thick: 1.5, jumbo: 1.5,
   huge: 1.6}
fills: {scant: 0.9, generous: 1.15, rounded: 1.25, heaped: 1.5, heaping: 1.5}
