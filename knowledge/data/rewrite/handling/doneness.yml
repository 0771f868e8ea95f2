# Signs that meat, fish or an egg is done. <done> is the new food's own.

- old: &animals [meat, seafood]
  unless_new: *animals
  find: ' \([^()]*(?:\d ?°[CF] for|thermometer|internal temp|temperature will|\brare\b|\bpink\b|\bjuicy\b|carry-?over|continue to (?:cook|rise))[^()]*\)'
  put: ""
- old: *animals
  unless_new: *animals
  anywhere: true
  find: |-
    (?P<link>,?\s(?:or|and)(?:\suntil)?|\buntil)\s(?:an?\s|the\s|its\s|(?:it|they)\s(?:reach|register)\w*\san\s)?
    (?:instant[- ]?read\s|meat\s|digital\s|probe\s)*\s?(?:thermometer|internal\stemp\w*)\b[^.;(]*?
    (?:\([^()]*\)[^.;(]*?)??(?:\b<inside_heat>(?:\.(?=,|\sfor))?(?:\s\([^()]*\))?|\([^()]*<inside_heat>[^()]*\))
    (?:\son\san?\s(?:[\w-]+\s)?thermometer)?
  put: \g<link> <done>
- {old: *animals, unless_new: *animals, anywhere: true, find: ' (?:with|to) an internal temperature of <inside_heat>', put: ""}
- old: *animals
  unless_new: *animals
  find: '(,? (?:or|and)(?: until)?|\buntil) (?:it|<lead><it>) (?:registers?|reach(?:es)?|reads?) <inside_heat>(?: \([^()]*\))?(?: on an? (?:[\w-]+ )?thermometer)?'
  put: \1 <done>
- {old: *animals, unless_new: *animals, find: '\binsert (?:an? )?(?:\S+ )?thermometer', drop: clause}
- {old: *animals, unless_new: *animals, find: '\b(?:just |only )?(?:slightly|barely|faintly) pink\b[^,.;]*', put: <done>}
- old: *animals
  unless_new: &served_pink [red_meat, tuna, duck]
  find: '\b(?:cooked|done) to (?:your |the )?(?:desired (?:degree of |level of )?doneness|liking)'
  put: <done>
- old: *animals
  unless_new: *served_pink
  find: '\b(?:to|until) (?:the |your )?(?:cooked to )?(?:the |your )?desired (?:degree of |level of )?doneness|\buntil (?:medium[- ])?rare\b'
  put: until <done>
- {old: *animals, unless_new: *served_pink, find: '(?:(?<=is )|(?<=are ))(?:medium[- ])?rare(?: to medium)?\b', put: <done>, anywhere: true}
- {old: *animals, unless_new: *served_pink, anywhere: true, find: '^\W*for (?:medium|well[- ]done|rare)\b', drop: sentence}
- {old: *animals, unless_new: *served_pink, anywhere: true, find: ' for (?:medium[- ])?rare(?: <it>)?, (?:about |or )?\d[^.;]* for (?:medium|well)(?:[- ](?:rare|well|done))?', put: ""}
- {old: *animals, unless_new: *served_pink, find: ',? (?:but|and) (?:is )?still (?:\w+ly )?(?:pink|rare|red|translucent)(?: (?:in|at) (?:the )?(?:center|centre|middle)| inside)?', put: ""}
- {old: *animals, unless_new: *animals, find: ',? and (?:just )?(?:turning|beginning to turn|starting to turn) (?:pink|opaque)', put: ""}
- old: *animals
  unless_new: *served_pink
  anywhere: true
  find: ',? \(?(?:(?:for|to) (?:medium[- ]rare|medium[- ]well|rare)|for juicy <it>|for medium(?![- ](?:heat|high|low|bowl|<vessel>)))\b\)?'
  put: ""
- old: *animals
  unless_new: *animals
  find: |-
    \b(?:(?:just\s|barely\s|fully\s)?cooked\sthrough(?:out)?|(?:no\slonger|not)\s(?:pink|red|raw|translucent)|
    (?:just\s|barely\s)?(?:(?:bright\s)?pink\sand\s|firm\sand\s)?opaque(?:\sand\s(?:pink|firm))?|
    (?:(?<=until\s)|(?<=turn\s)|(?<=turns\s)|(?<=are\s)|(?<=is\s))(?:just\s|bright\s)?pink)
    (?:\s(?:in\s(?:the\s)?(?:center|centre|middle)|throughout|inside|outside))?
  put: <done>
- old: [seafood]
  new: [meat]
  find: '\b(?:just |barely )?(?:pink and )?opaque(?: in (?:the )?(?:center|centre|middle)| throughout)?|(?<=until )(?:just )?pink\b'
  put: <done>
- {old: [crustacean], new: [fish, mollusc], find: '\b(?:bright )?(?:pink and opaque|pink)\b', put: <done>}
- {old: [crustacean], unless_new: [crustacean], find: '\b(?:begins? to |starts? to )?curl(?:s|ed)?(?: up)? and |,? and (?:begins? to |starts? to )?curl(?:s|ed)?(?: up)?', put: ""}
- {old: *animals, unless_new: *animals, find: '\bturn(s?) (?=heated through|tender)', put: 'become\1 '}
- old: *animals
  unless_new: [poultry, pork]
  find: ',? (?:and|or) (?:until )?(?:the |its )?juices run\b[^,.;]*'
  put: ""
- {old: *animals, unless_new: [poultry, pork], find: '\b(?:the |its )?juices run\b[^,.;]*', put: <done>}
- {old: *animals, unless_new: *animals, find: ',? (?:but|and) still (?:juicy|moist)', put: ""}
- old: [fish]
  unless_new: [fish]
  find: ',? (?:and|or) (?:it |<it> )?(?:just )?(?:flakes|flaky|(?:begins|beginning|starts|starting) to flake)(?: easily)?(?: with a fork| when[^,.;]*)?'
  put: ""
- old: [fish]
  unless_new: [fish]
  find: '(<it>|\bit) (?:just |easily )?(?:flakes|(?:begins|starts) to flake)(?: easily)?(?: with a fork| when[^,.;]*)?'
  put: \1 is <done>
- {old: *animals, unless_new: *animals, find: '\b(?:the )?(?:outside of )?(<lead><it>) turns? white\b', put: \1 is <done>}
- {old: [egg], new: [tofu], find: '\b(?:(?:just|softly|barely|almost|nearly|lightly) )*(?:set|scrambled|half done)\b(?! aside| it| the)', put: heated through}
- {old: *animals, unless_new: *animals, find: '\buntil (?=[,.;])', put: until <done>}
- {old: *animals, unless_new: *animals, find: '\buntil\s+and ', put: "until "}
- {old: *animals, find: '\b(heated through|cooked through|golden|browned|tender|opaque|crisp),? (?:and|or) (?:until |is |are )?\1\b', put: \1}
