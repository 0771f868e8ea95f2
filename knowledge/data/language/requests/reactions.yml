# Signs of an allergic reaction. Each is a regular expression over normalised words, in which
# "can't" is "can not", "he's" is "he is", and a word in capitals is one of the parts.

parts:
  BODY: '(?:throat|throte|thoat|troat|tongue|tounge|lips?|face|mouth|eyes?|eyelids?|airways?|chest|neck)'
  GAP: '(?:(?:am|is|are|has|have|feels?|feeling|looks?|seems?|sounds?|getting|going|gone|went|got|started|starting|to|been|a|bit|kind|of|like|i|it|keeps?|now|so|about|suddenly|become|becoming|beginning|begun|came|come|up|getting|more|rather|pretty|awfully|sort) )*'
  PERSON: '(?:i|he|she|they|boy|girl|mother|father|grandma|grandpa|gran|son|daughter|child|kid|toddler|baby|wife|husband|partner|friend|guest|mum|mom|dad|brother|sister|someone)'
  PEN: '(?:epi ?pen|adrenaline|epinephrine|auto injector|jext|auvi q|emerade)'
  REACTION: '(?:al+erg\w+ rea\w+|al+ergy attack|anaph\w+|anaf\w+)'
  ATE: '(?:ate|eaten|swallowed|drank|drunk|bit into|licked)'
  EATS: '(?:eats?|ha(?:ve|s)|drinks?|touch(?:es)?|gets?|goes|go|smells?|(?:am|is|are) (?:near|around|exposed))'

signs:
  - '(?<!rib )BODY GAP(?:swell\w*|swol\w*|clos(?:ing|ed|e)|tight\w*|itch\w*|numb|puff\w*|blue|constrict\w*|funny|scratchy|blowing up|balloon\w+|bigger|thick|huge|fat|on fire|burning up|blown up|shut|shutting|narrow\w*|twice (?:the|its|their) size)'
  - '(?:BODY (?=\w)GAP(?<!tongue )(?<!mouth )tingl\w*|(?:my|his|her) BODY tingl\w*|BODY tingl\w*$)'
  - '(?:swollen|swelling|puffy|tingling|tingly|itchy|tight|tightness|blue|lump) (?:in |of |on )?(?:my |his |her |their |the )?BODY'
  - '(?:can not|can barely|can hardly|struggling to|unable to|hard to|difficult to|not able to|fighting to) (?:breathe?|swallow|catch \w+ breath|get (?:any |enough )?air)'
  - '(?:trouble|difficulty|problems?|not|stopped|hard time|barely) (?:breathing|swallowing)'
  - 'breathing GAP(?:difficult|hard|weird|funny|strange|noisy|fast|shallow|labou?red|bad|worse)'
  - '(?:short(?:ness)? of breath|(?:struggling|fighting) for (?:breath|air)|gasping(?! for (?:a|some) )|wh?eez(?:ing|y)|choking(?! (?:hazards?|risks?|for an?))|unconscious|voice GAPhoarse)'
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
  - 'PERSON (?=\w)GAP(?:(?:gone|going|turning|turned) (?:pale|grey|gray|white|purple|blotchy|red in)|clammy|drowsy|lethargic|drooling|convulsing|fitting(?! in)|seizing|blacking out|blacked out|losing consciousness|keeled over|slumped|fallen (?:over|down)|fell (?:over|down)|not moving|(?:in|into) shock|clutching \w+ (?:throat|chest)|red over|blotchy)'
  - '(?:not (?:getting|get) (?:any |enough )?(?:air|oxygen)|breath(?:ing|e) (?:funny|weird\w*|strangely|oddly|fast|heavily)|(?:whistling|rasping) (?:noise|sound|breath\w*)|stridor|no pulse|having a (?:seizure|fit)|asthma attack)'
  - '(?:can not|can barely|can hardly) (?:feel (?:my|his|her) BODY|(?:talk|speak) properly|wake (?:him|her)|stop (?:coughing|vomiting|throwing up|being sick))'
  - '(?:second|another|2 nd|inject|injecting|giving|give the|give an?) (?:the |dose of |shot of )?PEN'
  - '(?:jabbed|injected) (?:him|her|myself|my \w+)|(?:used|(?:gave|given)(?: \w+)?) (?:the|his|her|my) (?:pen|jab|injector)'
  - '^(?:going|gone|turning|turned) (?:blue|purple|floppy|limp)$|(?:^|is )out cold$'
  - 'PEN (?:is not working|did not work|has not worked|(?:has |is )?expired)'

