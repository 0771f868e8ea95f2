# How words in a recipe name foods, beyond the labels and synonyms in the Turtle.

# Names that mean something else, or nothing, when a recipe uses the word.
too_general: [food, produce, drink, prepared food, mixer, til, squirt, fresca, accompaniment]

# Foods in the plural, adjectives in the singular.
plural_only: [
  greens, bitters, sweets, whites, grounds, smarties, sprinkles, preserves, crisps, pulses, grits,
  cracklings,
]

# Phrases in which a food's name names no food.
not_foods: [
  against the grain, across the grain, with the grain, across grain, against grain, with grain,
  along the grain, hard ball, soft ball, ice bath, water bath, to date, sell by date, use by date,
  expiration date, olive green, lime green, cherry red, nut brown, chocolate brown, chestnut brown,
  caramel brown, honey brown, ice cold, soaked in water, soaked in cold water, soaked in hot water,
  soaked in warm water, coarse grain, fine grain, medium grain, agua fresca, breast side, fat side,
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

# After one of the shares, a nutrient tells how much of it a food has: "low-fat", "70% cocoa".
shares: [non, "no", low, lower, reduced, full, half, high, "%", percent]
nutrients: [fat, salt, sugar, dairy, cocoa, cacao, alcohol]

# These never share the next food's last word: "sugar or maple syrup" is not sugar syrup.
stand_alone: [sugar, butter, garlic, honey, water, salt, oil, ice, lard]

# These are made of whatever the word before them names, so an unknown one leaves the line unread.
of_any_source: [oil, flour, milk, butter, stock, broth, seed, bean, chutney]
