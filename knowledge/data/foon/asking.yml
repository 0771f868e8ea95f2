# What a cook says about a task tree. Each is a regular expression that a whole sentence must match,
# in lower case and without apostrophes or the closing mark. {state} is a word of states.yml and
# {tool} a tool of steps.yml.

# Dropped from both ends of a sentence first.
padding: [ok, okay, oh, well, so, but, and, actually, please, hmm, wait, btw, sorry, unfortunately,
  though, here, at home, anymore, any more, from yesterday, from last night, in the fridge, left over]

had:
  - '(?:i|we)(?:ve| have)? already (?:have |got |have got )?(?:some |the |my )?(?P<state>{state}) (?P<foods>.+)'
  - '(?:i|we)(?:ve got| have| have got| am using|m using) (?:some |the )?(?P<state>{state}) (?P<foods>.+) already'
  - '(?:i|we)(?:ve got| have| have got| am using|m using) (?:some )?(?P<state>leftover) (?P<foods>.+)'
  - '(?:i|we)(?:ve got| have| have got| am using|m using| bought) (?:some )?(?:pre|ready)[- ]?(?P<state>{state}) (?P<foods>.+)'
  - '(?:i|we)(?:ve| have)? (?P<state>{state}) (?P<foods>(?:the|my) .+?)(?: already| earlier| yesterday)?'
  - '(?P<foods>(?:(?:the|my|our) )?[\w ,-]+?) (?:is|are|has been|have been|comes?|came) (?:already |all |pre-?)?(?P<state>{state})(?: already)?'
# With one of these, a sentence is no plain statement that something is done.
doubts: [if, when, until, once, after, before, whether, not, never, 'no', how, why, what, sure, think]
# With one of these, a cook at the stove is not just reporting the present step done.
beforehand: [already, leftover, pre, ready, earlier, yesterday, came, bought]

lacking:
  - '(?:(?:i|we)(?: have|ve got| have got) |there(?:s| is) )?no (?:\w+ )?{tool}(?: (?:or|and no) (?:an? )?{tool})?(?: either)?(?:,? what .*)?'
  - '(?:(?:what )?if )?(?:i|we) (?:dont|do not|havent|have not|cant|cannot) (?:have|own|got|use) (?:an?|the|my|any) (?:\w+ )?{tool}(?: or (?:an? )?{tool})?(?: either)?(?:,? (?:what|can|is) .*)?'
  - '(?:the|my|our) {tool} (?:is broken|broke|is out of order|doesnt work|isnt working|died)'
  - '(?:(?:how )?(?:can|could|do) (?:i|we|you) (?:do|make|cook) (?:it|this|that) |is there (?:a|another|any) way (?:to \w+ (?:it|this) )?)?without (?:using )?(?:an? |the |my )?(?:\w+ )?{tool}'

meanwhile:
  - '(?:(?:what|anything|is there (?:any|some)thing)\b.* )?(?:meanwhile|in the meantime|in parallel|at the same time)'
  - '(?:what|anything|is there (?:any|some)thing)\b(?: else)?(?: (?:can|could|should|do) (?:i|we)| (?:i|we) (?:can|could|should)| to) (?:do|prep|prepare|start|get on with|get ready) while .+'
  - '(?:meanwhile|in the meantime|while .+),? what (?:else )?(?:can|could|should|do) (?:i|we) (?:do|prep|prepare|start)'

tree:
  - '(?:.* )?(?:task[- ](?:tree|graph)|flow ?chart|(?:dependency|recipe) (?:tree|graph|diagram))(?: .*)?'
  - '(?:can you )?(?:show|draw)(?: me)? (?:the|a|its) (?:tree|graph|diagram)(?: (?:of|for) .*)?'
  - '(?:can you )?(?:show|draw)(?: me)? (?:it|this|the steps|the recipe) as a (?:tree|graph|diagram)'

plan:
  - '(?:how )?(?:do|can|could|would) (?:i|we) (?:make|get|prepare|do) (?:some |an? )?(?P<goal>.+) (?:with|from|using|out of) (?:what (?:i|we)(?: have|ve got| have got)(?: in)?|whats in (?:my|our|the) \w+|(?:my|our|the) pantry)'
