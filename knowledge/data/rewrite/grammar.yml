# The English of a recipe's method. `words` and `patterns` may stand as <name> in any pattern of
# this folder, as may <food> for any food, <it> for the one that changes and <other> for the rest.

patterns:
  # What may stand before and after a food's name as part of the same item.
  lead: |-
    (?:(?:<determiner>|\w+ly|(?!<verb>\s)\w{3,}ed|<adjective>|\([^()]*\d[^()]*\)|
    (?!(?:^|(?<=then\s)|(?<=and\s)|(?<=[,;]\s))<commanded_measure>\s(?!of\s))<measure>\.?|
    [\d¼½¾⅓⅔⅛][\d/⁄.¼½¾⅓⅔⅛-]*\w{0,4}(?:\sto(?=\s\d))?)\s)*
  trail: |-
    (?:\s(?:<shape>|leaves|sprigs?|cloves?)\b)?(?:\s\([^()]*\)|,?\sif\s(?:using|desired)(?:,(?=\s<food>))?|
    \s(?:and|with)\s(?:its|their|any)\s(?:\w+\s)?(?:juices?|liquid))?
  participle: (?:\w+ly\s)?(?:\w{3,}ed|beaten|ground|torn|cut)
  unlisted_verb: (?!<preposition>\b|<determiner>\b|<subordinator>\b|and|\w+(?:ly|ing|ed|s)\b)[a-z]{3,}(?=\sthe\s)
  next_noun: \s(?!(?:<preposition>|<verb>|and|or|is|are|all|out|atop|around|among|between|inside|next|side|\w+ly|\w+ed)\b)[a-z]
  # A reading inside meat, as against that of an oven or of frying oil.
  inside_heat: (?:1[1-9]\d|[5-8]\d)\s?(?:°|º|degrees)(?:\s?[CF]\b)?(?:\s?(?:to|-|–|/)\s?\d+\s?°?(?:\s?[CF]\b)?)?
  adverb: (?:(?:\w+ly|then|now|just|first|next|also|finally)\s)
  # A sentence that browns its food, and one in which the food cannot brown or is already said to.
  dry_heat: \b(?:grill|broil|sear|fry|saut[eé]|roast|barbecue|skillet|(?:per|each|a)\sside)
  no_browning: |-
    \b(?:simmer|boil|poach|steam|braise|stew|cover|foil|microwave|sauce|liquid|water|broth|
    brown|golden|crisp|char)
  gerund: |-
    (?:stirr|turn|toss|whisk|bast|scrap|shak|break|add|leav|reserv|discard|mak|us|keep|press|flipp|
    skimm|cover|spoon|brush|work|allow|remov|beat|mix|pour|check|rotat|divid|spread|be|tak)ing

