# What can be done to which food. Classes are ids without "food:".

# A food takes a verb if its :needs or :takes has it or one of `like`, or if it is of a class in
# `for`; not if it is of one in `never`. `if` and `not_if` name states. `forms` begins with the
# participle. For a food that does not take it, the verb becomes one of `else`, or `in_steps`, or
# `places` where the command also puts the food somewhere. `lines_only` verbs stay in steps.
verbs:
  peel: {forms: [peeled, pared], not_if: &processed [frozen, canned], never: [cherry], for: [
    root_vegetable, allium, pome_fruit, stone_fruit, citrus, tropical_fruit, cucumber, tomato,
    eggplant, pungent_root, melon, hard_boiled_egg]}
  core: {forms: [cored], not_if: *processed, for: [cabbage, fennel, bell_pepper, tomato, pineapple]}
  seed: {forms: [seeded, deseeded, deribbed], not_if: *processed, for: [cucumber, tomato, chili_pepper, melon]}
  pit: {forms: [pitted, stoned], not_if: *processed, for: [olive, date, prune, avocado]}
  hull: {forms: [hulled], not_if: *processed}
  husk: {forms: [husked, blanched], not_if: *processed, for: [hazelnut, almond]}
  stem: {forms: [stemmed, destemmed], not_if: *processed, for: [leafy_green, mushroom, chili_pepper, herb]}
  trim: {forms: [trimmed], not_if: *processed, for: [meat, pod_vegetable, stalk_vegetable, brassica, mushroom]}
  scrub: {forms: [scrubbed], not_if: *processed, for: [root_vegetable]}
  wash: {forms: [washed], not_if: *processed, for: [produce, rice]}
  clean: {forms: [cleaned, gutted, scaled], not_if: *processed, for: [cephalopod]}
  rinse: {forms: [rinsed], if: [canned], not_if: [frozen], for: [produce, grain, poultry, seafood]}
  drain: {forms: [drained], if: [canned, frozen], lines_only: true}
  thaw: {forms: [thawed, defrosted], if: [frozen], for: [pastry]}
  soak: {forms: [soaked], not_if: *processed, lines_only: true}
  shell: {forms: [shelled], not_if: *processed, for: [crustacean, nut]}
  devein: {forms: [deveined], for: [crustacean]}
  debeard: {forms: [debearded, bearded]}
  shuck: {forms: [shucked], not_if: *processed, for: [corn]}
  bone: {forms: [boned, deboned, debone, filleted, frenched, jointed], for: [meat, fish]}
  butterfly: {forms: [butterflied], for: [meat]}
  skin: {forms: [skinned], for: [poultry, fish, hazelnut]}
  truss: {forms: [trussed, tied, tie], for: [whole_chicken, roasting_joint]}
  pound: {forms: [pounded, flattened, flatten], for: [meat]}
  carve: {forms: [carved], for: [meat], in_steps: slice}
  separate: {forms: [separated], never: [egg_white, egg_yolk], for: [leafy_green]}
  crack: {forms: [cracked], for: [egg, spice], never: [egg_white], places: put}
  beat: {forms: [beaten, whisked], like: [whisk, whip], lines_only: true}
  whip: {forms: [whipped], for: [coconut_cream], lines_only: true}
  melt: {forms: [melted], for: [solid_fat, cheese, chocolate], in_steps: heat}
  soften: {forms: [softened], for: [solid_fat], lines_only: true}
  sift: {forms: [sifted], for: [milled_grain, cocoa_powder], lines_only: true}
  pack: {forms: [packed], for: [brown_sugar, coconut_sugar, herb, leafy_green, cheese, vegan_cheese], lines_only: true}
  toast: {forms: [toasted, roasted], for: [bread, nut, seed, spice], lines_only: true}
  cook: {forms: [cooked, steamed, boiled, fried, grilled], for: [grain, pasta, noodle, vegetable], never: [avocado, cucumber, lettuce], not_if: [canned], lines_only: true}
  squeeze: {forms: [squeezed, juiced, zested], for: [citrus, juice], lines_only: true}
  chill: {forms: [chilled, cooled], for: [food], never: [oil, legume, flax_egg], lines_only: true}
  warm: {forms: [warmed, heated, scalded], for: [drink, plant_milk, plant_cream, dairy, stock, syrup], lines_only: true}
  pat: {forms: [patted], for: [meat, seafood, tofu], lines_only: true}
  grind: {forms: [ground], for: [nut, seed, spice], lines_only: true}
  mash: {forms: [mashed, pureed, puréed], for: [fruit, vegetable], lines_only: true}
  crush: {forms: [crushed, smashed, bruised, pressed], like: [grind, bruise], for: [baked_good], else: [chop]}
  grate: {forms: [grated], else: [crumble, chop], places: sprinkle}
  shave: {forms: [shaved], like: [grate], else: [slice], places: sprinkle}
  shred: {forms: [shredded, pulled], like: [grate], for: [seitan, jackfruit, oyster_mushroom], else: [crumble, slice], places: put}
  flake: {forms: [flaked], for: [heart_of_palm], else: [crumble, chop, mash], places: put}
  crumble: {forms: [crumbled], for: [vegan_cheese, herb], else: [chop], places: sprinkle}
  chop: &cutting {forms: [chopped], like: [chop, slice, dice, cube, mince, shred], for: [citrus_zest, meat, fish], places: put}
  cut: {<<: *cutting, forms: [cut], for: [solid_fat, vegan_butter, bread, pastry, meat, fish], never: [caper]}
  slice: {<<: *cutting, forms: [sliced, slivered, julienned], for: [bread, meat, fish]}
  dice: {<<: *cutting, forms: [diced], for: [solid_fat, vegan_butter, meat, fish]}
  cube: {<<: *cutting, forms: [cubed], for: [solid_fat, vegan_butter, bread, meat, fish]}
  mince: {<<: *cutting, forms: [minced, snipped]}
  halve: {<<: *cutting, forms: [halved, split], for: [bread]}
  quarter: {<<: *cutting, forms: [quartered]}
  tear: {<<: *cutting, forms: [torn, broken], for: [bread]}
