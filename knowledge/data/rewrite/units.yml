# Which units suit which foods. Classes are ids without "food:".

# Measures by hand or eye, and of those the ones that cannot be poured.
any_food: [
  pinch, dash, drop, splash, handful, knob, pat, dollop, drizzle, glug, squeeze, sprinkle, grind,
  grating, shake, spoonful, barspoon, ladle, scoop, shot, jigger, measure, part, glass, mug, bowl,
  dessertspoon, batch, recipe, portion, serving,
]
solid: [knob, pat, scoop, handful]
containers: [can, jar, bottle, package, carton, box, bag, tub, tube, pot, container, envelope, sachet]
pieces:
  slice: [bread, cheese, cured_meat, tofu, tempeh, seitan, citrus, pungent_root, tomato, onion]
  strip: [cured_meat, citrus, citrus_zest]
  rasher: [cured_meat]
  wedge: [citrus]
  sprig: [herb]
  leaf: [herb]
  bunch: [herb, leafy_green, scallion]
  stick: [butter, margarine, shortening]
  sheet: [pastry, pasta]
  cube: [stock_cube, sugar]
  loaf: [bread]
  link: [sausage]
  ball: [cheese]
# Sold in the shape and size of what they stand in for.
imitations: [
  pastry, cookie,
  vegan_butter, vegan_cheese, vegan_sausage, vegan_bacon, veggie_burger, gluten_free_bread,
  gluten_free_tortilla, gluten_free_pasta, gluten_free_pastry, gluten_free_cookie,
  gluten_free_cracker, dairy_free_chocolate, vegan_marshmallow, margarine, butter, vegan_sour_cream,
  vegan_mayonnaise, vegan_yogurt, plant_milk, gluten_free_flour,
]
# Pieces that cooks count, and of those the ones that follow the name: "2 celery stalks".
counted_pieces: [stalk, clove, head, bulb, fillet, steak, ear]
after_name: [leaf, sprig, stalk, clove, bulb, fillet, steak]
always_counted: [flax_egg, chia_egg, stock_cube]
never_spooned: [mushroom, plant_protein, meat, seafood]
never_counted: [roasting_joint, berry, shellfish, nut, oyster_mushroom, shiitake, leafy_green, dried_fruit]
# Cuts of which each diner has one.
helpings: '\b(?:steaks|fill?ets|chops|breasts|halves|cutlets|medallions|mignons)\b'
cuts: {fillet: [fish], filet: [fish], steak: [meaty_fish, salmon, tuna, halibut]}
can: {us: {grams: 425, size: 15-ounce}, metric: {grams: 400, size: 400 g}}
# Words after a name that are what the line counts, each with its unit.
parts: {leaf: leaf, sprig: sprig, slice: slice, round: slice, wedge: wedge}
# Units after which a name is singular: "3 slices gluten-free baguette".
cut_from_one: [slice, wedge]
# Foods that come in no can or pack.
sold_loose: [produce, meat, seafood, plant_protein]
# Classes that may be weighed with their bones or shells.
boned: [meat, seafood]
# Those that are unless the line says otherwise, and of those the ones that may be any cut.
on_the_bone: [chicken, turkey_leg, duck_leg, cornish_hen, meat_rib]
birds: [chicken]
boneless: \b(?:boneless|boned|breasts?|cutlets?|fillets?|tenders?|meat|ground|minced|strips|cooked|shredded)\b
# Foods of which each person gets one or two in place of a steak.
served_whole: [portobello]
# Foods whose own cutting says nothing of what replaces them: "wings, cut in half".
cut_anew: [chicken_wing, lobster]
# What a bare number of a drink counts.
bottled: [beer, alcohol_free_beer, wine]
# Grams of a food that is counted and not weighed, where one is a whole bird: "1 chicken".
whole: {"food:chicken": 1500}
