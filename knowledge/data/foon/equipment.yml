# What in a network is not food. A label counts if it is listed whole or ends in a listed word.

# Hold food while it is worked on.
vessels: [bowl, pan, pot, saucepan, skillet, wok, dish, casserole, tin, mould, ramekin, glass, mug,
  jug, pitcher, colander, strainer, sieve, mortar, steamer, boiler, blender jar, blender cup,
  cocktail shaker, muffin cup, basket, dutch oven, cooker, fryer]
# Food goes on these, not in them.
surfaces: [board, plate, platter, tray, baking sheet, rack, griddle, grill, barbecue, table, surface,
  counter, foil, parchment, paper, saran wrap, plastic wrap, napkin, towel, cloth, mat, stove, hob]
# Food comes out of these, and a recipe does not say so.
packaging: [cup, jar, bottle, can, carton, bag, box, packet, package, container, tub, shaker, bucket,
  mill, dropper, jigger, shot glass, faucet, tap, wrapper, tablespoon, teaspoon]
appliances: [oven, microwave, blender, mixer, processor, grinder, toaster, refrigerator, fridge,
  freezer, kettle, broiler, sink, bin, machine, maker, juicer]
utensils: [knife, fork, spoon, whisk, spatula, turner, tongs, ladle, peeler, grater, masher, brush,
  scissors, scoop, squeezer, muddler, scraper, skimmer, opener, press, server, pin, cutter, pestle,
  toothpick, skewer, chopstick, chopsticks, lid, cover, hand, beater, zester, slicer, straw, mallet,
  attachment, blade, sifter, corer, thermometer, lighter, mandoline, scale]
waste: [garbage, trash, rubbish]

# Foods whose names end like a tool's.
foods: [rice paper, bread bowl]

# Words that lost their last letter in published networks.
clipped: {glas: glass, gras: grass, pres: press, tong: tongs, scissor: scissors}

# States of a thing as it comes from the shop or the cupboard.
at_rest: [empty, clean, "off", whole, raw, closed, sealed, uncracked, uncooked, unpeeled]
