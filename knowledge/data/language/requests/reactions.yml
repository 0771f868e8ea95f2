# Signs of an allergic reaction. Each is a regular expression over normalised words, in which
# "can't" is "can not", "he's" is "he is", and a word in capitals is one of the parts.

parts:
  BODY: '(?:throat|throte|thoat|troat|tongue|tounge|lips?|face|mouth|eyes?|eyelids?|airways?|chest|neck)'
  GAP: '(?:(?:am|is|are|has|have|feels?|feeling|looks?|seems?|sounds?|getting|going|gone|went|got|started|starting|to|been|a|bit|kind|of|like|i|it|keeps?|now|so|about|suddenly) )*'
  PERSON: '(?:i|he|she|son|daughter|child|kid|toddler|baby|wife|husband|partner|friend|guest|mum|mom|dad|brother|sister|someone)'
  PEN: '(?:epi ?pen|adrenaline|epinephrine|auto injector|jext|auvi q|emerade)'
  REACTION: '(?:al+erg\w+ rea\w+|al+ergy attack|anaph\w+|anaf\w+)'
  ATE: '(?:ate|eaten|swallowed|drank|bit into|licked)'

signs:
  - '(?<!rib )BODY GAP(?:swell\w*|swol\w*|clos(?:ing|ed|e)|tight\w*|itch\w*|numb|puff\w*|blue|constrict\w*|funny|scratchy|blowing up|balloon\w+|bigger|thick|huge)'
  - '(?:BODY (?=\w)GAP(?<!tongue )(?<!mouth )tingl\w*|(?:my|his|her) BODY tingl\w*|BODY tingl\w*$)'
  - '(?:swollen|swelling|puffy|tingling|tingly|itchy|tight|tightness|blue|lump) (?:in |of |on )?(?:my |his |her |their |the )?BODY'
  - '(?:can not|can barely|can hardly|struggling to|unable to|hard to|difficult to|not able to|fighting to) (?:breathe?|swallow|catch \w+ breath|get (?:any |enough )?air)'
  - '(?:trouble|difficulty|problems?|not|stopped|hard time|barely) (?:breathing|swallowing)'
  - 'breathing GAP(?:difficult|hard|weird|funny|strange|noisy|fast|shallow|labou?red|bad|worse)'
  - '(?:short(?:ness)? of breath|(?:struggling|fighting) for (?:breath|air)|gasping(?! for (?:a|some) )|wh?eez(?:ing|y)|choking(?! (?:hazards?|risks?))|unconscious|voice GAPhoarse)'
  - 'PERSON GAP(?:pass(?:ed|ing)? out(?! (?:the|some|\w+s)\b)|collaps\w+|faint\w*|swelling|turning (?:blue|grey|gray)|floppy|limp|reacting|unresponsive|dizzy|light ?headed|itch(?:ing|y) (?:over|everywhere)|(?:will|can) not wake|not (?:waking|responding))'
  - 'PERSON (?=\w)GAP(?:vomit\w+|throwing up|threw up|can not stop (?:coughing|vomiting)) .*(?:after|since|pale|rash|hives)'
  - '(?:havin|having|getting|going into|gone into|went into|is in|am in|is this|this is|it is|could be|might be) (?:an? )?(?:bad |severe |serious )?(?:REACTION|reaction(?! (?:from|between|with) the))'
  - '^(?:help )?(?:, |! )*REACTION(?: shock)?(?: help| now| please| ,| !| what (?:do|should) (?:i|we) do| what to do)*$'
  - '(?:breaking out|broke out|broken out|come out|came out|coming out|covered) (?:in|with) (?:red |big |itchy )*(?:hives|a rash|welts|blotches|bumps)'
  - '(?:has|have|got|getting) (?:red |big |itchy )*(?:hives|welts|a rash|blotches)'
  - '(?:hives|rash|welts) (?:over|everywhere|spreading|(?:is|are) spreading)'
  - '(?:need|needs|used|using|use|injected|gave \w+|give \w+|where is|get) (?:my |his |her |their |an |the )?PEN(?! for)'
  - '(?:call|calling|called|ring|dial|need) (?:an |the )?(?:ambulance|paramedics|911|999|112)'
  - '(?:go|going|take \w+|get \w+) to (?:the )?(?:er|emergency room|a and e)'
  - 'ATE (?!.*\b(?:yesterday|last night)\b).*(?:and|but|,) (?:i |he |she )?(?:am|is|has|have) (?:an? )?(?:\w+ )?al+erg\w+'
  - 'al+erg\w+ .*(?:(?:accidentally|by (?:accident|mistake)) (?:ATE|had)|and (?:has |have )?ATE (?:some|one|it|a))'
  - 'ATE something with .*by (?:accident|mistake)'

# Before a sign in its clause: a denial, or what happens in general.
not_now_before: '\b(?:makes?|gives?|causes?|(?<!know )(?<!sure )(?<!do )if|whenever|in case|used to|once|otherwise|or else|risk of|avoid|prevent|(?:worried|scared|afraid) (?:about|of)|(?:for|someone) who|wine|dough)\b|\b(?:no|not|never|without) (?:any |have )?$'
# Anywhere in its sentence.
not_now: '\b(?:last (?:year|month|week|time|summer)|(?:years?|months?|weeks?) ago|as a (?:kid|child)|(?:if|when|whenever|every time) (?:i|he|she|they) (?:eats?|ha(?:ve|s)|drinks?|touch\w*)|so dry)\b'
# These outweigh both.
now: '\b(?:now|help(?! (?:me|us) (?:find|make|cook|with|plan|choose|avoid))|emergency|ambulance)\b'
# Capitalised words that open a sentence and are nobody.
not_names: [it, that, there, what, lips, eyes, dough, cake, rice, bread, souffle, yeast, app]
