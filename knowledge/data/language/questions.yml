# What a message at the stove asks for. Each pattern is sought in the message in lower case.

cues:
  # Moving through the steps
  steps_left: '\b(?:what(?:.s| is)? (?:is |do i have )?(?:still )?left|remaining steps|steps? (?:are |is )?(?:left|remain|to go)|how many (?:more )?steps|rest of the (?:steps|recipe|method)|what remains|much (?:more|left) to do|(?:nearly|almost) (?:there|done|finished)(?: yet)?\?|(?:are we|am i) (?:nearly|almost))'
  all_steps: '\b(?:all (?:of )?the (?:steps|instructions)|(?:whole|full|entire) method|list the steps)'
  is_last: '\b(?:is|was) (?:that|this|it) the (?:last|final) (?:step|one)'
  peek: '\bwhat (?:was|is|.s) (?:in )?step\b|\bwhat (?:does|did) step\b'
  skip_to: '\b(?:skip|jump|take me)(?: on| ahead| forward)? to (?:the|where)\b'
  afresh: '\b(?:from the (?:start|beginning|top)|(?:start|begin) (?:over|again)|restart|first step|to the (?:start|beginning))'
  stop: '^\W*(?:(?:ok|okay|please|let.s|i want to|i.d like to)\W+)*(?:stop|quit|cancel|end|exit|abandon) (?:cooking|(?:the|this) recipe)\W*(?:please|now)?\W*$'
  last_said: '\b(?:did you (?:just )?say|you (?:just )?said|pardon|your (?:last )?answer)'
  is_over: '\b(?:(?:recipe|dish) (?:over|finished|done|complete)|ready (?:to (?:eat|serve)|now)|can i (?:eat|serve)|time to (?:eat|serve)|are we (?:done|finished)|is that (?:it|all|everything))'
  all_done: '\b(?:(?:finished|done) (?:cooking|baking|making it|(?:with )?the (?:whole \w+|recipe|lot))|all finished|(?:it|dinner).?s? (?:is )?(?:served|on the table)|we.?ve (?:just )?eaten)\b(?! (?:the|it|them|yet)\b|\?)'
  onward: '\b(?:next|now what|what now|then|what do i do)\b'
  hold_on: '^\W*(?:(?:ok|okay|no|sorry|please|just|can you|could you)\W+)*(?:wait(?: a (?:sec\w*|moment|bit))?|hold on|hang on|not yet|(?:one|a) (?:sec\w*|moment)|slow down|(?:go )?slower|not so fast|(?:i.m )?not (?:ready|done|finished)(?: yet)?)(?:\W+please)?\W*$'
  where: '\b(?:(?:which|what) step|where (?:am i|are we|were we|was i))\b'
  only_step: '^\W*(?:(?:ok|okay|go|back|jump|skip|move|to|show|read|me|please)\W+)*step ?\w+\W*(?:please)?\W*$'
  only_afresh: '^\W*(?:(?:let.s|please|can we) )?(?:(?:start|begin|take it) (?:again )?from the (?:start|beginning|top)|restart the recipe|start (?:the recipe|cooking) (?:over|again))\W*$'
  only_ok: '^(?:\W*(?:ok|okay|k|alright|right|good|great|fine|cool|sure|yes|yep|got it|i see|thanks|thank you))+\W*$'
  # Which recipe
  this_one: '\b(?:the|this|these|that|my|it|them)\b'
  a_thing: '\b(?:cook|bake|boil|roast|fry|grill|steam|for|in) an? (?!bit|little|few|while|minute|hour|\w+ (?:oven|pan|pot))[a-z]+\W*$'
  which_dish: '\bwhat (?:(?:dish|recipe) )?(?:are we|am i) (?:going to |gonna )?(?:cook|mak|bak|prepar)\w*(?: (?:today|tonight|now|again))?\W*$'
  of_list: '\b(?:(?:first|second|third|fourth|fifth|last) (?:one|recipe|option)|(?:number|option|recipe) (?:\d+|one|two|three|four|five))\b|\bthe (?:first|second|third|fourth|fifth|last)\W*$'
  quickest: '\b(?:quicke|faste|(?:least|less) time|shorte)'
  easiest: '\b(?:easie|simple|(?:least|less|fewe\w+) (?:work|effort|faff|ingredients))'
  lightest: '\b(?:healthie|lighte)'
  least: '\b(?:least|fewest|lowest)\b'
  most: '\b(?:most|more|highe\w+)\b'
  swapping: '\b(?:swap|switch|replace|substitute|change|instead of|in place of)\b'
  word_meaning: '\bwhat (?:does|do)\b.*\bmean\b|\bmeant by\b'
  likewise: '^\W*(?:and|what about|how about)\b'
  # Timers
  timer_order: '^\W*(?:set|start|cancel|pause|resume|restart|reset|add|take)\b.{0,70}\btimer\b'
  more_time: '^\W*(?:(?:ok|okay|no|not yet)\W+)*(?:give (?:me|it) )?(?:another )?\w+ (?:more|extra) min\w*\W*$'
  cancel: '\b(?:cancel|stop|delete|remove|clear|kill|dismiss|scrap|bin|ditch|nix|forget|never ?mind|(?:turn|switch|shut)\b.*\boff|don.t need)\b'
  time_left: '\b(?:(?:long|time|minutes?|much)\b.*\b(?:left|remain\w*|to go)|how much (?:longer|more time)|time.?s up|how long(?:.?s| has| have) (?:the|my) \w+ got|how long (?:have|do) (?:i|we) (?:got|have)\W*$)\b'
  timer_status: '\b(?:how(?: long| much| many| is| are|.?s)|check|show|list|status|go(?:es|ing)? off|when (?:does|will|is)|which|what(?:.s| is| are| timers?)|any timers?|is (?:the|my|there)|running|left)\b|^\W*timers\W*$'
  start: '\b(?:set|start|put on|create|begin|remind)\b'
  extend: '^\+|\b(?:add|extend|more|extra|longer|snooze|another \d+ min\w*\W*$)\b'
  shorten: '\b(?:take|knock|cut)\b.*\boff\b|\b(?:subtract|shorten|less)\b'
  reset: '\b(?:reset|restart|change|make it|make that|make the|i meant|i said)\b'
  pause: '\b(?:pause|hold|suspend)\b'
  resume: '\b(?:resume|unpause|continue|carry on|left off|back to)\b'
  every: '\b(?:all|both|them|every|timers|alarms)\b'
  # Questions
  whole: '\b(?:in (?:total|all)|altogether|overall|total|whole|entire|(?:full|complete) list|all (?:of )?the ingredients|start to finish|(?:the|this) recipe take|to make|prep(?:aration)? time|for (?:the|this) recipe)\b'
  here: '\b(?:(?:this|that|current) step|now|here|at this (?:point|stage)|these|those|do i add|goes in)\b'
  adding: '\b(?:add|with|into|onto|else|after)\b'
  doneness: '\b(?:how (?:do|can|will|would|shall|should) i (?:know|no|see|tell|check)|way i can (?:see|tell)|sign that|until when|when (?:is|are|will) (?:it|they)|look like)\b'
  when: '\b(?:when (?:do|should|does|must|shall)|at (?:what|which) (?:point|step|stage)|where do i use|do with)\b'
  which: '\b(?:which|kind|type|sort|variety)\b'
  count: '\bhow many ingredients\b|\ba lot of ingredients\b'
  size: '\bhow (?:big|large|heavy)\b|\b(?:size|weight)\b'
  held_in: '\bhow (?:much|many) \w+(?: \w)? (?:is|are) (?:there )?in (?:it|this|that|an? serving|each|one)\b|\bper (?:serving|portion)\b'
  use_all: '\b(?:should|do|shall|must) (?:i|we) (?:use|add|put in) (?:all|the whole)\b'
  of_what: '\bof what\b|\bwhat do i\b.*\bof\W*$'
  can_i_use: '\b(?:can|could|may) (?:i|we) use\b'
  may_add: '^\W*(?:can|could|may) (?:i|we) (?:put|add|have|sprinkle)\b'
  weigh: '\bweigh'
  all_amounts: '\b(?:amounts|quantities|measurements|ingredients|everything|recipe|list)\b'
  dimension: '\bhow (?:thick|thin|wide|deep|far apart|small)\b'
  oven: '\b(?:oven|preheat\w*|pre-heat\w*|bak(?:e|ing)|roast\w*|gas mark)\b'
  fan: '\b(?:fan|convection)\b'
  hob: '\b(?:hob|stove\w*|burner|flame|(?:what|which|the) heat|high or low|low or high|medium)\b'
  inside: '\b(?:internal|inside|thermometer|core|safe|when (?:it.s |it is )?(?:cooked|done))\b'
  omit: '\b(?:skip|omit|leave (?:\w+ ){0,3}out|without|do i (?:really )?(?:need|have to (?:use|add)))\b'
  yield: '\bhow many\b.*\b(?:serve|feed|servings?|portions?|people|make|yield)|\bserving size\b'
  as_written: '\b(?:original|normal|usual|regular) (?:amounts?|quantit|size|servings)|\bunscale'
  cutting: '\b(?:cut|chop|slice|dice|prepare|prep|peel)\b'
  meaning: '\bTERM\W* means?\b|\b(?:mean by|meant by|meaning of|mean to|define)\W+TERM|\bwhat(?:.s| is| are) (?:an? )?\W?TERM\W*$|\bhow (?:much|big) is an? TERM\W*$'
  definition: '\b(?:mean|means|meant by|meaning|define|definition|explain|difference between)\b|\bwhat(?:.s| is| are) (?:an? |to )?\W?TERM\W*$|\bhow (?:do|does|would|should|can) (?:i|you|one|we) TERM|\bhow to TERM'
  method: '\b(?:how (?:do|should|shall|must) (?:i|we)|(?:do|should|must|shall) (?:i|we|it|they)\b)'
  why: '\bwhy\b'
  of_changes: '\b(?:chang|swap|substitut|replac|instead|allerg|diet|original|source|graph|tree|chart)'