words:
  verb: [
    add, adjust, allow, arrange, assemble, bake, baste, beat, blanch, blend, blitz, boil, bone, braise,
    break, bring, broil, brown, brush, butterfly, carve, check, chill, chop, churn, clean, coat,
    combine, continue, cook, cool, core, cover, crack, cream, crumble, crush, cube, cut, debeard,
    debone, decorate, deep-fry, deglaze, devein, dice, dip, discard, dissolve, divide, do, dollop, dot,
    drain, dredge, dress, drizzle, drop, dry, dust, fill, finish, flake, flatten, flip, fold, form,
    freeze, fry, garnish, grate, grease, grill, grind, halve, heat, hull, husk, increase, keep, knead,
    ladle, lay, layer, leave, let, lift, line, lower, make, marinate, mash, measure, melt, microwave,
    mince, mix, mound, move, muddle, nestle, offer, pack, pass, pat, peel, pile, pit, place, poach,
    pound, pour, preheat, prepare, press, prick, process, pull, pulse, puree, purée, push, put, quarter,
    reduce, refrigerate, reheat, remove, repeat, reserve, rest, return, rinse, roast, roll, rub,
    saute, sauté, scatter, scoop, score, scrape, scrub, sear, season, seed, separate, serve, set,
    shake, shape, shave, shell, shred, shuck, sift, simmer, skim, skin, slice, slide, soak, soften,
    spoon, spread, sprinkle, squeeze, steam, stem, stir, stir-fry, store, strain, stuff, sweat, swirl,
    take, taste, tear, thaw, thread, tie, tip, toast, top, toss, transfer, trim, truss, tuck, turn,
    uncover, use, wait, warm, wash, whip, whisk, wipe, work, wrap, pick, spray, float, squirt, smear,
    steep, infuse, bloom, tent, seal, shallow-fry, pan-fry, char, snip, rim, build, omit,
    ignite, flambé, flambe,
  ]
  preposition: [
    in, into, "on", onto, over, with, to, for, until, till, under, through, at, from, about, aside,
    lengthwise, crosswise, again, together, once, "off", just, up, overnight,
  ]
  determiner: [
    the, a, an, some, half, all, any, of, each, remaining, reserved, rest, more, additional, extra,
    another, about, few, little, bit, your, one, two, three, four, third, quarter, both, plenty,
  ]
  adjective: [
    fresh, cold, warm, hot, cool, large, small, medium, whole, ground, beaten, torn, dry, raw, soft,
    thin, thick, crisp, generous, good, coarse, fine, light, ripe, frozen, plain, optional,
  ]
  measure: [
    cup, cups, tablespoon, tablespoons, teaspoon, teaspoons, tbsp, tsp, g, ml, cl, oz, ounce, ounces,
    pound, pounds, lb, pinch, dash, dollop, dollops, scoop, scoops, spoonful, handful, splash, drizzle,
    slice, slices, piece, pieces, sprig, sprigs, clove, cloves, stick, sticks, wedge, wedges, layer,
    sprinkling, sprinkle, squeeze, knob, pat, twist, amount, grams, dusting, drops, dashes, strips,
  ]
  # Measures that are verbs where they open a clause: "sprinkle capers over".
  commanded_measure: [dollop, drizzle, layer, pat, pound, scoop, slice, sprinkle, squeeze]
  shape: [
    slice, slices, piece, pieces, chunks, cubes, wedge, wedges, half, halves, quarters, strips, strip,
    rounds, rings, bits, shavings,
  ]
  mixture: [
    mixture, mix, batter, dough, sauce, filling, topping, marinade, glaze, dressing, paste, puree,
    purée, crust, syrup, salad, soup, stew, broth, stock, water, liquid, cooking, juices, layer, pan,
    skewers, patties, cakes, balls, tops, bottoms, flavor, flavour, oil, butter, cream,
  ]
  # Items of a list that are no food's name.
  thing: [mixture, ingredients, sauce, dressing, juices, liquid, marinade, dough, batter, spices, zest]
  vessel: [
    pan, pans, dish, dishes, tin, tins, bowl, bowls, skillet, pot, saucepan, sheet, sheets, tray, trays,
    mold, molds, mould, moulds, ramekin, ramekins, cups, paper, parchment, foil, surface, board,
    counter, worktop, plate, casserole, griddle, rack, grill, blender, processor, wok, pin, hands,
    fingers, fingertips, cutter, knife, towel,
  ]
  tool: [spice, seasoning, sauce, stock, broth, cracker, pot, spatula, thermometer, mallet, pounder, fork, knife, grinder, tenderizer, slicer]
  fineness: [finely, coarsely, roughly, thinly, thickly]
  tidying: [discard, reserve, discard it, discard them]
  needs_no_object: [cover, stir, serve, drain, cool, uncover, taste, chill, rest]
  subordinator: [until, till, when, while, once, as, if, so, that, after, before, sure]
  heating: [
    bake, baking, boil, boiling, braise, broil, brown, cook, cooking, fry, frying, grill, poach, roast,
    saute, sauté, sear, simmer, simmering, steam, stew, sweat, microwave, barbecue, toast, smoke,
    heat through, soften, blanch, in the oven, in oven,
  ]
  fierce_heat: [grill, broil, sear, fry, saute, sauté]
  waiting: [
    let stand, let rest, let sit, rest, stand, cool, chill, refrigerate, marinate, ahead, soak, freeze,
    keep, every, after, halfway, last, set aside, leave,
  ]

# Verbs that say nothing without their food: "sprinkle the pie with nuts".
verbs_of_adding: [
  sprinkle, garnish, top, drizzle, dot, dust, brush, season, decorate, finish, scatter, spread, rub,
  coat, dredge, dip, dollop, stuff, fill, wrap, baste, spray, deglaze, smear, dress, line, grease,
]
# Verbs that, with no object, go on with the food before.
verbs_that_follow: [
  cook, saute, sauté, fry, stir, stir-fry, toss, brown, sear, toast, chop, slice, cut, dice, mince,
  drain, set, reserve, discard, transfer, remove, mix, whisk, beat, blend, cool, crumble, add, pat,
  rinse, turn, peel, process, pulse, soften, sweat, pipe, spread, sprinkle, scatter, drizzle,
]
# Foods in these roles do not change what a sentence is about.
background_roles: [fat, seasoning, spice, liquid, stock, acid, herb, condiment, sweetener, milk, ""]
# Group words that cooks use loosely, and singular ones that mean several foods.
loose_groups: [vegetable, fruit, spice, herb, leafy_green]
collectives: [seafood, meat, shellfish]
# Group words that mean the lines which use them, before the other lines of their class.
own_name_first: [cream]
# Words that go with a meat's name, and words that stay after the name of a food of these classes.
cuts: [fillet, filet, steak, cutlet, chop, loin, breast, thigh, leg, wing, shank, tail, meat, rack, medallion]
forms_of: {juice: [citrus, juice], leaf: [herb, leafy_green], sprig: [herb], zest: [citrus], peel: [citrus], twist: [citrus], wheel: [citrus], floret: [broccoli, cauliflower]}

