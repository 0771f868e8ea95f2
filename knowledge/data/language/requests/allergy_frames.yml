# Ways to state or lift an allergy, under the stance that they give to what they mark. A later one
# outweighs an earlier, so that what is in doubt stays an allergy. See frames.yml.

cleared:
  - '(remove|delete|take|drop|cross|clear) <<FOODS>> (from|off|out of) (my|his|her|our|their|the|\w+ is) (list of )?ALLERGY'
  - '(?<!not )(?<!never )(cleared|given (me|him|her) the clear) (me |him |her )?(for|to (eat|have)) <<FOODS>>'
  - '(delete|clear|cancel|erase|scrap|(wrong|mistaken) about) (my|his|her|our|their|the|\w+ is) <<FOODS>> ALLERGY'
  - 'thought WHO (was|were) (allergic|intolerant) to <<FOODS>> (, )?but (WHO (am|is|are) not(?=CLOSE)|(\w+ ){1,5}(negative|clear|wrong))'

allergy:
  # What a food does.
  - '<<FOODS>> (WORD )?((giv|gave|mak|made|caus|trigger|put|send|sent|leav|left|bring|brought|land|mean|set)\w*|=) (WORD ){0,4}(SYMPTOM|UNWELL|blisters|lumps)'
  - '<<FOODS>> (in (it )?)?and (i|he|she|(my|our|his|her) \w+) (WORD ){0,3}SYMPTOM'
  - '(anything|bite|trace|crumb|drop|whiff|bit|sip|any) (WORD |with ){0,3}<<FOODS>> (in it )?and (i|he|she|my \w+) (WORD ){0,3}UNWELL'
  - '<<FOODS>> (is|are|(could|can|would|will|might) be|=) (WORD )?HARMFUL( (for|to) WHO)?'
  - '<<FOODS>> (WORD )?(wreck|destroy|mess|ruin|upset|irritat|hurt|clos|kill|bother|inflam|tear|disagree)\w* (up |with )?(me|him|her|(my|his|her) (throat|gut|guts|stomach|tummy|insides|skin|airways?|KIN))'
  - '<<FOODS>> (sets?|can set) (me|him|her|my \w+) off'
  - '<<FOODS>> (do|does) not (like|love|suit|sit well with|agree with) (me|him|her)'
  - '(<<FOODS>> and (i|me|my BODY)|(me|i) and <<FOODS>>) (do not (get along|get on|mix|agree)|are not friends)'
  - '(SYMPTOM|(get|gets|got|am|is|was|feel|feels|goes|go|comes? over) UNWELL) (WORD ){0,4}(from|after|with|around|if|when|whenever|every time|because of) (WHO )?(EAT )?(THE )?<<FOODS>>(?! (MADE|recipe))'
  - '(if|when|whenever|every time|after) (WHO )?EAT (THE )?<<FOODS>> (, )?(WORD ){0,4}(SYMPTOM|UNWELL)'
  # Whatever a part of the body does on eating, short of appetite.
  - '(my|his|her|is) BODY ((?!BREAK|water|rumbl|growl|light|sing|happy|thank|full|smell|stink)[a-z]+ ){1,7}(if|when|whenever|(every|last) time|after) (WHO )?EAT (THE )?<<FOODS>>'
  - '<<FOODS>> (would|will|could|might) ((finish|see) (me|him|her) off|be the (end|death) of (me|him|her))'
  # What must be kept away.
  - '(told|advised|warned|ordered) (me |him |her |us )?to (WORD ){0,2}(clear of|away from|off|avoid) (THE )?<<FOODS>>'
  - '(nothing (with|containing)|no) <<FOODS>> (in it )?(can|may|must|(is|are) (allowed|to)) (WORD )?(in|into|near|enter) (THE )?(house|home|kitchen)'
  - '(neither|none) of (WORD ){1,3}can (eat|have|tolerate|touch) <<FOODS>>'
  - 'can not (have|eat) anything (that|which) (WORD ){1,3}<<FOODS>>'
  - '<<FOODS>> (is|are) not allowed(?=CLOSE)'
  - '(under no circumstances|on no account|must never|must not|(is|are|am) not to|never ever) (WORD ){0,5}(given|give \w+|fed|feed \w+|served|have|eat) (THE )?(anything )?(with |containing )?<<FOODS>>'
  - '(is|are) forbidden (THE )?<<FOODS>>|<<FOODS>> (is|are) forbidden'
  - '(keep|keeps) <<FOODS>> (well |far )?away from WHO'
  - 'can not (be|go|come|get|sit) (WORD ){0,4}(near|around|as|to) <<FOODS>>'
  - '(have|has|got) (a |an )?(WORD )?(problems?|issues?|trouble) (with|eating) <<FOODS>>(?=CLOSE| and )(?! , (it|they) )'
  - '(doctor|doc|gp|allergist|dietitian|dietician|p(a)?ediatrician|specialist|nurse) (WORD ){1,3}(no more|no|not to (eat|have)|to avoid|avoid|off) <<FOODS>>'
  - 'can (eat|have) (anything|everything) (but|except|except for|apart from|other than) <<FOODS>>'
  - 'can (eat|have) FOODS (, )?(but |and )?not <<FOODS>>'
  - 'FOODS (is|are) (fine|ok|okay|safe) (, )?(but )?<<FOODS>> (is|are) not(?=CLOSE)'
  - 'neither (\w+ ){1,3}nor (\w+ ){1,3}can (eat|have|tolerate) <<FOODS>>'
  # The food comes first.
  - '(it is )?(?<!not )<<FOODS>> ((is|are) (what|the \w+( that)?) |that |which )?(i|he|she|we) ((am|is|are) (allergic|intolerant) to|reacts? to|can not (eat|have))(?=CLOSE)'
  - '(add|put|include|list|save|mark|note) <<FOODS>> (to|on|in|as|under) (\w+ ){0,3}ALLERGY'
  - '<<FOODS>> (is|are) (one of |among )?(my|his|her|our) (\w+ )?ALLERGY'
  - 'ALLERGY (is|are|includes?) (to )?<<FOODS>>'
  - '(tests?|tested|testing) (WORD ){0,3}positive (for|to) <<FOODS>>'
  - '(SYMPTOM|UNWELL) , it is (the )?<<FOODS>>(?=CLOSE)'
  - '(my|his|her|(son|daughter|wife|husband|partner) is) <<FOODS>> (problem|issue|situation)'
  - '<<FOODS>> [(] (allergic|allergy|intolerant|intolerance|anaphyla\w+) [)]'
  # The exception to a denial.
  - 'not (allergic|intolerant) to FOODS (, )?but WHO (am|is|are) to <<FOODS>>'
  - '(was|were) (not|never) (allergic|intolerant) to <<FOODS>> (WORD ){0,4}(, )?but (now )?WHO (am|is|are)( now)?(?=CLOSE)'
  - '(not|no longer) (allergic|intolerant) to FOODS (, )?(but )?(only|it is|it is only|rather) (to )?<<FOODS>>(?! (is|are))'
  - 'not (allergic|intolerant) to FOODS , <<FOODS>> (though|yes)'
  # A denial that is itself denied, or only wished for.
  - '(not|never) (yet )?(outgr\w+|(grew|grown|grow) out of|remove|delete|clear|cancel|drop|lost|lose) (WORD ){0,3}<<FOODS>> ALLERGY'
  - '(not|never) (remove|delete|take) <<FOODS>> (from|off) (WORD ){1,2}ALLERGY'
  - '(wish|if only|(never|not) (said|say|saying)) WHO (was|were|am|is) not (allergic|intolerant) to <<FOODS>>'
  - 'used to (be (fine|ok|okay) with|(be able to )?(eat|have)) <<FOODS>> (, )?but (not any more|no longer|not now|now (i|he|she) can not)'
