# What a method says that holds only for some foods. grammar.yml explains the patterns.
#
# A rule is for a change from a class in `old` to one in `new`, or to none in `unless_new`; with
# `state`, to the same food in that state. It reads the sentences about the food, and with
# `anywhere` all others too, once no such food is left. What `find` finds is replaced by `put`, or
# its clause or sentence is dropped, or the recipe is refused. <done> is the new food's :doneWhen.

# Whole birds and joints.
- old: &animals [meat, seafood]
  unless_new: [whole_chicken, duck, turkey, cornish_hen, fish]
  find: '\b(?:cavity|cavities|carcass|giblets|backbone|breastbone|wishbone|wing tips)\b|\b(?:loosen|under|beneath)\b[^.]{0,20}\bskin\b'
  refuse: true
- old: [egg]
  unless_new: [egg]
  new: [flax_egg, chia_egg, applesauce, yogurt, tofu, avocado]
  find: '<it>[^.]*\b(?:stiff|soft|firm) peaks|\b(?:poach|separate) (?:the )?<it>|\bwhites\b|without breaking|\b(?:sunny|runny)\b'
  refuse: true

- {old: [egg], new: [aquafaba], find: '\bseparate (?:the )?<it>|\b(?:whites|yolks)\b', refuse: true}
- {old: [egg], new: [flax_egg, chia_egg, applesauce], find: '\bemulsif|\b(?:slow|thin|steady) stream', refuse: true}
- {old: [couscous, bulgur], new: [quinoa, millet], find: '\b(?:refrigerate|chill|soak)\b[^.]*\b(?:tender|absorb|soft)', refuse: true}
- {old: [meat_rib], unless_new: [meat], find: '-<it>|\bbetween (?:the )?(?:bones|<it>)|<it> (?:rub|side)', refuse: true}

# Where to buy the old food.
- old: [food]
  find: '^\W*(?:\*|look for|ask)[^.]*<it>|<it>[^.]*\b(?:available|sold|be found) (?:at|in|from|online|by)\b'
  drop: sentence

- old: [egg]
  new: [egg_replacer, applesauce, yogurt]
  find: '\b(?:boil|peel|scramble|fry)\b(?:[^.;]*\band)? (?:the )?<it>(?! <mixture>)'
  refuse: true

- {old: [meat], unless_new: [meat], find: '\bblood\b|\bslits in (?:the )?<it>', refuse: true}
- old: [egg]
  new: [egg_replacer, applesauce, yogurt]
  find: '\b(?:crack|break)\b[^.;]*<it> in(?:to)? (?:the|a) (?:pot|pan|skillet)|<it> (?:is|are) (?:done|set|cooked)'
  refuse: true
- old: [solid_fat]
  new: [oil]
  unless_new: [solid_fat]
  find: '<it>[^.;]*\b(?:chill|freeze|refrigerate) until firm|\bslices? (?:of )?(?:\w+ )?<it>'
  refuse: true

- old: [bivalve, crustacean]
  unless_new: [bivalve, crustacean]
  find: '\b(?:top|bottom|half|empty)[- ]shells?\b|\bhead ?first\b|\btomalley\b|\bclaws?\b|\bas they open\b|\bin their (?:shells|<food>)'
  refuse: true
- old: *animals
  unless_new: [meat]
  anywhere: true
  find: '\bon (?:low|high)\b[^.]*\d hours|\b(?:spit|rotisserie) rod\b'
  refuse: true
- old: [egg]
  unless_new: [egg]
  find: '<it>[^.]*\bcover (?:\w+ )?with (?:\w+ )?(?:water|<food>)|\b(?:lower|crack|slide|slip) (?:\w+ )?<it> (?:\w+ )?into[^.]*\b(?:water|well|hollow|skillet|ramekin)'
  refuse: true
- old: [couscous, bulgur]
  new: [quinoa, millet]
  find: '\b(?:let|allow)\b[^.;]*\b(?:stand|sit|soak|steam|rest)\b[^.;]*\b(?:[3-9]|10) minutes'
  unless_new: [couscous, bulgur]
  put: simmer over low heat, covered, until tender, about 15 minutes

# Skin, bones and shells.
- old: [meat]
  unless_new: [meat]
  find: '(?:leaves|(?:comes|pulls|falls) (?:away|off)(?: easily)?(?: from)?) the bones?'
  put: is tender
- old: *animals
  unless_new: &skinned [poultry, fish]
  anywhere: true
  find: ',? \(?(?:with (?:the )?)?(?:skin|skinned|fat|flesh|bone|breast|meat|meaty|shell|<it>)[- ]sides? (?:facing )?(?:up|down)\)?(?:,(?= ))?'
  put: ""
- old: *animals
  unless_new: *skinned
  find: ',? (?:and|with) (?:the )?(?:skin|fat) (?:is|has) (?:\w+ )?(?:crisp|golden|brown|rendered)\w*'
  put: ""
- old: *animals
  unless_new: *skinned
  find: '\buntil (?:the )?(?:skin|fat) (?:is |turns |has |(?=renders))(?:render(?:s|ed)(?: and <it> is)?)?'
  put: "until "