# Verbs that a step may do to any solid food but these.
any_solid: [cut, slice, halve, quarter]
never_cut: [legume, seed, oil, caper, vegan_mince, berry, grain, egg_replacer, flavouring, yogurt]
own_participles: [cut]
# Verbs that change even where other foods share them: "melt the butter and the oil".
shared_verbs: [melt]

# Words that only some foods have a use for.
parts:
  - {words: [bone, boneless, skinless, fat, gristle, sinew, meat, cavity, giblet, casing, chop], of: [meat, fish]}
  - {words: [skin], of: [poultry, fish, pork, root_vegetable, pome_fruit]}
  - {words: [shell, tail, head, tentacle, claw], of: [crustacean]}
  - {words: [drumstick, thigh, breast, wing, leg], of: [poultry]}
  - {words: [yolk], of: []}
  - {words: [rind, crust], of: [cheese, bread, citrus]}
  - {words: [floret], of: [broccoli, cauliflower]}
  - {words: [stem, stalk, rib, leaves], of: [leafy_green, herb, mushroom]}
  - {words: [seed, membrane], of: [bell_pepper, chili_pepper, squash]}
  - {words: [frond, part, end, top], of: []}

# Words of a line that stay for foods of these classes.
sizes: [large, small, medium, big, medium-size, medium-sized]
qualities:
  cold: &temperate [solid_fat, vegan_butter, drink, dairy, plant_milk, plant_cream, stock]
  warm: *temperate
  hot: [drink, milk, plant_milk, stock]
  lukewarm: *temperate
  boiling: [water, stock, milk, plant_milk]
  temperature: [solid_fat, plant_milk, plant_cream, vegan_butter, vegan_cheese, vegan_sour_cream, dairy, egg]
  ripe: [fruit, tomato, avocado]
  stale: [bread]
  day-old: [bread]
kept_states:
  fresh: [herb, juice, berry, pungent_root]
  dried: [herb]
purposes: |-
  (?:or )?(?:for |to (?:taste|serve|garnish|finish|decorate|grease|brush|coat|top|dust)|
  plus (?:\S+ ){0,3}(?:more|extra|additional|for|to)\b|(?:or )?more|as (?:needed|required|desired|(?:an? )?(?:accompaniment|garnish))|
  divided|optional|if (?:needed|desired|using|you|necessary|liked))
dropped: '\b(?:preferably|such as|like|see|recipe|available|or|about \d+ (?!inch)|reserved?|from|if|ask|each)\b'
# More of the same food under its own name, and preparation that is optional where the food is not.
further: 'plus [^,]*\b(for \w+(?: \w+)?)'
optional_work: '\b(?:cut|\w+ed) (?:[\w/-]+ ){0,5}if \w+|\bif using an? |\((?:use|or|you|substitute)\b[^()]*\)'
leftovers: '^(?:and|then) '

