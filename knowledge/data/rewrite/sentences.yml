# Sentences that rewriting adds to a method, and the cues that call for them.

fry: Sauté the {food} in a nonstick pan over medium heat for about {time}, until {done}.
boil: Boil the {food} for about {time}, until {done}, and drain well.
check: Make sure that the {food} is {done}; if not, cook a little longer.
to_temperature: "{done} ({degrees} inside)"
hot: hot
unlisted: "{food}, as needed"
in_liquid: {golden: heated through, browned: tender, crisp: cooked through}

# Classes that are cooked first where no step does it, and of those the ones that are boiled.
cooked_first: [meat, seafood, plant_protein, vegetable, legume, grain, pasta, noodle]
boiled: [legume, grain, pasta, noodle, root_vegetable, brassica, pod_vegetable]
# Pairs of classes that keep their times: a loaf or a sauce takes as long whatever it is made of.
timed_alike: [[fish, fish], [ground_meat, food]]
minced: \b(?:ground|minced)\b
slow_if_dried: [bean]
# Classes that only season a dish, whose long times are not theirs.
only_seasons: [bacon, deli_meat, sausage, smoked_fish, anchovy]
# Classes of which one needs cooking as much as another, so that the method has seen to it.
noodles: [pasta, noodle]
flesh: [meat, seafood]
chilled: \b(?:chill|refrigerate|serve)\b
no_thermometer: [cured_meat, shellfish, egg]
ready: '(?<!un)\b(?:cooked|leftover|rotisserie|roast(?= (?:beef|chicken|turkey|pork|lamb|duck))|boiled|steamed|poached|smoked(?! (?:\w+ ){0,2}(?:bacon|pancetta|lardons))|cans?|canned|tins?|tinned|bay(?= shrimp))\b(?! (?:\(|,|$))'
thermometer: \bthermometer|\binternal temp|\bregisters?\b|\breads\b
# A sentence that tests the food, and the classes for which the eye is test enough.
cooked: \b(?:cooked\sthrough|opaque|no\slonger\spink|flakes\seasily|juices\srun\sclear)
seen_to_be_done: [fish]

# Sentences that take the food off the heat, turn to another pan, and bring the two together again.
taken_out: \b(?:transfer|remove|lift|drain|set)\b\s(?:<lead><it>|it\b|them\b|to\b|aside|mixture|and\b|with\b|from\s(?!(?:the\s)?heat))
elsewhere: ^\W*(?:meanwhile|while|in\s(?:an?|another)\s|for\sthe\b|make\b)|\b(?:another|separate|second)\s(?:\w+\s){0,3}<vessel>
# A sentence that mixes a food into others, so that later times are not its own.
mixed_in: \b(?:(?:stir|mix|fold|whisk|beat|blend)\s(?:in\b|<lead><it>\s(?:into|and))|sprinkle|scatter|combine|top\b|press)
# What a long time may be waiting for, other than the meat.
waits_for_more: |-
  until\s(?![^.;]*(?:<it>|tender|falling|falls))|\b(?:dough|bread|crust|pastry|cake|loaf|custard|casserole|pie|stuffing)\b
staged: '\b(?:last|after|first|every) \d|\bcooker\b|\bon (?:high|low)\b(?! heat)'
# Classes that are ruined by long cooking, and those that need only be warmed.
delicate: [seafood, brassica, summer_squash, heart_of_palm, chicken_breast, meat_chop, steak]
only_warmed: [tofu, heart_of_palm, legume, nut, seed]

# Stand-ins that the cook makes, with the amounts for each one.
made:
  food:flax_egg:
    each: [[1, tbsp], [3, tbsp]]
    line: "{} ground flaxseed mixed with {} water"
    step: Stir the ground flaxseed into its water and leave it to thicken into flax egg.
  food:chia_egg:
    each: [[1, tbsp], [3, tbsp]]
    line: "{} chia seeds mixed with {} water"
    step: Stir the chia seeds into their water and leave them to thicken into chia egg.

