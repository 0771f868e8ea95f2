# What a message of each intent asks for. The first errand whose expression is found wins, and the
# last of each intent holds otherwise. Expressions are written as in items.yml.

edit_pantry:
  clear: |-
    ^(?:\w+,? )?(?:clear|empty|reset|wipe)(?: out)? (?:my |the |our )?(?:whole )?(?:pantry|fridge|inventory|cupboards?|stock)\W*(?:please)?\W*$
    |(?:fridge|pantry) is empty|(?:remove|delete) everything
  use_up: what (?:i|we) (?:used|cooked)|(?:those|the|these|its) ingredients|(?:i|we) (?:cooked|made) (?:it|this|that)
  edit: ""

show_pantry:
  staples: staples?|assume|basics
  show: ""

cook_from_pantry:
  named: |-
    (?<!what )(?<!cocktails )(?<!drinks )(?<!else )(?<!recipes )(?<!meals )(?<!dishes )(?<!salads )(?<!desserts )
    (?:can|could|do) (?:i|we) (?:still )?(?:make|cook|bake|mix) (?!with|from|using|anything|something|any |for )
    |(?:everything|enough|ingredients|what it takes) (?:for|to (?:make|cook|bake))(?= \w)(?! (?:something|anything))
    |(?:i|we) missing|is an? .+ possible
  anything: ""

edit_shopping_list:
  clear_ticked: (?:clear|remove|delete|drop) (?:all )?(?:of )?(?:the )?(?:ticked|checked|bought|crossed|done|completed)
  clear: |-
    (?:clear|empty|wipe|reset|delete|erase)(?: out)? (?:my |the |our )?(?:whole |entire )?(?:(?:shopping |grocery )?list|groceries)\W*(?:please)?\W*$
    |(?:start|begin) a (?:new|fresh)|(?:remove|delete|clear) (?:everything|all(?: items)?)(?: (?:from|on|off) .*)?\W*$
  tick_all: (?:bought|got|tick off|check off|tick) (?:everything|it all)
  for_week: (?:for|from|of|add|put) (?:my |the |this |our |next )?(?:whole )?(?:(?:meal |week's |weekly )?plan|week)
  for_menu: (?:for|from|of|add|put) (?:my |the |this |our )?(?:whole )?(?:menu|three courses)
  for_recipe: |-
    ingredients|(?:this|that|the) (?:recipe|stuff|lot|bits)|(?:add|put) (?:everything|all (?:of )?(?:it|that|this|those))|(?<!it.s )(?<!its )(?<!it is )missing|everything for|to (?:buy|get) for (?:it|this|that)|(?:what(?:ever)?|anything|everything|all|things|stuff|bits)(?: else)?(?: that)?(?: (?:i|we)(?:'ll| will)?|'s| is)? (?:still )?(?:need|needed|required)|(?:list|shop) for (?!me|us)
    |^(?:\w+,? )?(?:add|put) (?:it|this|that|them|number \d+)(?: all)? (?:to|on)
    |(?:make|create|generate|write) (?:me )?(?:a|the|my) (?:shopping|grocery) list\W*$
  edit: ""

show_shopping_list:
  export: export|csv|download|as (?:a |plain )?(?:text|file|spreadsheet)|print|share|send
  for_week: list (?:for|from) (?:my |the |this |our |next )?(?:(?:meal |week's |weekly )?plan|week)
  for_menu: list (?:for|from) (?:my |the |this |our )?menu
  for_recipe: list for (?:this|that|it)
  show: ""

plan_menu:
  show: ^(?:\w+,? )?(?:show|view|what's|what is|what was|remind)(?! me (?:an?|another|some) )
  again: '(?:another|different|redo(?: the| my)?) (?:whole )?menu|menu again'
  around: go(?:es)? with (?:this|it|that)|(?:make|turn) (?:it|this|that) (?:into )?an? |around (?:this|it|that)
  change: |-
    ^(?:\w+,? )?(?:can you |could you |please )?(?:change|swap|replace|keep|make the|another|a different|give me an? (?:\w+er|other|different))
    |instead|(?:don't|do not) like the|something else
  new: ""

plan_week:
  export: export|i?calendar|ical|ics|download
  clear: (?:clear|delete|erase|wipe|cancel|scrap) (?:my |the |our )?(?:whole )?(?:meal |week |weekly |week's )?plan
  skip: ^(?!.*\bplan (?:my|the|a|our)\b).*\b(?:skip|(?:we're|we are|i'm|i am|eating) (?:out|away)|remove|cancel|nothing on)
  put: ^(?:\w+,? )?(?:put|add|schedule (?:this|it)|let's have)
  show: ^(?:\w+,? )?(?:show|view|read|open|what(?:'s| is| are| did| have| was))(?! me an? )|recipe for \w+day|day's recipe
  again: (?:redo|another|different|reshuffle) (?:the |my )?(?:whole )?(?:meal )?(?:plan|week)
  swap: ^(?:\w+,? )?(?:can you |please )?(?:swap|change|replace)|something (?:else|different)|instead
  new: plan|week|weekly|weekends?|fortnight|meals|dinners|lunches|menu|days
  day: ""

rate_recipe:
  reject_swap: |-
    (?=.*\b(?:swaps?|substitut\w+|replac\w+|changes?\b(?! my)|instead))
    .*\b(?:bad|don't|do not|didn't|did not|doesn't|reject|never|poor|turn down|no|stop|awful|terrible|hated?|dislike|not)
    |(?:never|don't ever|do not ever|stop) (?:use|using)
  accept_swap: swaps?|substitut\w+|replac\w+|(?:that|the|those) changes?|worked (?:\w+ )?well there|instead
  unrate: (?:remove|delete|forget|clear|undo) (?:my|the|that|\w+'s) rating
  rate: ""
