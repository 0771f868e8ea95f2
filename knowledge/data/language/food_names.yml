# How words in a recipe name foods, beyond the labels and synonyms in the Turtle.

# Labels of classes that tell nothing when a recipe uses the word.
too_general: [food, produce, drink, prepared food]

# Foods in the plural, adjectives in the singular.
plural_only: [greens, bitters, sweets, whites, grounds, shorts, smarties, sprinkles, preserves]

# Phrases in which a food's name names no food.
not_foods: [
  pie weights or dried beans, pie weights or raw rice, pie weights or rice, pie weights or beans,
  dried beans or pie weights, beans or pie weights, rice or pie weights, baking beans,
  ceramic beans, pie weights, against the grain, across the grain, with the grain, across grain,
  against grain, with grain, along the grain, wood chips, hickory chips, mesquite chips,
  apple wood, cherry wood, pecan wood, maple wood, fruit wood, butter muslin, cheese cloth,
  hard ball, soft ball, salad spinner, ice bath, water bath, egg slicer, sugar thermometer,
  to date, sell by date, use by date, expiration date, olive green, lime green, cherry red,
  nut brown, chocolate brown, chestnut brown, caramel brown, honey brown, heart shaped,
  tongue depressor, turkey baster, dutch oven, swiss roll tin, jelly roll, salamander,
]

# A word that names another food than usual when it follows a food of the given class, is
# counted, is plural, or stands with one of the given words.
second_senses:
  pepper:
    food: bell pepper
    after: [fruiting vegetable, pickled vegetable]
    counted: true
    with: [seeded, deseeded, sliced, diced, chopped, roasted, strips, stemmed, cored]
  coriander:
    food: cilantro
    with: [fresh, chopped, bunch, handful, sprig, leaves, stalks, stems, garnish, torn, root]
  clove:
    food: garlic
    with: [minced, peeled, chopped, sliced, pressed]

# Claims that a food lacks something. Each lists its spellings and the foods that it rules out.
claims:
  - words: [vegan, plant-based, vegetarian, veggie, meatless, meat-free, mock, faux]
    without: [meat, seafood, gelatin]
  - words: [vegan, plant-based, non-dairy, nondairy, dairy-free, milk-free]
    without: [dairy]
  - words: [vegan, plant-based, egg-free, eggless]
    without: [egg]
  - words: [gluten-free, wheat-free, GF, grain-free]
    without: [gluten grain]
  - words: [non-alcoholic, nonalcoholic, alcohol-free]
    without: [alcohol]
  - words: [nut-free]
    without: [nut]

# After a food's name, these say that the thing is not that food: "egg substitute".
imitations: [substitute, replacer, replacement, alternative]

# These never share the next food's last word: "sugar or maple syrup" is not sugar syrup.
stand_alone: [sugar, butter, garlic, honey, water, salt, oil, ice, lard]