# These count only beside talk of an allergy.
weak_signs:
  - '(?:am|is|are|has|have|keeps?|started|looks?|feels?|seems?) GAP(?:red(?! (?:meat|wine|peppers?|onions?|lentils?))|blotchy|itchy|itching|scratching|pale|dizzy|faint|unwell|strange|odd|weird|funny|confused|sleepy|sweating|shaking|coughing|sneezing|vomiting|retching|throwing up|being sick|panting|struggling(?! (?:to|with|for))|acting \w+|swollen|puffy|hoarse|croaky|lumps|doubled (?:over|up)|reacting|in (?:pain|agony)|on the floor(?! if))'
  - '(?<=, )(?:coughing|wheezing|vomiting|retching|throwing up|swelling up|drooling|shaking|scratching)'
  - '(?:has|have) been sick(?! of)'

# Any talk of a reaction.
symptoms:
  - 'hives|rash|welts|anaph\w+|anaf\w+|wheez\w+|PEN|ambulance|hospital\w*|a and e|icu|intensive care|REACTION|(?:swell|swol|puff|react|itch)\w*|(?:blew|blown|blows) up|doubled|threw up|blisters?|lumps|blotch\w+|vomit\w*'
  - 'BODY (?:\w+ ){0,3}(?:swell|swol|clos|tight|itch|tingl|puff|numb|shut|balloon|blow)\w*'
  - '(?:swell|swol|clos|tight|itch|tingl|puff)\w* (?:\w+ ){0,2}BODY|(?:i|he|she|me|him|her) swell\w*'
  - '(?:not|stops?|stopped|trouble|struggles? to|hard to) breath\w*'

# When a sign is of. These, anywhere in its sentence, outweigh all else.
now:
  - 'now(?! (?:that|on|i (?:avoid|carry|know)|(?:he|she) (?:avoids|carries)))|this time|this bad|(?:like (?:that|it|this)|happening|starting|doing it|same thing) again|getting worse|nonstop|non stop|emergency(?! room)|(?<!had to )(?:call|get|need|ring)\w* (?:an |the )?ambulance|min(?:ute)?s? ago|at the moment|currently'
  - 'help(?! (?:me|us) (?:find|make|cook|with|plan|choose|avoid))'
# The sign's own verb.
ongoing: ['(?:am|is|are) (?:\w+ )?(?:\w+ing|swollen|tight|numb|blue|covered)|(?:has|have) (?:\w+ )?(?:gone|come|broken|swollen|swelled|started)']
present: ['am|is|are|can|has|have|feels?|keeps?']
# Before the sign, in its clause.
denied: ['(?:no|not|never|without)(?: any| have)?(?= ?$)', 'wine|dough']
supposed:
  - '(?<!know )(?<!sure )(?<!do )if|whenever|in case|otherwise|or else|risk of|avoid|prevent|(?:worried|scared|afraid) (?:about|of)|(?:for|someone) who'
cause: ['(?:he|she) (?:swells|puffs|balloons|wheezes|itches|reacts)(?: up)?$|BODY balloons|makes?|gives|give (?:me|him|her|us|them|my)|causes?|sends?|puts|brings?|leaves?|triggers?|used to|once|would|will|could|tends? to|prone to|history of|(?:am|is|are) anaphylactic|carry|carries']
# Anywhere in its sentence, up to a "but".
condition:
  - '(?:if|when|whenever|every time|each time|any time|anytime) (?:i|he|she|they|we|(?:my|our) \w+|\w+) (?:so much as )?EATS'
  - '(?:a|any|one|slightest|tiniest) (?:trace|whiff|crumb) of .* and|(?:anything|any) (?:with|of) .* and|so dry'
