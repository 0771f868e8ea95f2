# Lists of things, as said of the pantry or the shopping list. Each entry is a regular expression
# over whole words, in lower case and with apostrophes optional. The first that matches wins.

# Words that end one thing and say nothing more.
between:
  - |-
    (?:(?:to|on|onto|in|into|from|off|off of|out of|at|for|of) )?(?:(?:my|the|our|your|a) )?
    (?:(?:shop+ing|grocery|fridge|pantry|to.buy) )?
    (?:list(?: of things to buy)?|pantr?e?y|fridge|freezer|cupboards?|larder|inventory|groceries
    |staples?|basics|kitchen)(?! (?:bags?|rolls?|paper|towels?|cleaner|foil|magnets?))
  - (?:to|on|onto|in|into|from|off|out of|at|for|with) (?:my|the|our) (?:shops?|store|supermarket|house|bar|stock)
  - "(?:to|from|with|of|out of) what (?:i|we)(?:'ve got| have| own)(?: in)?(?!:)"
  - 'at home|in stock|on hand|to hand|lying around|any ?more|as well(?: as)?|as (?:bought|done)|right now'
  - and|n|plus|also|but|so|then|along with|together with

# One thing with an "and" in its name: a pair by itself, or two flavours before what they flavour.
pairs: |-
  mac(?:aroni)? & cheese|sweet & sour|hot & sour|pork & beans|cookies & cream|fruit & nut|bread & butter pickles
  |(?:salt & (?:vinegar|pepper)|(?:cheese|sour cream|cheddar|sage|steak|beef) & (?:onion|chives?|ale|kidney)
  |(?:leek|chicken|ham|carrot|tomato|pea|lemon|honey|garlic|oat|spinach|broccoli|apple)
   & (?:potato|mushroom|leek|pineapple|coriander|basil|ham|ginger|mustard|herb|raisin|ricotta|stilton|blackcurrant))
   (?:crisps|chips|soup|pies?|pizza|dip|stuffing|tea|dressing|cookies|ravioli|tortellini|squash|pasty|pasties|crackers|sauce)

# Trimmed from both ends of a thing.
edges: |-
  the|some|any|my|our|of|a (?:few|bit of|little|lot of|load of)|lots of|loads of|plenty of|enough|more
  |please|pls|thanks|thank you|ok|okay|oh|yes|yeah|actually|just|only|still|now|too|left|all|already
  |i|we|you|can|could|would|will|it|that|them|this|those|these|there|here|is|are|was|were|if|aren't|isn't
  |not|added|us|note|remember|edit|an item|items?|yet|what's
  |off|out|up|down|on|to|in|for|with|as|do|does|did|have|has|got|leftover|left over|(?:going )?spare|(?:knocking|kicking) (?:about|around)|again|i'd like|i want

