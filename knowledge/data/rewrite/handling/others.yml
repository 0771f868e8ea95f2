# What a method says that holds only for butter, eggs, alcohol, nuts, grains or fresh produce.

# What the old food is and where to buy it. A sentence that gives no order goes whatever else it names.
- old: [food]
  find: |-
    ^(?!\W*<verb>\b)(?:[^.]*<it>[^.]*\b(?:available|sold|be\sfound)\s(?:at|in|from|online|by)\b|
    [^.]*\bthis\srecipe\scalls\sfor\b[^.]*<it>|\W*look\sfor\s<lead><it>|
    \W*(?:\w+\s(?:tip|info|note):\s)?<it>(?:\s\w+)?,?\s(?:which\s)?(?:is|are)\s(?:also\s)?(?:an?\s|made\s(?:from|of|by)\b)).*
  put: ""
- old: [food]
  find: '^\W*(?:\*|look for|ask)[^.]*<it>|<it>[^.]*\b(?:available|sold|be found) (?:at|in|from|online|by)\b'
  drop: sentence

- old: [couscous, bulgur]
  new: [quinoa, millet]
  find: '\b(?:let|allow)\b[^.;]*\b(?:stand|sit|soak|steam|rest)\b[^.;]*\b(?:[3-9]|10) minutes'
  put: simmer over low heat, covered, until tender, about 15 minutes

# Butter, whatever takes its place.
- {old: [butter], unless_new: [butter], find: '\bunbuttered\b', put: ungreased}

# Butter, where oil takes its place.
- &oil
  old: [solid_fat]
  new: [oil]
  unless_new: [solid_fat]
  find: |-
    \b(?:the\s)?foam(?:ing)?\s(?:subsides|has\ssubsided|dies\sdown|begins\sto\ssubside)|
    (?:it\s|(?:the\s)?<it>\s)?(?:is\s|begins\sto\s|starts\sto\s|stops\s)?\b(?:foam(?:s|y|ing)?|froth(?:s|y|ing))\b
  put: hot
- {<<: *oil, find: '\b(?:begins|starts) to melt and hot\b', put: is hot}
- {<<: *oil, find: '\b(when|once|as soon as) hot\b', put: \1 it is hot}
- {<<: *oil, find: '(<it>|\bit) (?:(?:is|has) (?:\w+ly |just )?melted|melts|stops bubbling)\b', put: \1 is hot}
- {<<: *oil, find: '\b(stir|whisk|toss|swirl|mix)(\w*\b[^.;]*? until )(?:(?:all )?(?:the )?<it> is hot|(?:just )?melted)\b', put: \1\2combined}
- {<<: *oil, find: '(<it>),? (?:(?:cut )?in(?:to)? (?:small |thin )?)?(?:pieces|cubes|bits|slices)\b', put: \1}
- {<<: *oil, find: '\b(allow|let|wait for) (it|<lead><it>) (to )?melt(?: \w+ly)?\b', put: \1 \2 \3heat up}
- {<<: *oil, find: '\bdot\b(?=[^.;]*<it>)', put: drizzle}
- {<<: *oil, find: '\b(?:pat|knob|dab)(?= of <it>)', put: drizzle}
- {<<: *oil, find: '\b(?:cold|chilled|softened|soft|room[- ]temperature) (?=<it>)', put: ""}
- {<<: *oil, find: ',? (?:1|one|a|2|a few) (?:piece|cube)s? at a time', put: ", a little at a time"}

# Eggs that are not eggs.
- old: [egg]
  new: [aquafaba, applesauce, yogurt, plant_cream, plant_milk, milk, oil, silken_tofu]
  find: '\b(?:1|one) at a time\b'
  put: a little at a time
- {old: [egg], new: [aquafaba], find: '\buntil they (form|hold)\b', put: until it \1s}
- {old: [egg], new: [milk, plant_milk], find: ' until (?:frothy|foamy)\b', put: ""}
- {old: [egg], unless_new: [egg], find: '\bbreak(?= (?:in )?(?:the )?<it>)', put: put}
- {old: [egg], unless_new: [egg], find: '\b(?:put|crack) in(?= (?:the )?<it>)', put: add}
- {old: [egg], new: [tofu, avocado], find: '\b(?:hard-)?boil\w* (?:the )?<it>', drop: sentence}
- {old: [egg], new: [firm_tofu], find: '\b(?:beat|whisk)(?= (?:together )?(?:the )?<it>)', put: mash}
- {old: [egg], new: [firm_tofu], find: '\bpour(?= (?:in )?(?:the )?<it>)', put: tip}
- {old: [egg, egg_wash], unless_new: [egg], anywhere: true, find: '\ban egg wash\b', put: a glaze}
- {old: [egg, egg_wash], unless_new: [egg], anywhere: true, find: '\begg wash\b', put: glaze}

# Alcohol that is no longer there.
- {old: [alcohol], unless_new: [alcohol], find: '(?:\bpair(?:ing|s|ed)?|^try an?)\b[^.]*<it>|<it>[^.]*(?:\bpair(?:ing|s)\b|\(\$\d+\))', drop: sentence}
- &sober
  old: [alcohol]
  unless_new: [alcohol]
  anywhere: true
  find: ' ?\([^()]*\b(?:ignit|flam|flare|catch fire)[^()]*\)'
  put: ""
- old: [alcohol]
  unless_new: [alcohol]
  anywhere: true
  find: '\b(?:ignit\w+|flamb\w+|flames?\s(?:subside|die|go\sout|burn\sout)\w*|light\s(?:it\s)?with\sa\s(?:long\s)?match|catch\sfire|aflame|alight|on\sfire)\b'
  drop: clause
- <<: *sober
  find: |-
    ,?\s(?:to|until)\s(?:cook|burn|boil)\soff\s(?:some\sof\s)?(?:the\s)?alcohol|
    ,?\suntil\s(?:most\sof\s)?(?:the\s)?alcohol\s(?:has\s)?(?:evaporate|cook|burn)\w*(?:\soff)?

# Agar must boil, where gelatin must not.
- {old: [gelatin], new: [agar], find: ' ?\([^()]*\b(?:not|n.t)\b[^()]*boil[^()]*\)|[;,] (?:but )?(?:do not|don.t) (?:let \w+ |allow \w+ to )?boil', put: ""}
- {old: [gelatin], new: [agar], find: '((?:\bdissolves?\b|\b(?:dissolved|melts|melted)\b(?! <it>))[^.;]*)(?=[.;]\W*$)', put: '\1; then simmer for 2 minutes, or the <new> will not set'}
- {old: [gelatin], new: [agar], find: '^(?![^.]*\b(?:dissolv|melt|simmer|boil))([^.]*?)\b(?:heat|warm)( <lead><it>)(?=[,.]| and)', put: \1simmer\2 for 2 minutes}

# Nuts, where seeds take their place.
- {old: [nut], new: [seed], find: '\b(?:skins|husks)\b|\b(?:wrap|rub)\b[^.;]*\btowel', drop: clause}

# Frozen and canned produce is bought trimmed.
- &trimmed
  old: [produce]
  state: frozen
  find: '\b(?:snap|cut|trim|break|remove|discard)\w* (?:off |away )?(?:and discard )?(?:the )?(?:tough |woody )*(?:ends|stems|strings|pits|stones|seeds|husks)\b'
  drop: clause
- {<<: *trimmed, state: canned}