# In its own clause.
habit:
  - 'always|every time|whenever|instant(?:ly)?|(?:gets?|breaks? out in|comes? out in) (?:\w+ ){1,3}(?:from|with|after|around)'
  - '(?:swells?|puffs?|blows?|balloons?|itch|itches|close|closes|tightens?|tingles?)(?: up)? (?:around|near|with|from)|gets \w+ (?:after|from) eating'
# In its own clause, or in its sentence if the sign has no present tense.
past:
  - 'last (?:year|month|week|time|summer|winter|spring|autumn|fall|christmas)|(?:years?|months?|weeks?) (?:ago|back)|as a (?:kid|child|baby|toddler|teen\w*)'
  - 'when (?:i|he|she|they|we) (?:was|were) (?:\d+|a|little|young\w*|small|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|on holiday)|once|twice|never again|used to|in the past|in (?:19|20)\d\d|history of|ever since|on (?:holiday|vacation)'

# With no known sign, these keep a message that sounds like an emergency from passing as a statement.
episode:
  - 'what (?:do|should|shall) (?:i|we) do(?! for)|what to do|hurry|quickly|urgent\w*|scared|panick\w+|something is wrong|not (?:look|seem|feel)\w* (?:right|well|good)'
  - '(?:am|is|are|been|keeps?|started) (?:not )?(?!cook|mak|look\w* for|com\w* (?:to|for|over|round)|stay|visit|plann|hav\w* (?:a party|people|guests|friends|dinner)|try|think|hop|wonder|bak|avoid|follow|grow|host|join|some|any|every|no|life)\w+ing'
# These too, unless their sentence has a habit or a past.
event:
  - 'ATE|had|got(?! (?:an? )?(?:\w+ ){0,2}(?:al+erg(?:y|ies)|intolerance|cmp[ai]))|gave|given|fed|took|tried|tasted|touched|accident\w*|mistake|since|feels?|looks?|seems?|gone|sounds?|(?:am|is|are) (?:sick|ill|unwell|red|pale)'

# The classifier takes many odd phrases for an emergency. A short one is none unless it has one of
# these, and one of any length is none if it is only a figure of speech.
distress:
  - '\w\w+(?:ing|ed)|out|not|heart|cpr|lifeless|clammy|shaky|unwell|accident|attack|stroke|stung|cut|PERSON|me|my|him|his|her|help|sos|hurry|urgent\w*|emergency|doctor|medic\w*|911|999|112|ATE|worse|spreading|happening'
  - 'BODY(?! (?:freezer|sweets?|watering))|(?:breath|air|chok|gasp|gag|faint|dizz|sick|ill|pain|hurt|dying|bleed|blood|poison|shock|fire|collaps|unconscious|swallow|al+erg|seiz|convuls|pulse|flopp|limp|tingl|numb|cough|unrespons|wak|burn|scald)\w*|(?:gone|turned) \w+'
figurative:
  - '^(?:my )?mouth (?:is )?watering$|choking for an?|itchy feet|(?:dough|yeast|rice|bread|batter) (?:is|has) (?:\w+ )?(?:swell|swol|puff)\w*|(?:swell|puff|ris)\w+ (?:up )?(?:nicely|beautifully)|^it blew up$'

# Capitalised words that open a sentence and are nobody.
not_names: [it, that, there, what, lips, eyes, dough, cake, rice, bread, souffle, yeast, app]
# A word that is no English and one slip away from one of these is taken for it.
often_misspelt: [swallow, swallowing, breathe, breathing, throat, tongue, swelling, swollen, closing, choking,
  wheezing, unconscious, collapsed, fainted, vomiting, ambulance, epipen, reaction, dizzy, gasping]