# What is done to a food that is bought in a state, and what nobody needs to be told.
states: {canned: [drain], frozen: [thaw]}
goes_without_saying:
  peel: [allium]
  clean: [food]
  wash: [food]
  trim: [food]
  rinse: [food]
  drain: [pickled_vegetable, smoked_tofu]
  soften: [food]
  soak: [noodle]
sparingly: (use sparingly)
less: a little
# Stand-ins that take the name of what they replace: "gluten-free penne".
named_after:
  gluten_free_pasta: [spaghetti, penne, fusilli, macaroni, linguine, rigatoni, lasagna_sheet, orzo,
    ditalini, farfalle, tagliatelle, fettuccine, cannelloni]
  vegan_cheese: [feta, mozzarella, cheddar, ricotta]
  gluten_free_bread: [baguette, pita, english_muffin, bagel, bread_roll]
  gluten_free_pastry: [puff_pastry, shortcrust_pastry]
  vegan_shortcrust_pastry: [shortcrust_pastry]
  gluten_free_cookie: [graham_cracker, gingersnap, chocolate_wafer, vanilla_wafer, ladyfinger]
  vegan_cookie: [gingersnap, chocolate_wafer, vanilla_wafer, shortbread, digestive_biscuit]
  dairy_free_ice_cream: [vanilla_ice_cream, chocolate_ice_cream, coffee_ice_cream, strawberry_ice_cream]
  vegan_whipping_cream: [whipped_cream]
  alcohol_free_spirit: [gin, rum, whiskey, tequila, vodka]
  alcohol_free_wine: [red_wine, white_wine]

# How a food is cut that comes in for meat or fish, where the line does not say.
cutting: [chop, cut, slice, dice, cube, mince, halve, quarter, tear, grate, shave, shred, flake, crumble, mash, crush]
cut_to_match:
  - {old: [ground_meat], new: [tofu, tempeh], cut: crumbled}
  - {old: [meat], line: &loose '\b(?:ground|minced?|casings?|bulk|sausage ?meat)\b', new: [tofu, tempeh, vegan_sausage], cut: crumbled}
  - {old: [ground_meat], new: [vegetable, seitan], cut: finely chopped}
  - {old: [meat], line: *loose, new: [vegetable, seitan], cut: finely chopped}
  - {old: [bacon], new: [tofu, tempeh], line: '^(?!.*\b(?:slab|piece|chunk|cups?)\b)', cut: thinly sliced}
  - {old: [bacon], new: [tofu, tempeh], cut: diced}
  - {old: [deli_meat, smoked_fish], new: [tofu], line: '\b(?:slices|sliced|salmon)\b', cut: thinly sliced}
  - {old: [meat, fish], new: &slabs [firm_tofu, tempeh, seitan, cauliflower, eggplant], cut: "cut into {} thick slices", portions: true}
  - {old: [meat, seafood], new: [cauliflower, broccoli], cut: cut into florets}
  - {old: [shellfish], new: [tofu, tempeh, seitan, poultry, fish], cut: cut into bite-sized pieces}
  - {old: [crab], new: [heart_of_palm, artichoke], cut: coarsely chopped}
  - {old: [shellfish], new: [mushroom], cut: torn into bite-sized pieces}
  - {old: [stewing_meat], new: [mushroom], cut: cut into large chunks}
  - {old: [meat], line: '\b(?:stew|brais)', new: *slabs, cut: cut into large pieces}
  - {old: [meat, fish], line: '\b(?:steaks?|fill?ets?|cutlets?|chops?|breasts?)\b', new: *slabs, cut: cut into thick slices}
  - {old: [poultry, red_meat, game, fish], new: [firm_tofu, tempeh, seitan], cut: cut into large pieces}
  - {old: [egg], line: '\b(?:boiled|hard)', new: [firm_tofu], cut: cubed}
  - {old: [egg], new: [firm_tofu], cut: crumbled}
  - {old: [ricotta, cottage_cheese], new: [firm_tofu], cut: mashed until smooth}
  - {old: [cheese], new: [firm_tofu], cut: crumbled}
  - {old: [anchovy], new: [caper, olive], cut: chopped}
  - {old: [nut, peanut], line: '^(?!.*\bground\b).*\b(?:powder|meal)\b', new: [seed], cut: finely ground}
  - {old: [breadcrumb], new: [cornflake], cut: crushed}
