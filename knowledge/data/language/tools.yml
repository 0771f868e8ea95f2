# Things in a kitchen that are not eaten. A food's name just before one only describes it:
# "cake pan", "rice cooker", "cheese shop".

tools: [
  pan, tin, dish, plate, platter, pot, skillet, saucepan, wok, griddle, grill, kettle, casserole,
  bowl, mold, mould, ramekin, tray, rack, board, knife, knives, fork, spoon, spatula, ladle, whisk,
  tongs, peeler, grater, zester, slicer, mandoline, cutter, corer, pitter, baller, masher, ricer,
  mill, grinder, press, juicer, reamer, squeezer, processor, blender, mixer, maker, machine,
  cooker, steamer, fryer, oven, smoker, thermometer, scale, timer, sieve, strainer, colander,
  sifter, funnel, filter, brush, scraper, scoop, mallet, pounder, tenderizer, pestle, mortar, pin,
  skewer, toothpick, pick, string, twine, cheesecloth, muslin, cloth, towel, paper, parchment,
  foil, film, clingfilm, liner, torch, blowtorch, shaker, glass, mug, straw, jar, container,
  charcoal, briquettes, coals, plank, wood, scissors, shears, gloves, tweezers, pliers, iron,
  stand, tester, weights, attachment, hook, paddle, beater, nozzle, dredger, server, spinner,
  basket, mat, ruler, equipment, utensil, shop, market, store, supermarket, aisle, counter,
  department, monger, tool, lid, dowel, crock, terrine, baster, microplane, cardboard, pitcher,
]

# Tools only after the given words, as the same word can be a shape of food.
phrases: [
  baking sheet, cookie sheet, pastry bag, piping bag, plastic bag, freezer bag, pastry wheel,
  pizza wheel, pizza stone, baking stone, pizza peel, muffin cup, custard cup, souffle cup,
  baking cup, cupcake case, muffin case, cake case, cake ring, tart ring, flan ring, cake round,
  plastic wrap, popsicle stick, ice pop stick, lollipop stick, cocktail stick, wooden stick,
  craft stick, star tip, pastry tip, plain tip, wood chip, wood chunk, spray bottle, coffee cup,
  espresso cup, tea cup, squeeze bottle, wine bottle, nut cracker, lobster cracker, cake box,
]
