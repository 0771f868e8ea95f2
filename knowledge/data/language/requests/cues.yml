# Words that say how the foods after them, or before them, are meant. The longest phrase wins.

# Before the foods.
want: >-
  want, wants, wanted, would like, would love, would prefer, like, likes, love, loves, adore, enjoy,
  enjoys, prefer, prefers, need, needs, fancy (a|an|some|something), i fancy, crave, craving,
  feel like, in the mood for, looking for, give me, show me, find, suggest, recommend, get me,
  (how|what) about, can (i|we) (have|get|eat), could (i|we) (have|get), do you have, have you got, got any,
  something, anything, ideas, idea, cook, prepare, bake, make, making, cooking, let is have,
  what, which, why not, surprise me (with|), would rather (have|eat|use|), (will|would) have, only eats, only eat, only, how,
  nothing (better than|beats|like a), can not (stop thinking (about|of)|resist|beat|go wrong with), would not
  (mind|say no to), (is|are) not there, (have|has) never (had|eaten|tasted), never had, not know what to do with,
  miss
with: >-
  with, using, use, uses, use up, containing, contains, contain, including, include, includes,
  featuring, has, have, got, add, extra, more, lots of, plenty of, plus, made (of|from|with), keep,
  (a lot|loads|full) of, based on, leftover, (do not|never) (forget|skip|leave out), (not|without) (skipping|omitting),
  (can not|could not) (live|do|go) without, not without, nothing but, not only, can not get enough,
  (not|never) (want to|like to|) waste, get rid of (my|our|some|these|this) (extra|leftover|old|spare|excess),
  (need|have|trying|want) to get rid of (my|our|some), can not have enough,
  stuffed with, (chuck|bung|throw|toss) in
make: >-
  how (do|can|would|should) (i|you|we|one) (make|cook|prepare|bake|mix), how to (make|cook|prepare|bake|mix),
  (recipe|recipes|instructions|directions) for, (teach me|learn) to (make|cook|bake), what is in (a|an)
"no": no, zero, non, 0
avoid: >-
  without, not, never, nothing, neither, none, minus, sans, avoid, avoids, avoiding, exclude,
  excluding, skip, skips, skipping, omit, omits, omitting, (leaves|leaving) out,
  (does|doing) without, hold the, (leave|take|cut|keep) out, leave off, remove, drop the, lose the,
  ditch, get rid of, (anything|everything|something|whatever) (else|) (but|except|other than|besides|apart from),
  instead of, in place of, rather than, rather not, rather not (have|eat|use), replace, swap, swap out, switch out, (substitute|replacement|sub) for,
  alternative to, (not|never) (want|wants|need|fancy|feel like|feeling|use|using|add|put|include|contain|containing|make|cook),
  not (want|wants) (anything|something|to make|to cook|to use|to have|to eat), no more, not in the mood for,
  (does|should|must|that do|which do|to) not have, not (made|cooked) (with|of|from), nothing (with|containing),
  (sick|tired|bored|fed up|had enough) (of|with), (stay|staying|keep|steer) (away from|clear of|off),
  (cut|cutting) (out|down on|back on), (easy|light) on the, less, not (give|show|suggest) me,
  (would|prefer to) not (have|eat|like|want), prefer not to (have|eat|use), not looking for,
  never give (me|him|her|us), not (ok|okay|alright|safe) with
lack: >-
  (am|are|is|ran|run|running|fresh) out of, (have|has) run out of, out of, (do|did) not have, (have|has) not got, have no,
  has no, got no, (not|never) got, have not any, not own, can not (find|get|buy|afford), (am|are) missing, used up,
  (nobody|no one|none of us|neither of us) (here|) (has|have),
  (forgot|forgotten) to (buy|get|pick up), (did|could) not (buy|get|find), (am|are) (short|low) on, (store|shop) (was|is) out
  of
dislike: >-
  hate, hates, dislike, dislikes, detest, detests, loathe, loathes, despise, despises,
  (not|never) (like|likes|liked|enjoy|love|care for|keen on|fond of|into|big on|crazy about),
  (not|no) (a|much of a|the|) (big|huge|biggest|) (fan|fans|lover) of, can not (stand|bear|abide|stomach),
  (not|never) (eat|eats|eating|touch|touches|drink|drinks|do), not (eat|drink) or (eat|drink|use|cook with), (refuse|refuses) to eat,
  will not go near, (gave|given|giving) up, stopped eating, no longer (eat|eats|like|likes), (eat|eats) no,
  (refuse|refuses), not (a|much of a) (big|huge|) (fan|lover), (picky|fussy) about
forbid: >-
  (nothing|none|no recipe|no recipes|not anything|not one) (that|which) (calls|call|asks|ask) for,
  (not|never) (call|calls|called|calling) for, nothing calling for, (that|which) never had,
  (nothing|no recipes) (that|which|) (originally|normally) (has|had|have|uses|contains|with)
