# Where in a method an added food goes in, and the sentence that says so.

add: Add the {food}.
fold: Fold in the {food}.
toss: Add the {food} and toss.
stir: Stir in the {food}.
garnish: Garnish with the {food}.
start: Add the {food} and sauté for {time}.
scatter: Scatter the {food} over the top.
soften: Add the {food} and sauté for about {time}, until {done}.
simmer: Add the {food} for the last {time}, and simmer until {done}.
wilt: Stir in the {food} and cook for about {time}, until {done}.
# After the food has been cooked by itself.
then: {add: "then add {food}.", stir: "then stir {food} in.", toss: "then toss {food} in.", scatter: "then scatter {food} over the top."}
pronouns: [it, them]
uncut: whole

finishing_roles: [herb, cheese, crunch, garnish]
topped: [dish:pizza, dish:sandwich, dish:burger, dish:taco, dish:roast, dish:omelette, dish:fritter]
tossed: [dish:salad, dish:pasta_salad, dish:pasta, dish:noodles]
tossed_cold: [dish:salad, dish:pasta_salad, dish:soup]
softened_first: [allium, celery, carrot, mushroom, bell_pepper, chili_pepper, fennel, pungent_root, meat]

mixing: \b(?:shake|stir|blend|muddle|strain|serve|garnish)\b
shaping: |-
  \b(?:pour|spoon|scrape|divide|spread|drop|ladle|scoop|transfer|turn)\b[^.]*\b(?:batter|dough|mixture|<vessel>)\b(?<!bowl)|
  \b(?:shape|roll|form|bake|fry)\b
frying: \b(?:saut[eé]|fry|cook|soften|sweat|stir)\b
simmering: \b(?:simmer\w*|braise|stew|cover(?:ed)?(?:\sand|,)\scook)\b
drained: \bdrain\b|\bal dente\b|\bsalted water\b
closing: '\b(?:bake|broil|close|fold (?:half|over|in half)|roll up|pour (?:in )?(?:the )?eggs?)\b'
serving: '^\(|^(?:enjoy|do ahead|makes|note|cooks)\b|\bserve\b'
finishing: '^\(|^(?:enjoy|do ahead|makes|note|cooks|garnish|ladle|divide|top|sprinkle|scatter|season|spoon|arrange)\b|\bserv(?:e|ing)\b'
