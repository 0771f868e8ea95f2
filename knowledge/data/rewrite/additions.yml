# Where in a method an added food goes in, and the sentence that says so.

add: Add the {food}.
fold: Fold in the {food}.
toss: Add the {food} and toss.
stir: Stir in the {food}.
top: Top with the {food}.
scatter: Scatter the {food} over the top.
soften: Add the {food} and sauté for about {time}, until {done}.
simmer: Add the {food} for the last {time}, and simmer until {done}.
wilt: Stir in the {food} and cook for about {time}, until {done}.
uncut: whole

finishing_roles: [herb, cheese, crunch, garnish]
topped: [dish:pizza, dish:sandwich, dish:burger, dish:taco, dish:roast, dish:omelette, dish:fritter]
tossed: [dish:salad, dish:pasta_salad, dish:pasta, dish:noodles]
softened_first: [allium, celery, carrot, mushroom, bell_pepper, chili_pepper, fennel, pungent_root, meat]

mixing: \b(?:shake|stir|blend|muddle|strain|serve|garnish)\b
shaping: |-
  \b(?:pour|spoon|scrape|divide|spread|drop|ladle|scoop|transfer|turn)\b[^.]*\b(?:batter|dough|mixture|<vessel>)\b(?<!bowl)|
  \b(?:shape|roll|form|bake|fry)\b
frying: \b(?:saut[eé]|fry|cook|soften|sweat|stir)\b
simmering: \b(?:simmer\w*|braise|stew|cover(?:ed)?(?:\sand|,)\scook)\b
drained: \bdrain\b|\bal dente\b|\bsalted water\b
serving: '\(|(?:serve|garnish|ladle|divide|enjoy|spoon into|transfer to (?:a )?(?:serving|platter|plates|bowls)|do ahead|makes|note|cooks)\b'