# A sentence that only goes on with the food of the one before.
goes_on: |-
  (?:\w+ly\s|then\s)?(?:drain|cool|let\scool|chop|slice|cut|set\saside|reserve|transfer|remove|pat|rinse|
  crumble|peel|turn|cook|sauté|saute|fry|stir|toast)\b(?:[.,;]|\s(?:it|them|and|\w+ly|<preposition>|\d))|
  using\s(?:a\s)?slotted
# A line in one of these roles needs no step to say that it goes in.
may_go_unsaid: [seasoning, fat, liquid, garnish, spice]
# A food that only a step names may go if it is no more than an extra. Elsewhere its name is more
# likely that of what the recipe makes: "turn the skillet over the cake".
extra: |-
  \b(?:serv|garnish|accompan|decorat|enjoy|eat|optional|desired|you\s(?:like|wish|can|could|may)|available|alongside|try|
  good|great|delicious|also|note|variation|substitut|instead|such\sas|e\.g|or\b|greas|butter|spray|dust|flour|top\swith|sprinkle\swith)

# Oil for a dry pan, where the old food would have greased it.
oil:
  old: [bacon, sausage, ground_meat, pork_belly, pork_shoulder, duck, chicken_thigh, lamb]
  kinds: [neutral_oil, olive_oil]
  usual: food:vegetable_oil
  line: 2 tablespoons {oil} for frying, plus more as needed
  pan: \b(?:skillet|pan|pot|saucepan|wok|griddle|dutch|fry|saut|cook|brown)
  greased: \b(?:oil|oiled|butter|spray|grease|drippings|fat\sin)\b
  not_fried: \b(?:boil|simmer|poach|steam|stew|braise|grill|broil|bake|roast|in (?:the )?oven|microwave|water|broth|stock|sauce)\b
  new_pan: \bin\s(?!(?:the\s)?same|the\s)(?:[\w/-]+,?\s){1,6}?(?:skillet|pan|pot|saucepan|wok)\b|^(?:heat|place|set)\s(?:an?\s)?(?:[\w/-]+,?\s){0,4}(?:skillet|pan|pot|wok)\b
  ways:
    - ['\b((?:cook|fry|saut[eé]|brown|crisp|sear|stir) <lead><it><trail>(?:(?:, |,? and )<lead><other><trail>)*)(?! <mixture>)', \1 in 2 tablespoons oil]
    - ['\b((?:add|put|place|combine) )(?=<lead><it>(?! <mixture>))', '\g<1>2 tablespoons oil and ']
    - ['\b(in(?:to)? (?:[\w/-]+,? ){1,5}?(?:skillet|pan|pot|saucepan|wok))\b', \1 with 2 tablespoons oil]

# A sauce that only the steps name is the recipe's own if a step is `making` it or a heading has
# `named` it; or if the title has, and a step is `handling` it or the lines change for the same cause.
# These cues read words in the singular, without punctuation. It then goes by one of `names`.
own_sauce:
  names:
    dressing: [salad_dressing]
    frosting: [frosting]
    spread: [tapenade]
    dip: [dip]
    sauce: [sauce, dessert_sauce, aioli, mole]
  named: \b<sauce>\b
  making: |-
    (?:\b(?:make|making|prepare|complete|form|season)|^for)\s(?:the\s|a\s)?<sauce>\b|
    \b<sauce>\s(?:thicken|bubble|ingredient|can\sbe\s(?:made|prepared))
  handling: \b(?:bring|simmer|reheat|rewarm|strain|transfer|cover|chill|cool|thin|taste)\s(?:\w+\s){0,3}<sauce>\b
  why: The recipe makes its own, from its listed ingredients.
# A stew whose time is cut boils less of its liquid away. `stewing` is a sentence that cooks in
# liquid, and `seen_to` a later one that reduces, thickens or drains it.
braise:
  stewing: \b(?:simmer|braise|stew|cover(?:ed)?|lid)\b
  liquids: [stock, water, wine, beer, cider, juice, coconut_milk]
  dishes_that_keep_it: [dish:soup, dish:stock]
  seen_to: \b(?:reduc(?:ed|es|e\s(?!(?:the\s)?(?:heat|oven|temp)))|thicken|absorb|evaporat|drain|syrupy)
  step: >-
    Less liquid boils away in this shorter time: if the sauce is thin, pour it into a wide pan, boil
    it until it coats a spoon, and pour it back.