- {old: *animals, unless_new: *animals, find: '\buntil (?=[,.;])', put: until <done>}
- {old: *animals, unless_new: *animals, find: '\buntil\s+and ', put: "until "}
- old: *animals
  unless_new: *animals
  anywhere: true
  find: |-
    \b(?:remov|discard|pull|peel|trim|scor|tak|cut|reserv|pick|scrap|slic|strip|shred|leav)\w*\b[^.;]{0,45}?
    \s(?:bones?|skin|shells?|tails?|gristle|sinew|casings?|beards?|cartilage|silver\s?skin|muscle|membranes?|excess\sfat)\b
  drop: clause
- old: [meat]
  unless_new: [meat]
  anywhere: true
  find: |-
    \b(?:skim|spoon|pour|drain|discard|remove|blot|trim|degrease)\w*\s(?:off\s|out\s|away\s)?(?:\S+\s){0,7}?(?:fat|grease|drippings|scum|foam)\b|
    \b(?:kitchen\s)?(?:twine|string)\b
  drop: clause
- old: [meat]
  unless_new: [meat]
  find: ' (?:across|against) the grain| from (?:the |its |their )?casings?| (?:off|from|at|near) the bones?|,? (?:and |or )?(?:almost )?fall(?:s|ing) (?:off the bone|apart)'
  put: ""
- old: [bivalve]
  unless_new: [bivalve]
  anywhere: true
  find: '\s?\([^()]*\b(?:not|n''t|unopened)\b[^()]*open[^()]*\)|\s?\([^()]*unopened[^()]*\)'
  put: ""
- {old: [crustacean], unless_new: [crustacean], find: ',? deveining\b[^,.;]*', put: ""}
- {old: [bivalve], unless_new: [bivalve], anywhere: true, find: '\bdiscard\w* any\b', drop: clause}
- old: [bivalve]
  unless_new: [bivalve]
  find: '\buntil (?:all )?(?:the )?(?:<it>|they|shells|each) (?:just |have |are |all )*open(?:ed|s)?(?: wide| up)?'
  put: until <done>

- old: [meat]
  unless_new: [meat]
  find: '(?:most of |some of )?(?:the |its )?fat (?:is rendered|has rendered|renders)(?: out)?,? and '
  put: ""
- {old: [meat], unless_new: [meat], find: ',? to render\b[^,;.]*', put: ""}
- {old: *animals, unless_new: *animals, anywhere: true, find: '\b(?:meat|flesh) side\b', put: cut side}

# Fat that the meat would have given.
- old: [bacon, sausage, ground_meat]
  new: [tofu, tempeh, mushroom]
  find: '^((?:[^.]*? )?(?:cook|fry|sauté|saute|brown) (?:the )?(?:\w+ed )?<it><trail>)(?![^.]*(?:<other>|\boil\b))'
  put: \1 in a little oil
- old: [meat]
  unless_new: [meat]
  anywhere: true
  find: '\b(?:<it> |rendered |pan )(?:fat|grease|drippings)\b|\bdrippings\b|(?<=in the )(?:fat|grease)\b'
  put: oil

# Signs that meat and fish are done.
- old: *animals
  unless_new: *animals
  find: ' \([^()]*(?:\d ?°[CF] for|thermometer)[^()]*\)'
  put: ""
- old: *animals
  unless_new: *animals
  anywhere: true
  find: |-
    (?:,?\s(?:or|and)(?:\suntil)?|(?P<until>\buntil))\s(?:an?\s|the\s)?(?:instant[- ]read\s|meat\s|digital\s)*
    \s?(?:thermometer|internal\stemp\w*)\b[^.;]*?\d\s?(?:°|º|degrees)\s?[CF]?\b(?:\s?(?:to|-|–|/)\s?\d+\s?°?\s?[CF]?\b)?(?:\s\([^()]*\))?
  put: \g<until> <done>
- old: *animals
  unless_new: [red_meat, tuna, duck]
  find: ',? \(?(?:(?:for|to) (?:medium[- ]rare|medium[- ]well|rare)|for juicy <it>|for medium(?![- ](?:heat|high|low|bowl|<vessel>)))\b\)?'
  put: ""
- old: *animals
  unless_new: [red_meat, tuna, duck]
  find: '\b(?:to|until) (?:the |your )?(?:cooked to )?desired (?:degree of )?doneness|\buntil (?:medium[- ])?rare\b'
  put: until <done>
- old: *animals
  unless_new: *animals
  find: |-
    \b(?:(?:just\s|barely\s|fully\s)?cooked\sthrough|no\slonger\s(?:pink|red|raw|translucent)|
    (?:just\s|barely\s)?(?:pink\sand\s|firm\sand\s)?opaque(?:\sand\s(?:pink|firm))?|(?:(?<=until\s)|(?<=turn\s)|(?<=turns\s)|(?<=are\s))(?:just\s)?pink)
    (?:\s(?:in\s(?:the\s)?(?:center|centre|middle)|throughout|inside))?
  put: <done>
