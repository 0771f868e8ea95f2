# What a short message means where the conversation stands. The first entry that holds decides.
#   means: an intent, `intent/move`, or `same` for the intent of the message before
#   when:  slots that must be set, or not
#   after: the intents that the message before may have had
#   over:  the only intents that it overrules; without this, any
#   needs: entities of which the message must have one
#   lacks: entities of which it must have none
#   said:  sought in the message and in its last sentence, in lower case and without marks,
#          `opening` or `closing`. A line break in a pattern stands for nothing.

opening: |-
  ok|okay|k|kk|right|alright|good|great|cool|fine|lovely|nice|perfect|thanks|thank you|ta|cheers|oh|ooh|ah|um+|hm+|er+m?|well
  |so|sorry|wait|oops|whoops|actually|yes|yeah|yep|nah|nope|hey|hang on|hang about|hold on|hold up|eh|ugh|aight|gotcha|got it|please|just|but
  |never ?mind that(?! one)
  |no(?= (not|the|i|go|wait|make|thats|actually|sorry|none|back|\d+)\b)
closing: please|pls|thanks|thank you|ta|cheers|mate|though|lol

entries:
  # The same question, of something else.
  - means: same
    after: [ask_amount, ask_time, ask_temperature, ask_substitute, ask_nutrition, convert_units]
    needs: [food, position]
    said: '^(and|what about|how about|and what about|and how about|same for)( for| of| in)? (?!then|what|how|i |can |now |do |is |a side|some\w)[\w -]{1,30}$'
  - means: same
    after: [ask_amount]
    needs: [food]
    said: '^(the )?\w+( \w+)?$'
    over: [next_step, find_recipe, refine_request, adapt_recipe, ask_ingredients, out_of_scope]
  - means: set_timer
    after: [set_timer]
    needs: [seconds]
    said: '^((make (it|that)|change (it|that) to|i meant|i said|another|add) )?\w+( more| extra)?( (min|sec|hour|hr)\w*)?( more| instead| to it| to that)?$'
  - means: set_timer
    after: [set_timer, ask_time]
    said: '^(make|change|set) the \w+ one (to )?\d+|^(cancel|stop|kill|pause) the \w+ one$'
  - means: set_timer
    after: [set_timer]
    said: |-
      ^(pause|unpause|resume|kill|cancel|stop|scrap|bin|reset|restart) (it|that|them|em|both|all|the \w+ one)\b
      ( (one|timers?|of them|off|then|now|again|for (now|a \w+)|(at|to|for) \w+( \w+)?|(i|its|theyre|the \w+ (is|are)) (?!want|would|fancy|need an?).*|too|instead))*$|^(un)?pause$|^(resume|cancel)$
      |^(and |also )?(another( one)?|one|a second one) (for|of)\b|\bgo(es|ing)? off\b|^how long( now| left)?$|^how long on \w+
  - means: adapt_recipe/omit
    after: [ask_substitute, ask_amount]
    when: {has_recipe: true, focus: true}
    said: '^(then |lets |ill |i will )*((leave|take) (it|them|that|those) out|(skip|omit|drop|ditch) (it|them|that|those))( then)?$'
  - means: ask_amount
    after: [ask_ingredients]
    over: [adapt_recipe, refine_request]
    needs: [food]
    said: '^(any )?\w+$'
  - means: ask_temperature
    after: [ask_temperature]
    said: '^(and |what about )?(for |in |with )?(an? )?(fan|convection)( oven)?$'
  - means: edit_shopping_list
    after: [edit_shopping_list, show_shopping_list]
    over: [edit_pantry]
    said: '^take (\w+ ){1,3}off\b'
  - means: edit_shopping_list
    after: [edit_shopping_list, show_shopping_list]
    over: [adapt_recipe, refine_request, find_recipe, out_of_scope]
    said: '^(take off|take (\w+ ){1,3}off|remove|cross off|scratch|add|also|and|plus)\b(?!.*\b(recipe|what|how|it|this)\b)'
  - means: scale_recipe
    when: {has_recipe: true}
    said: '\b(normal|original|usual|regular) (size|amounts?|quantit\w+)$'
  - means: scale_recipe
    after: [scale_recipe]
    when: {question: false}
    needs: [servings]
    said: '\b(make (it|that)|i meant|only|back to) \w+$|^\w+$'

  - means: affirm
    when: {asking: true, cooking: false}
    over: [next_step, more_results, start_cooking, out_of_scope]
    said: '^(go on( then)?|go for it|why not|aye|lets do (it|that))$'

  # At the stove.
  - means: next_step
    when: {cooking: true}
    over: [start_cooking, goodbye]
    said: '\b(done|finished) (cooking|baking)$'
  - means: next_step
    when: {cooking: true, asking: false}
    said: '^(n|nx|nxt|go|go on|onwards?|and|then|and then|and now|d|dun)$'
  - means: previous_step
    when: {cooking: true}
    said: '^(b|bk|bck|prev|(thats |you went |youve gone |went |one )?too far|(i )?(missed|skipped) (a|the last|that|one)( step| one)?)$'
  - means: goodbye/stop_cooking
    when: {cooking: true}
    said: |-
      \b(pack(ing)? it in|call(ing)? it a (day|night)|(i|im) giv(e|ing) up|(done|enough|stopping) for (today|tonight|the (day|night))
      |(not|dont want to) (mak|cook)\w* (it|this) (any ?more|after all))\b|^(stop|quit|exit)$
  - means: deny/hold_on
    when: {cooking: true, asking: false}
    over: [out_of_scope, goodbye, next_step, affirm, deny, greet, previous_step, find_recipe]
    said: |-
      ^(?!.*\b(next|done|what|how|step)\b).*\b(brb|be right back|back in a|phones? (is )?ringing|(someones?|somebodys?)( is)? at the door|doorbell
      |(one|two|a|just a|gimme a|give me a) (sec|secs|second|mo|moment|tick|minute)$|still (chopping|working|going|doing|on \w+))\b
  - means: greet
    when: {cooking: true}
    said: '^(back now|(im|i am|were) back( now)?|(are )?(you )?still there)$'
  - means: next_step
    when: {cooking: true}
    said: '^(((are we|am i) )?(nearly|almost) (there|done|finished)( yet)?|(the )?(last|final) step)$'
    over: [out_of_scope, ask_time, affirm, goodbye]
  - means: explain/mishap
    when: {has_recipe: true}
    needs: [mishap]
    over: [explain, next_step, out_of_scope, help, adapt_recipe, refine_request, ask_ingredients, ask_amount, ask_time, ask_temperature, ask_equipment, rate_recipe, edit_pantry, deny, affirm, repeat]
    said: '^(?!(what|which) (?!do i do|should i do|now))(?!.*\b(not|isnt|wont|doesnt|didnt|dont want) (\w+ )?(stick|stuck|burn|curdl|split|lump|too))'
  - means: explain/mishap
    needs: [mishap]
    over: [explain, out_of_scope, help]
    said: ''

  # With a recipe open, and not yet cooked.
  - means: scale_recipe
    when: {has_recipe: true}
    over: [edit_profile, ask_amount]
    lacks: [statement, food]
    said: '^(theres|there are|its|were|we are) (only|just) (the )?\w+ of us\b|^how many \w+ (does|will|would) (it|this|that) (make|give|yield)$'
  - means: start_cooking
    when: {has_recipe: true, cooking: false, asking: false}
    said: '^(go|begin|cook|cook it|do it|lets go|lets do (it|this)|ready|im ready|off we go|kick (us |it |things )?off)$'
  - means: refine_request/again
    when: {has_recipe: true, has_request: true, cooking: false, asking: false}
    after: [choose_recipe, affirm, adapt_recipe, check_recipe, scale_recipe, explain, ask_ingredients, ask_time, ask_nutrition]
    said: '^(not (that|this)( one)?|(go )?back|wrong one|(a )?different one|(i )?dont (like|fancy|want) (that|this)( one)?)$'
  - means: adapt_recipe
    when: {has_recipe: true, cooking: false}
    after: [choose_recipe, adapt_recipe, scale_recipe, explain, check_recipe, ask_ingredients, ask_amount, ask_substitute]
    over: [edit_shopping_list, edit_pantry, cook_from_pantry]
    needs: [ingredient]
    said: '^((can|could) (you|i|we) |lets )?(add|(throw|chuck|bung|toss|put) in)\b(?!.*\b(list|pantry|buy|fridge|groceries|shopping|basket|cart|cupboard)\b)'
  - means: adapt_recipe
    when: {has_recipe: true}
    over: [edit_pantry, ask_ingredients, ask_amount]
    needs: [ingredient]
    said: '^((can|could) you |lets )?(ditch|lose|drop|skip|swap|replace|leave out) the\b(?!.*\b(list|pantry|fridge|freezer|cupboard)\b)'
  - means: choose_recipe
    when: {has_recipe: true, cooking: false, asking: false}
    after: [check_recipe, ask_ingredients, ask_time, ask_nutrition]
    said: '^(lets |ill |well )?(go (with|for)|have|take) (that|it|this)( one)?( then)?$'
  - means: explain/about
    when: {has_recipe: true}
    needs: [food]
    lacks: [servings]
    said: '(?P<vary>^(can|could|might|may|what if|is it ok (to|if)) (i |we )?(\w+ )?(reduce|cut (down|back)|(use|add|put in) (a bit |a little )?(less|more|extra))\b(?!.*\b(heat|instead|calories|time)\b)|^(a bit |a little )?(less|more) \w+$)'
  - means: ask_equipment
    when: {has_recipe: true}
    over: [find_recipe, cook_from_pantry, out_of_scope]
    said: '^(can|could|would|will|should|might)\b.*\b(it|this|these|them|that)\b.*\b(air ?fryer|cooker|microwave|instant pot|wok|oven|bbq|barbecue|grill)$'
  - means: ask_substitute
    when: {has_recipe: true}
    needs: [food]
    over: [ask_amount, next_step, show_pantry, ask_ingredients, check_recipe, out_of_scope, find_recipe]
    said: '^((im|were|i am|ive run|weve run|(i|we) ran|ran|all) (out of|outta)|(i |we )?(dont have|have no|havent got|got no)|theres no|no(?= .* what)) (?!.*\b(next|how (much|many)|find|recipes?|a ton|a lot|much|many)\b)'
  - means: ask_substitute
    when: {has_recipe: true}
    over: [ask_storage]
    said: '^(can|could) (i|we) use (frozen|tinned|canned|dried|fresh)( ones?| instead)?$'
  - means: ask_equipment
    when: {has_recipe: true}
    over: [next_step, start_cooking]
    lacks: [step_number]
    said: '^(no|i dont have an?|i havent got an?) \w+( \w+)? (so )?what do i (do|use)$'
  - means: choose_recipe
    when: {has_recipe: true, cooking: false}
    said: '^((read|show|give|tell)( me)? )?(the )?((whole|full) )?(method|instructions|directions|steps|recipe)( again)?$'
  - means: adapt_recipe/undo
    after: [adapt_recipe, refine_request, scale_recipe, explain, affirm]
    said: '^((remove|take) (it|them|that|those)( back)?( out)? again|i (preferred|liked) (it|them|the \w+)( better)? (before|as it was|how it was|the way it was)|thats worse|scratch that)$'
  - means: adapt_recipe
    when: {has_recipe: true}
    over: [ask_nutrition, ask_amount, ask_ingredients, find_recipe, out_of_scope]
    needs: [ingredient]
    said: '^(lets )?use (?!up|what|all|how)'
  - means: ask_equipment
    when: {has_recipe: true}
    said: '^(and )?(what|which) (dish|pan|tin|pot|bowl|tray)$'
  - means: ask_time
    when: {has_recipe: true}
    said: '^(time|timing|mins|minutes)$'
  - means: explain/about
    when: {has_recipe: true}
    said: &about |-
      (?P<source>\b(who (wrote|came up)|whose recipe|where\w* (is |does |did |d )?(you get )?(this|that|it|the)( recipe| one)?( come)? from|(the|its|a) (source|link|author)\b))
      |(?P<effort>\b(how (hard|difficult|tricky|easy|fiddly|much (work|effort|faff|prep\w*))|(is|s) (it|this|that)( one| recipe)? (\w+ )?(hard|difficult|tricky|easy|fiddly|faffy?|complicated|beginner\w*)( to \w+| for .*)?$|can a beginner))
      |(?P<taste>^(whats?|what does|what will|how does|how will) (it|this|that) taste( like| of)?$)
      |(?P<serving>\b((serve|eat|have|goes|go|pair|pairs)( it| this| that| them| these)?( well| nicely)? (with|alongside)( it| this| that| them| these)?$|how (do|should) i serve|^what (veg\w*|sides?|salad) .* with (it|this)$|^what\b.* on the side$))
      |(?P<ahead>\b(can|could|should|ok to|possible to)\b.*\b(make|prep\w*|do|cook|bake|assemble)\b.*\b(ahead|in advance|(day|night) before|beforehand|earlier)|^(can|could) i prep\w* \w+ (tonight|now|today)$)
  - means: refine_request/similar
    when: {has_recipe: true}
    said: '\b(something|anything|recipes?|more|others?|ones)( else)? (similar( to (it|this|that)( one)?)?|like (it|this|that)( one)?|along (those|these|the same) lines)($| but | with)|^similar( recipes| ones)?$'
  - means: explain/method
    when: {has_recipe: true}
    over: [find_recipe, cook_from_pantry]
    lacks: [dish, title, ingredient, diet, cuisine, allergen, time, tag, taste, nutrition, season, unknown_food]
    said: '^(can|could|would|will|should|might|do|does|is) (i |we |you )?(\w+ )?(it|this)\b(?!.*\b(pantry|have|got|fridge|now|tonight|today)\b) '

  # Anywhere.
  - means: find_recipe
    when: {planning: false}
    over: [plan_week]
    said: |-
      ^(?!.*\b(plan\w*|week|weeks|weekly|weekends?|fortnight|days?|nights|dinners|meals|lunches|menu|else|different|instead|each|every)\b)
      (an?|something|what (can|could|should|shall) (i|we) (have|make|cook))\b
  - means: find_recipe
    over: [out_of_scope]
    said: '\b(something|anything)( \w+){1,2} (for (date night|dinner|lunch|supper)|to (eat|cook))$'
  - means: find_recipe
    over: [ask_substitute, out_of_scope]
    needs: [dish]
    said: '^(nvm )?((have )?(you )?got|do you (have|know)) (any|an?|some) (?!.*\b(instead|substitut\w+|alternatives?|swaps?|replac\w+|tips?|ideas?)\b)'
  - means: edit_shopping_list
    when: {has_recipe: true}
    over: [show_shopping_list]
    said: '\bwhat (do |would |will )?(i|we|id|wed|ill) (have|need) to (buy|get) for (it|this|that)( one| recipe)?$'
  - means: edit_shopping_list
    over: [show_shopping_list, ask_ingredients, ask_amount]
    said: '(^|^(whatever|everything|anything|all) .* )(add|put|stick|pop|bung|chuck|throw|whack) .* (on|to|onto) (the|my|our) (\w+ )?list$'
  - means: check_recipe
    when: {has_request: true, cooking: false}
    over: [next_step, start_cooking, choose_recipe, affirm, out_of_scope]
    said: '^(is|will|would) (it|this|that|the \w+|number \w+)( one)? (\w+ ){0,2}(ok|okay|safe|alright)( now)?$'
  - means: check_recipe
    when: {has_recipe: true}
    over: [explain, out_of_scope]
    needs: [food]
    said: '^((is|are) there|(could|might|would|will) there be) (?!an? |enough |too )(?!.*\b(why|reason|instead)\b).*\b(in|inside) (it|this|that|there|here)\b'
  - means: check_recipe
    when: {has_request: true}
    lacks: [statement]
    said: '^who\b.*\b(safe|ok|okay|alright|suit\w*|(can|cant|cannot) (eat|have))\b'
  - means: set_timer
    needs: [further_timer]
    said: '^(set|start|put|timers?|give me)\b'
  - means: explain/food
    needs: [food]
    lacks: [technique, title, statement, nutrient, position]
    over: [explain, out_of_scope, find_recipe, ask_ingredients, ask_nutrition, help, next_step]
    said: '^(whats|what is|what are|what (on earth|the \w+|exactly) (is|are))( an?)? (?!(an?|in|the|my|after|next|with|for|good|best|made|nice|there)\b)[\w-]+( \w+){0,2}$'
  - means: deny
    over: [out_of_scope, find_recipe, goodbye, next_step, affirm]
    said: '^(nvm|nm|never ?mind|forget it|doesnt matter)$'

  # With a list on offer.
  - means: refine_request
    when: {has_request: true, has_recipe: false, cooking: false}
    over: [find_recipe]
    needs: [taste, cuisine, diet, method, tag, nutrition, time]
    said: '^an? ([\w-]+ ){1,2}one$'
  - means: check_recipe
    when: {has_request: true, has_recipe: false, cooking: false}
    over: [show_pantry, show_shopping_list, ask_ingredients, ask_amount, refine_request, out_of_scope]
    needs: [food]
    said: '^(do|does) (any|either) of (them|these|those) (have|contain|use) '
  - means: choose_recipe/any
    when: {has_request: true, has_recipe: false, cooking: false}
    said: '^((you )?(pick|choose|decide)( one| any| something)?( for me)?|any( one)?( of (them|those|these))?( will do| is fine)?|whichever( you \w+)?|up to you|(what|which)( one)? (would you|do you) (go for|pick|choose|recommend|suggest|make)|your (call|choice|pick))$'
  - means: refine_request/again
    when: {has_request: true, cooking: false}
    said: |-
      ^(what were|remind me( of)?|(can i |let me )?see|show( me)?|list|(go )?back to) (the|those|my(?! recipes)) (other \w+|others|options|choices|results|recipes|five|rest)( again)?$
      |\bthe list again$
      |^what (were|are) (they|those|(the|my) (options|choices)) again$
  - means: refine_request/again
    when: {has_request: true, cooking: false}
    after: [refine_request, choose_recipe, previous_step]
    said: ^the list$
  - means: adapt_recipe
    when: {has_request: true, cooking: false}
    needs: [position]
    said: '^(number \w+|the \w+ one|\d) (but )?(without|with no|no|minus) '
  - means: explain/compare
    when: {has_request: true, cooking: false}
    said: |-
      \b(compare|differences? between (the(m|se)?|those|\d|number)|how do (they|these|those) differ)\b
      |^what takes (the )?(longest|least|most)|^(which|whats the|what is the|any of (them|these|those))\b(?!.*\b(pan|tin|step|way|kind|type)\b).*\b(\w+(iest|ier)|quicke\w+|faste\w+|simple[rs]t?|light(er|est)|least|fewe\w+|most|low(er|est)|high(er|est)|less|more|best|better|recommend|would you)\b
  - means: explain/compare
    when: {has_request: true, cooking: false}
    over: [choose_recipe, out_of_scope, explain]
    said: '\b(first|second|third|fourth|[1-4]) (one )?(and|or|vs|versus) (the |number )?(second|third|fourth|fifth|[2-5])( one)?$'
  - means: choose_recipe
    when: {has_request: true, has_recipe: false, cooking: false}
    said: '^(show|open|see|view)( me| it)?$'
  - means: explain/about
    when: {has_request: true}
    lacks: [dish, title, ingredient]
    said: *about
  - means: more_results
    when: {has_request: true, has_recipe: false, cooking: false, asking: false}
    said: '^(not (that|those|these|them)|none of (them|these|those|that)( \w+){0,3}|nothing there( \w+){0,3}|meh|(i )?dont (like|fancy|want) (any of )?(them|these|those))$'
  - means: refine_request
    when: {has_request: true, has_recipe: false, cooking: false}
    over: [ask_substitute]
    needs: [ingredient]
    said: '\binstead$'
  - means: refine_request
    when: {has_request: true, cooking: false}
    over: [out_of_scope, affirm, deny, greet, goodbye, thank, ask_time, set_timer, help]
    needs: [time, taste, method, tag, cuisine, diet, season, nutrition]
    said: '^(?!.*\b(timer|how|remind|alarm)\b)(too )?\S+( \S+){0,2}$'