cues:
  pantry:
    use: ["(?:i|we)(?:'ve| have)?(?: just)? (?:used|ate|eaten|drank|took)(?! up| all| the last)", deduct, subtract]
    remove:
      - (?:(?:i|we)(?:'m|'re| am| are|'ve| have)? )?(?:(?:all|just|completely) )?(?:r[au]n )?(?:out of|outta)(?! (?:my|the|our) (?:pantry|fridge|freezer))
      - (?:(?:i|we)(?:'ve| have)? (?:just )?)?(?:used (?:up|all|the last of)|finished|ate all|eaten all|drank all|threw (?:away|out)|thrown (?:away|out)|binned)
      - (?:i|we) (?:don't|do not|no longer|haven't) (?:have|got)
      - "(?:(?:i|we)(?:'ve| have)(?: got)? |there(?:'s| is| are) )?no(?: more)?"
      - "(?:don't|do not|stop|never) assum(?:e|ing)(?: that)?(?: (?:i|we) have)?"
      - remove|delete|take|drop|scratch|cross off|get rid of|forget
    add:
      - (?:(?:i|we)(?:'ve| have)? (?:just |also )?)?(?:bought|picked up|restocked|purchased|got back from [a-z ]+? with)
      - add|put|stock|gave (?:us|me)
    set:
      - |-
        (?:i|we)(?: (?:do|also|now|only|still|always|just))* ?(?:'ve (?:\w+ )?got|have got|have|hav|got|keep)
      - there(?:'s| is| are)|has|contains|holds|got|assume|treat|change|update|set|make it|it's
    after:
      remove: ["(?:is|are|'s) (?:all )?(?:gone|finished|used up|off|empty)", "(?:has|have) (?:all )?(?:run out|gone(?: off| bad)?)", ran out]
      set: ["(?:is|are) (?:a |also )?(?:available|there|staples?)", as always, "that (?:i|we) have"]
  shopping:
    stop: ["(?:i|we)(?:'ve| have)(?: got)? (?:loads|plenty|lots|enough)(?! of)"]
    untick: un-?(?:tick|check|cross)
    tick:
      - '(?:tick|check|cross)(?: off)?(?! (?:them|it|that|those|whether|if))'
      - mark|(?:(?:i|we)(?:'ve| have)? (?:just |already )?)?(?:bought|got(?! to)|picked up)
    replace: [replace, swap]
    remove:
      - "(?:i|we) (?:don't|do not|no longer) (?:need|want)(?: to (?:buy|get))?"
      - remove|delete|take|drop|scratch|erase|strike|get rid of|no more
    set: [change, make it, set]
    add:
      - "(?:remind me|(?:don't|do not) (?:let me )?forget|remember)(?: to)?(?: (?:buy|get))?"
      - '(?:(?:i|we) )?(?:also )?(?:needs?|have to|must|should|want|got to)(?: to)?(?: (?:buy|get|add|put))?'
      - (?:i|we)(?:'m|'re| am| are) (?:running )?(?:out of|outta|low on)
      - (?:(?:i|we)(?:'ve| have)? )?r[au]n out of|(?:there's |there is )?no|make sure
      - add?|put|buy|get|stick|throw|place|include|(?:write|jot|note) down|pick up|update
    after:
      tick: ["(?:tick|check|cross) (?:them|it|that|those) off", "(?:is|are) (?:done|bought|in (?:my|the) (?:basket|trolley|cart))"]
      remove: ["(?:take|remove|delete) (?:them|it|that|those)(?: off)?"]
  question:
    ask:
      - (?:do|did|have) (?:i|we) (?:still )?(?:have|got|add|put)|(?:is|are) there|are we out of
      - how (?:much|many)|does|include|(?:check )?(?:whether|if)|(?:need to buy|remember to add)|is|are|what|which
  cooking:
    key:
      - 'us(?:e|ing) up|finish(?: off| up)?|get (?:rid of|through)|too (?:many|much)|glut of'
      - (?:with|for|use) (?:my |the |some |this )?left-? ?over
    remove:
      - (?:i|we) (?:don't|do not) have|(?:i|we)(?:'m|'re| am| are) (?:out of|outta)|(?:i|we) have no
    stop:
      - without|no|not|nothing|except|allerg\w+|can't|cannot|avoid|hate|dislike|don't|do not
      - what|which|how|can|could|do i|is a|make|cook|mix|bake|suggest|find|give|show|something|anything
      - any (?:recipes?|ideas?)|ideas?|i(?:'d| would)? (?:like|want|fancy)|for|under
    set:
      - |-
        (?:all )?(?:i|we)(?: (?:do|also|now|only|still|just))* ?(?:'ve (?:\w+ )?got|have got|have|hav|got)(?: is| are)?
      - "there(?:'s| is| are)|has|contains|holds|got|given|with|using|from|out of|ingredients(?: are)?"
      - (?:fridge|bar|pantry) ?(?=:)
    after:
      key: ["needs? (?:eating|using|to be (?:used|eaten))(?: up)?", "(?:is|are) (?:about to go|going) (?:off|bad)", "to (?:use up|get through)"]
      set: ["(?:is|are) (?:also )?available"]

# After `replace`, these bring in the new thing.
replaced_by: with|by|for

# With one of these, a message is about what is always assumed.
staples: staples?|always|assum(?:e|ing)|basics
