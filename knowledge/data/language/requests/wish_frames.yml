# Turns of phrase, under the stance that they give to what they mark. See frames.yml.

want:
  - 'DIET (alternative|substitute|replacement) (to|for) (THE )?(FOOD )?<<MADE>>'
  - '(leave|keep) (it|them|those) out of (THE )?<<MADE>>'
  - 'not want (THE )?(WORD )?<<FOODS>> to (go|spoil|rot|expire|be wasted)'
  - '(make|made|cook|create|whip up) (me |us )?(THE )?((something|anything|meal|menu|WORD courses?|MADE) )?out of (THE )?<<FOODS>>'

avoid:
  - '(keep|leave|take|cut|knock|miss|pick|strip) (THE )?<<FOODS>> (back )?(out|off|away)(?! (of the (oven|fridge|freezer|pan)|overnight))'
  - '<<FOODS>>( WORD){1,4}( BREAK){0,2}( please)? (leave|keep|take) (it|them|those) (out|off)'
  - '(am|are|is) (so )?(over|done with|off) <<FOODS>>'
  - '(different (from|than|to)|(break|change) from|(afraid|scared) of|(had|eaten) enough) <<THING( THING)?>>'
  - '<<FOODS>> tastes? like soap'
  - 'nothing WORD with (THE )?<<FOODS>>'
  - '(not|without|forgot to buy|out of|no) (WORD )?EDIBLE , <<(\S+ ){1,2}(, )?or THING>>(?=CLOSE)'
  - '(quit(ting)?|stop (eating|drinking|having)|give up|limit(ing)?|(to|should|must|am) reduc(e|ing)(?= (my|our))|cutting(?= (my|our))|abstain(ing)? from|allowed no) (THE )?<<FOODS>>'
  - '(replaces?|replacing|(acts?|acting|stands? in|standing in) (as|for)) (THE )?<<FOODS>>'
  - 'can not (have|eat|handle|take|tolerate) (anything|something|things|food|foods) (that is |that are )?<<sweet|spicy|sour|bitter|fried|creamy>>'

fine:
  - '(?<=[,.;] )<<EDIBLE( and EDIBLE)?>> (ok|okay|fine|allowed|welcome)(?=CLOSE)(?! [?])'
  - 'FOOD tastes? like <<soap>>'
  - '(i|we|he|she) eats? <<FOODS>> (again|now)(?=CLOSE)'

aside:
  # A likeness.
  - '(like|as|similar to) (at|from|in|they|you|what|it is from|(the )?(ones?|kind)|those) <<REST>>'
  - '(THING.* )(shaped like|looks? like|looking like|in the shape of|resembl\w+|as \w+ as|(texture|consistency|colou?r|size) (of|like|similar to)) <<REST>>'
  - '(DIET|FOOD).* (tastes? like|mimics?|imitates?|pass(es)? (for|as)|reminds? me of) <<REST>>'
  - 'THING.* (tastes? like|similar to|reminds? me of|inspired by) (THE )?<<(FOOD )?(DISH|TITLE)>>'
  - '<<DISH|TITLE>>(?= (flavou?red|inspired|style|themed) (MADE|COURSE))'
  - '<<DISH|SAUCE>>(?= (DISH|SAUCE)(?!\S))'
  - '(THING|something|dish|recipe).* (\w+(?<!rath)(?<!oth)er|more( \w+)?) than <<REST>>'
  - 'DIET (version of|take on) (THE )?<<FOOD>>(?= MADE)'
  - '<<FOOD>> (colou?red|shaped|sized)'
  - '<<FOOD>> (lovers?|eaters?) (will|would|can)'
  - '<<light>> and (fluffy|airy|crispy)'
  # What the dish is to be eaten with.
  - '(THING|something|dish|recipe|meal).* (go|goes|pair|pairs|paired) (well |nicely |best )?with <<REST>>'
  - '(go|goes|pair|pairs) (well |nicely |best )?with (THE )?<<(FOOD )?MADE>>'
  - '(MADE|COURSE).* (to|can) (eat|drink|enjoy) with <<REST>>'
  - 'what ((can|could|should|do) i|to) serve with <<REST>>'
  - '(to|i|we) serve (it )?with <<REST>>'
  - '(THING).* (to have with|alongside|to accompany|accompanies|complements?|to (put|pour|spread|drizzle|go) (on|over)) <<REST>>'
  - '(SAUCE|TITLE|topping|glaze|rub)( recipes?)? for (THE )?(?!COURSE)<<(WORD )?THING( THING)?>>'
  - '(COURSE|FOOD)( recipes?)? for (my|our) <<(FOOD )?MADE>>'
  - 'THING.* (with a <<COURSE>> of|(served|comes?) with (a|an) <<(FOOD )?MADE>>)'
  - '(am|are) (having|making|serving|cooking|grilling) <<REST>>(?=.* (MADE|COURSE).* (go|goes|serve|pair|pairs) (well )?with (it|them|that))'
  - '(THING|DIET).* (as|would (get|find)) (with|from|in) <<FOODS>>'
  - '(i|we|you) can <<(SAUCE|dunk)( REST)?>>'
  - 'THING.* (with|in|has|and) (THE )?(\S+ ){0,2}<<SAUCE>>(?! (?!with|and|for|that|but|in|on|please)\w)'
  - 'THING.* (where|but) the <<SAUCE>> (is|has|does)'
  # What was eaten before, when something else is now asked for.
  - '(i|we) (had|ate|skipped|missed|usually (make|eat|have|cook)|have been (eating|having)|already (have|made|had)) <<(THE )?(\w+ ){0,2}MADE( for COURSE)?>>(?= .*THING)'
  - '(i|we|who|they|he|she) (skipped|missed) <<COURSE>>'
  - '(i|we) (had|ate|usually (make|eat|have|cook)|have been (eating|having)) <<(THE |much |many )?(FOOD|COURSE)( for COURSE)?>>(?= .*(THING|something (?!with|similar|like)))'
  - '(after|before) (THE )?<<COURSE>>'
  # The weather, and people.
  - '(it is|it has been|getting|i am|i feel|feeling) (so |a bit |a little |pretty )?<<hot|cold|warm>>(?= (out|outside|today|tonight|in|here|and|so|,|[.!]))'
  - '<<hot|cold|warm>> (sun|outside|climate|months?|season|afternoon|morning|evening|night|winter|country)'
  - '(my|our) <<CUISINE>> KIN(?=.* CUISINE)'
  - '(my|our) <<sweet>> KIN'
  - '(hosting|having|going to|throwing|for|at) <<(a|the|my) (bbq|barbecue|barbeque)>>(?=.* (MADE|COURSE))'