- old: [seafood]
  new: [meat]
  find: '\b(?:just |barely )?(?:pink and )?opaque(?: in (?:the )?(?:center|centre|middle)| throughout)?|(?<=until )(?:just )?pink\b'
  put: <done>
- old: [crustacean]
  new: [fish, mollusc]
  find: '\b(?:pink and opaque|pink)\b'
  put: <done>
- old: *animals
  unless_new: [poultry, pork]
  find: ',? (?:and|or) (?:until )?(?:the |its )?juices run clear(?: when[^,.;]*)?'
  put: ""
- old: *animals
  unless_new: [poultry, pork]
  find: '\b(?:the |its )?juices run clear(?: when[^,.;]*)?'
  put: <done>
- {old: [fish], unless_new: [fish], find: ',? (?:and|or) (?:it |<it> )?(?:just )?flakes(?: easily)?(?: with a fork| when[^,.;]*)?', put: ""}
- {old: [fish], unless_new: [fish], find: '(<it>|\bit) (?:just )?flakes(?: easily)?(?: with a fork| when[^,.;]*)?', put: \1 is <done>}
- {old: *animals, find: '\b(\w+)(?: brown)?,? (?:and|or) \1\b', put: \1}

# Butter, where oil takes its place.
- old: &fats [solid_fat]
  new: [oil]
  unless_new: [solid_fat]
  find: '\b(?:the )?foam(?:ing)? (?:subsides|has subsided|dies down)|(?:it |(?:the )?<it> )?(?:is |begins to |starts to |stops )?(?:foam(?:s|y|ing)?|froth(?:s|y|ing))\b'
  put: hot
- {old: *fats, new: [oil], unless_new: [solid_fat], find: '\b(when|once) hot\b', put: \1 it is hot}
- {old: *fats, new: [oil], unless_new: [solid_fat], find: '(<it>|\bit) (?:(?:is|has) (?:\w+ly |just )?melted|melts)\b', put: \1 is hot}
- {old: *fats, new: [oil], unless_new: [solid_fat], find: '\b(stir|whisk|toss|swirl|mix)(\w*\b[^.;]*? until )(?:(?:the )?<it> is hot|melted)\b', put: \1\2combined}
- {old: *fats, new: [oil], unless_new: [solid_fat], find: '(<it>) (?:pieces|cubes|bits)\b', put: \1}
- {old: *fats, new: [oil], unless_new: [solid_fat], find: '\bdot\b(?=[^.;]*<it>)', put: drizzle}
- {old: *fats, new: [oil], unless_new: [solid_fat], find: ',? (?:1|one|a) (?:piece|cube) at a time', put: ", a little at a time"}

# Eggs that are not eggs.
- old: [egg]
  new: [aquafaba, applesauce, yogurt, plant_cream, plant_milk, milk, oil]
  find: '\b(?:1|one) at a time\b'
  put: a little at a time
- {old: [egg], new: [aquafaba], find: '\buntil they (form|hold)\b', put: until it \1s}
- {old: [egg], new: [milk, plant_milk], find: ' until (?:frothy|foamy)\b', put: ""}
- {old: [egg], unless_new: [egg], find: '\bbreak(?= (?:in )?(?:the )?<it>)', put: put}
- {old: [egg], unless_new: [egg], find: '\b(?:put|crack) in(?= (?:the )?<it>)', put: add}
- {old: [egg], new: [tofu, avocado], find: '\b(?:hard-)?boil\w* (?:the )?<it>', drop: sentence}
- {old: [egg], new: [tofu], find: '\b(?:beat|whisk)(?= (?:the )?<it>)', put: crumble}
- {old: [egg, egg_wash], unless_new: [egg], anywhere: true, find: '\ban egg wash\b', put: a glaze}
- {old: [egg, egg_wash], unless_new: [egg], anywhere: true, find: '\begg wash\b', put: glaze}

# Alcohol that is no longer there.
- old: [alcohol]
  unless_new: [alcohol]
  anywhere: true
  find: '\b(?:ignite|flamb\w+|flames?\s(?:subside|die)\w*|light\swith\sa\smatch)\b'
  drop: clause
- old: [alcohol]
  unless_new: [alcohol]
  find: ',? (?:to|until) (?:cook|burn|boil) off (?:some of )?(?:the )?alcohol|,? until (?:the )?alcohol (?:has )?(?:evaporate|cook|burn)\w*(?: off)?'
  put: ""

# Frozen and canned produce is bought trimmed.
- &trimmed
  old: [produce]
  state: frozen
  find: '\b(?:snap|cut|trim|break|remove|discard)\w* (?:off |away )?(?:and discard )?(?:the )?(?:tough |woody )*(?:ends|stems|strings|pits|stones|seeds|husks)\b'
  drop: clause
- {<<: *trimmed, state: canned}

# Whatever the rules above have left of an animal's body would be nonsense.
- old: *animals
  unless_new: *animals
  find: '\b(?:bones?|(?<!taco )(?<!pastry )(?<!tart )shells|drumsticks?|wings|gills|tentacles|fins)\b|<it> (?:skin|shell)\b'
  refuse: true