mixture: "{} mixture"
# Foods that do not make a mixture of what they are stirred into.
unnoticed: [xanthan_gum]
piece: piece of {}
pieces: pieces of {}
few: few {}
agreement: {
  is: are, has: have, was: were, does: do, doesn't: don't, isn't: aren't, looks: look, turns: turn,
  begins: begin, starts: start, becomes: become, softens: soften, melts: melt, browns: brown,
  cooks: cook, releases: release, feels: feel, comes: come, gets: get, absorbs: absorb, wilts: wilt,
  cools: cool, reaches: reach, needs: need, takes: take, rests: rest, bakes: bake, roasts: roast,
  simmers: simmer, marinates: marinate, sticks: stick, loses: lose, develops: develop, shrinks: shrink,
  stays: stay, falls: fall, thickens: thicken, boils: boil, dissolves: dissolve, evaporates: evaporate,
  bubbles: bubble, reduces: reduce, sizzles: sizzle, crisps: crisp, darkens: darken, holds: hold,
}
second_verbs: [is, are, has, have, begins, begin, starts, start, turns, looks]
to_singular:
  - ['\bthey(?: are|[''’]re)\b', it is]
  - ['\bthey have\b', it has]
  - ['\bthey (begin|start|turn|look|become|cook|brown|soften|release|feel)\b', it \1s]
  - ['\bthey (will|should|can|may)\b', it \1]
  - ['\bthem\b', it]
  - ['\btheir\b', its]
to_plural:
  - ['\b(<subordinator>) it(?: is|[''’]s)\b', \1 they are]
  - ['\b(<subordinator>) it has\b', \1 they have]
  - ['\b(<subordinator>) it (begin|start|turn|look|become|cook|brown|soften|release|feel)s\b', \1 they \2]
  - ['\b(<verb>|<gerund>) it\b', \1 them]
  - ['\bits\b', their]
# Words that mean a food of these classes, but that a step may also use for what it is making.
stragglers: {
  fish: [fish], meat: [meat, crustacean], bird: [poultry], seafood: [seafood], fillet: [fish],
  steak: [meat, fish], cutlet: [meat], breast: [poultry], thigh: [poultry], drumstick: [poultry],
  loin: [meat], tenderloin: [meat], yolk: [egg],
}
# Classes whose names in a step always mean the food, even where they look like a verb or a tool.
never_made: [meat, seafood]
# How a method may speak of a class without naming it.
unnamed: {alcohol: ignit|flam|flare|fire|alight|match|alcohol, seafood: shell|bone|thermometer}
# Words that a method may go on using for whatever a food is made of.
neutral: [dough, crust, pastry, crumbs, noodles]
# Verbs that make no sense without the place that they put something.
verbs_of_placing: [spoon, pour, place, arrange, put, lay, pile, transfer, return]

# Roles whose foods no step calls by a seasoning in their name: "low-salt broth", "salt cod".
never_seasonings: [stock, protein, fat]
# How a line leads up to an example of its food, or another name for it.
examples: '(?i)\b(?:such as|like|preferably|e\.g\.|for example|label+ed|called|known as|sold as)[^()]*$'
# Whatever a machine chops, it can chop.
by_machine: '\bin (?:an? |the )?(?:\w+ )?(?:processor|blender|grinder)\b'
# What a line says must not be used.
warning: '(?i)(?:\bnot|n''t|\bnever|\bavoid) (?:use |substitute )?([^(),;]+)'
# A verb that was read as the first word of a name: "Cream cheese and sugar together".
opens: <verb>\s(?=\w+(?:,|\sand|\swith)\s[^.;]*\b(?:together|until)\b)(?![^.;]*\b(?:is|are|should|can)\b[^.;]*until)
# Dishes that a line may be named after, and is not: "soup base", "stew meat".
made_from_lines: [soup, stew]
# Words for what a food gives off in the pan, which are never short for a line.
given_off: [juices]