allergy: >-
  (allergic|allergy|allergies|intolerant|intolerance|intolerances|sensitive|sensitised|sensitized|sensitivity|hypersensitive|anaphylactic|anaphylaxis) (to|of|for|from|with|against|towards),
  (can not|could not|must not|may not|unable to|not able to|not allowed to|not supposed to|can never|never been able to|can no longer|must never) (have|eat|take|drink|tolerate|digest|handle|do|consume|touch|be near|go near|be around),
  (am|is|are) not allowed, should not eat, (i|he|she|we) should not have, (must|have to|has to|need to|needs to|told to|told me to) (avoid|exclude|eliminate|stay away from|stay off|cut out|steer clear of|stay clear of|keep away from),
  (react|reacts|reacted|reaction|reactions) (to|from|after), (reaction|reactions) with, allergic (reaction|reactions) (to|from|after),
  (keep|keeps|kept) (him|her|them|me) (off|away from), no can (eat|have), oral allergy syndrome (with|to|from|), can not cope with, not (do well with|tolerate|get on with), (epipen|epi pen|auto injector) (for|because of),
  (hives|rash|swelling|anaphylactic shock|sick|ill) (from|after|if i eat|when i eat|if he eats|if she eats|when he eats|when she eats),
  (swell|swells|swells up|swell up|closes|closes up) (from|after|if i eat|when i eat|if he eats|if she eats|when he eats|when she eats),
  (nobody|no one|none of us|neither of us) (here|at home|in the house|in my family|in our house|) can (eat|have),
  (allergen|allergens) :, not only (allergic|intolerant|sensitive) to, tested positive for, (trouble|problems|difficulty) digesting,
  (is|are|am) not allowed (to eat|to have|any|), (no|zero) tolerance (for|to), (deadly|lethal) (allergy|reaction) to
cleared: >-
  not an allergy,
  (not|no longer|never been|never was) (allergic|intolerant|sensitive) (to|), (no|have no|has no|not have an|not have any|not have a|no longer have an) (known|food|) (allergy|allergies|intolerance) (to|),
  (not|never) (react|reacts|reacted) to, (have|has|) never had (a|an allergic|any) reaction to, (outgrew|outgrown|grew out of|grown out of), used to be (allergic|intolerant) to,
  (nobody|no one|none of us|neither of us) (here|at home|in the house|in the family|in my family|in our family|in our house|) (is|are) allergic to
fine: >-
  not mind, (fine|ok|okay|good|happy|alright) with, no (problem|problems|issue|issues) with,
  (i|we|he|she|they) can (eat|have), can (eat|have), not (hate|dislike), nothing against,
  not (have|need) to be, need not be, no need to (avoid|be), not care (about|if), no longer, used to be,
  stopped being
substitute: substitute, sub, sub in
than: than
except: except, except for, apart from, other than, besides, aside from, bar the, save for, unless it is, with the exception of

# After the foods.
free: free
free_of: free (of|from), safe from
allergy_after: >-
  allergy, allergies, allergic, intolerant, intolerance, intolerances, sensitivity, sensitive,
  anaphylaxis, anaphylactic,
  (make|makes|made) (me|him|her|us|them|my son|my daughter|my wife|my husband|my kid) (sick|ill|vomit|throw up|itch|itchy|swell|swell up|break out|wheeze|bloated|unwell),
  (give|gives|gave) (me|him|her|us|them|my son|my daughter|my wife|my husband|my kid) (a|an|bad|) (hives|rash|reaction|allergic reaction|anaphylaxis|migraines|migraine|cramps|diarrhea|diarrhoea|eczema|stomach ache),
  (will|would|could|can|might) kill (me|him|her|them|us|my), not agree with, (upset|upsets) (my|his|her) stomach,
  (make|makes) (my|his|her) (throat|lips|tongue|face|mouth), (send|sends|put|puts) (me|him|her) (to|in|into) (the|) (hospital|er|anaphylactic shock),
  (is|are) (dangerous|deadly|unsafe|not safe|life threatening|off limits)
dislike_after: >-
  (is|are) (gross|disgusting|horrible|awful|vile|nasty|yuck|not my thing|not for me), yuck, hater,
  (gross|grosses) me out, i (went|have gone) off (it|them), (make|makes) me (gag|retch), i (hate|dislike|can not stand|do not like) (it|them|those|that)
avoid_after: >-
  (is|are) (out|a no|a no go|banned|not ok|not okay|not an option|broken|gone|off), excluded,
  ? no (thanks|thank you|way), (has|have) (run out|gone off), ran out, not working, broke, (should|must) be (avoided|left out),
  (is|are) a (big|hard|definite|firm) no
fine_after: >-
  (is|are) (fine|ok|okay|alright|allowed|safe|no problem|not a problem|not an issue), ok now, fine now
cleared_after: (allergy|intolerance) (is gone|has gone|went away|is over|was a mistake|was wrong|is no more)

# Between them.
and: and, as well as, along with, together with
or: or, nor, /, and / or
comma: ",|:|(|)"
but: >-
  but, however, though, although, yet, so, because, since, if, when, while, whereas, then, who, where,
  not (sure|know|decide|think of|wait|matter|bother|fussy|picky|fussed|care), no (idea|clue|thanks|thank you|worries|problem|preference|rush|hurry|matter),
  can not take (the|any chances|chances|any risks|risks), until, never mind, not know (what|how), never (made|tried|cooked), not (made|tried|had),
  not (want|have) to (spend|go|wash|buy|leave|pay), not (afford|believe),
  not (leave|make|keep) (me|us|you), (if|when|whenever|after|time) (i|we|he|she|they) (drink|drinks)
stop: ".|!|?|;"
for: for, to go with, to serve with, (goes|go|pairs) (well|) with, alongside
exact: >-
  as written, as is, as it is written, unchanged, unmodified, unadapted, (no|without|without any) (substitutions|substitution|substitutes|swaps|changes|modifications|subs|adaptations|substituting|adapting),
  (do not|never) (substitute|change|swap|adapt|modify) (anything|it|things|the recipe)
pronoun: it, them, those, these, that, this