# Before the food that is to go, and before the one that would come in.
before_old: '\b(?:instead of|in place of|rather than|for|not|no|without|out of|(?:don.t|do not|haven.t|not) (?:have|got)|outta|replace|skip|omit|alternatives? to|similar to)\W+(?:(?:the|any|some|a|an|my)\s+)*$'
before_new: '\b(?:use|using|with|put in|add|try|have|got|only)\W+(?:(?:the|some|a|an|my|just)\s+)*$'
offers_new: '\b(?:what|how) about\b|\binstead\b|\bok(?:ay)?\W*$|\b(?:work|do|fine|alright)\W*$|\b(?:can|could|may) (?:i|we) (?:just |also )?use\b|\bif i (?:use|put|add)\b|\bonly (?:got|have)\b'

factors:
  one and a half times: 3/2
  half as much again: 3/2
  double: 2
  doubled: 2
  twice: 2
  triple: 3
  treble: 3
  quadruple: 4
  half: 1/2
  halve: 1/2
  halved: 1/2
  third: 1/3
  two thirds: 2/3
  quarter: 1/4
  three quarters: 3/4
servings_words: {a dozen: 12, a couple: 2, just me: 1, just for me: 1, myself: 1, only me: 1, single: 1}
eaters: [people, persons, person, servings, serving, portions, portion, guests, adults, diners, of them, ppl, pax, mouths, heads, folks, of us]
young: [kid, kids, child, children, teen, teens, teenager, teenagers, toddler, toddlers]
before_servings: [for, serves, serve, feed, feeds, feeding, serving, to, we are, we're, there are, there will be, make it, make that, i meant]

systems:
  metric: [metric]
  us: [imperial, american, us units, us measures, us measurements, customary]
scales:
  C: [celsius, centigrade, celcius, °c, in c, to c]
  F: [fahrenheit, farenheit, °f, in f, to f]
  gas: [gas mark, gas]
# A unit after these is the one that is wanted.
before_target: [in, into, to, many, as]

nutrients:
  kcal: [calories, calorie, kcal, cals, energy, caloric, fattening]
  protein: [protein, proteins]
  saturatedFat: [saturated fat, saturates]
  fat: [fat, fats, fatty]
  carbohydrate: [carbs, carb, carbohydrate, carbohydrates]
  sugar: [sugar, sugars]
  fibre: [fibre, fiber]
  cholesterol: [cholesterol]
  sodium: [sodium, salt, salty]
  purines: [purine, purines]
  alcohol: [alcohol]
untracked_nutrients: [vitamin, vitamins, iron, calcium, potassium, magnesium, zinc, caffeine, omega]

# Where a timer's name stands, once any length of time is taken out.
timer_names:
  - '\b(?:kill|cancel|stop|scrap|bin|pause|resume|reset|restart|make|change|set) the ([\w''-]+) one\b'
  - '\b(?:called|named|call it|name it|label(?:led|ed)?(?: it)?) (.+)'
  - '\b(?:the|an?|my|another|set|start|cancel|stop|pause|resume) ((?:[\w''-]+ ){1,4}?)(?:timer|alarm)'
  - '\b(?:for|on) (?:the|my|our) ([^,.;?!]+)'
  - '\b(?:remind|tell) me\b.*?\b(?:to|about) ([^,.;?!]+)'
  - '\b(?:timer|alarm|left|@)\W* (?:for|on) ([^,.;?!]+)'
  - '^((?:[\w''-]+ ){1,2})(?<!\ba )(?<!\bthe )(?:timer|alarm)'
not_names: [
  a, an, the, my, our, me, for, in, on, to, of, and, please, pls, now, new, another, this, that, it,
  timer, timers, alarm, set, start, cancel, stop, pause, resume, reset, restart, check, show, all,
  quick, kitchen, cooking, current, running, up, ok, okay, "yes", thanks, about, from, again, more,
  clock, how, "how's", hows, scrap, kill, dismiss, forget, bin, ditch, lose, nix, add, extend, make, change, off, turn, switch,
  stick, put, pop, bung, chuck, throw, give, get, need, want, do, run, have, us, just,
  delete, remove, clear, which, what, any, "no", is, left, time, same, other, step, you, can, could,
]
