# Signs of an allergic reaction. Each is a regular expression over normalised words, in which
# "can't" is "can not", "he's" is "he is", and BODY and GAP stand for the two entries below.

body: '(?:throat|tongue|lips?|face|mouth|eyes?|eyelids?|airways?|chest|neck)'
gap: '(?:(?:is|are|has|have|feels?|feeling|looks?|getting|going|gone|got|started|starting|to|been|a|bit|kind|of|like|it|keeps?|now|so) )*'

signs:
  - 'BODY GAP(?:swell\w*|swol\w*|clos(?:ing|ed|e)|tight\w*|tingl\w*|itch\w*|numb|puff\w*|blue|constrict\w*|funny)'
  - '(?:swollen|swelling|puffy|tingling|tingly|itchy|tight|tightness|blue) (?:in |of |on )?(?:my |his |her |their |the )?BODY'
  - '(?:can not|can barely|can hardly|struggling to|unable to|hard to|difficult to|not able to|fighting to) (?:breathe?|swallow|catch \w+ breath|get (?:any )?air)'
  - '(?:trouble|difficulty|problems?|not|stopped|hard time|barely) (?:breathing|swallowing)'
  - '(?:short(?:ness)? of breath|gasping|wheez(?:ing|y)|choking|unconscious|unresponsive)'
  - '(?:i|he|she|son|daughter|child|kid|baby|wife|husband|friend|guest) GAP(?:passed out|passing out|collapsed|fainted|faint|swelling|turning blue|floppy|reacting)'
  - '(?:having|getting|going into|gone into|went into|is in|am in|is this|this is) (?:an? )?(?:bad |severe |serious )?(?:allergic reaction|allergy attack|reaction|anaph\w+)'
  - '^(?:help )?(?:, |! )*(?:allergic reaction|anaph\w+(?: shock)?)(?: help| now| please| ,| !)*$'
  - '(?:breaking out|broke out|broken out|come out|came out|coming out|covered) (?:in|with) (?:hives|a rash|welts)'
  - '(?:has|have|got|getting) (?:hives|welts|a rash)'
  - '(?:hives|rash) (?:over|everywhere|spreading|(?:is|are) spreading)'
  - '(?:need|needs|used|using|use|gave \w+|give \w+|where is|get) (?:my |his |her |their |an |the )?(?:epi ?pen|adrenaline|epinephrine|auto injector)'
  - 'call (?:an ambulance|911|999|112)'
  - '(?:ate|eaten|swallowed) .*(?:and|but) (?:i am|he is|she is|is|am) allergic'
  - 'allergic .*(?:accidentally|by (?:accident|mistake)) (?:ate|had|eaten|swallowed)'

# Before a sign in its clause: a denial, or what happens in general.
not_now_before: '\b(?:makes?|gives?|causes?|if|whenever|in case|used to|once|otherwise|or else|risk of|avoid|prevent)\b|\b(?:no|not|never|without) (?:any |have )?$'
# Anywhere in its sentence.
not_now: '\b(?:last (?:year|month|week|time|summer)|(?:years?|months?|weeks?) ago|as a (?:kid|child)|(?:if|when|whenever|every time) (?:i|he|she|they) (?:eats?|haves?|has|drinks?|touch\w*))\b'
# These outweigh both.
now: '\b(?:now|help|emergency|ambulance)\b'
