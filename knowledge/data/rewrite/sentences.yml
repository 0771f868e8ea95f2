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
slow_if_dried: [bean]
no_thermometer: [cured_meat, shellfish, egg]
ready: '(?<!un)\b(?:cooked|leftover|rotisserie|roast|boiled|steamed|poached|smoked)\b(?! (?:\(|,|$))'
thermometer: \bthermometer|\binternal temp|\bregisters?\b|\breads\b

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
