# The things that one message may ask for in turn: "halve it and give it to me in cups".
# Each pattern is matched at the start of a clause. A line break in one stands for nothing.

# Before a new request, this only takes back the topic: it cancels no timer and no change.
dismissal: |-
  \W*((oh|ok|okay|no|nah|actually|wait|hmm+|sorry|right)\W+)*
  ((scrap|scratch|forget|cancel|ignore) (that|it|this)|never ?mind( that)?|nvm)\b[\s,.;:!–—-]+

# Words that only stress a "not", and would cut it off from its verb: "don't, whatever you do, give".
stress: |-
  (?:(?<=not)|(?<=n['’]t)|(?<=never)|(?<=dont)|(?<=cant))\s*[,(–—-]+\s*
  ((and )?(i )?repeat,?( (do |must |can ?)?(not|never))?|(and )?i (do |really )?mean (this|that|it|not|never)
  |whatever (you do|happens)|(under|in) any circumstances?|on any account|for any reason|no matter what
  |ever|at all|sadly|unfortunately|alas|annoyingly|please|for (the love of \w+|\w+(['’]s)? sake))
  \s*[,)–—-]+(?=\s*(ever )?(have|eat|drink|touch|go|give|serve|feed|use|put|add|include|suggest|be|do|tolerate)\b)

joint: '[,.;]? (and then|and|then|also) |[,.;] '
lead: |-
  ((oh|ok|okay|right|great|yes|actually|now|please|also|just|so|then|let'?s|(can|could|would) (you|we|i))[, ]+)*

# The first that matches names the task. `then` lists those that may follow it as tasks of their
# own; anything else that follows is read with it, as "find a cake and make it vegan" is.
tasks:
  timer:
    said: |-
      (set|start|put|stick|whack|pop|give me|cancel|stop|scrap|kill|pause|resume|reset)( [\w'-]+){0,5} (timer|alarm)s?\b
      |(cancel|stop|scrap|kill|pause) (it|that|the \w+ one)\W*$
    then: [search, open, cook, next, shop, question]
  shop:
    said: (add|put|stick|pop|bung)( [\w'-]+){1,8} (on|to|onto) (my|the|our) (shopping |grocery )?list\b
    then: [timer, search, open, scale, cook, next, save]
  open:
    said: |-
      ((open|show me|go with|i'?ll (have|take)) ([1-5]|the (first|second|third|fourth|fifth|last)( one)?)
      |the (first|second|third|fourth|fifth)|(th(e|at) )?(first|second|third|fourth|fifth) one
      |((open|show me|go with) )?number [1-5])
      ( please)?\s*($|[,.;]|and\b|then\b)
    then: [scale, convert, cook, save, shop, timer, question]
  convert:
    said: |-
      ((give|show|put|convert|have|get)( me)? (it|that|this|everything|the amounts)( to me)?|switch|convert) (in|to|into)
       (cups|grams|metric|ounces|imperial|us units)\b
    then: [cook, timer]
  scale:
    said: |-
      (double|halve|triple|treble|quadruple) (it|that|this|everything|the (recipe|amounts|quantities))\b
      |(times|x) ?(\d|two|three|four)\b|make enough for\b|for (\d+|two|three|four|five|six|eight|ten)( people)?( please)?\W*$
      |scale (it|that|this)\b|make (it|that|this) ((for|serve|feed|stretch to) (\d+|two|three|four|five|six|eight|ten)\b|(half|twice|double) (the|as)\b)
    then: [convert, change, cook, save, shop, timer, question]
  cook:
    said: (cook (it|this|that)|start cooking|(talk|walk) me through it)( now| please)?\s*($|[,.;]|and\b|then\b)
    then: [timer]
  next:
    said: ((tell|give|read|show) me |go (on )?to |on to )?(what'?s |what is |the )?next( step| bit)?\s*($|[,.;?]|and\b|then\b)
    then: [timer, question]
  save:
    said: (save (it|that|this)( one| recipe)?|(add|put|stick|pop) (it|that|this) (to|in) my recipes)\s*($|[,.;]|and\b|then\b)
    then: [cook, shop, search, timer]
  change:
    said: make (it|this|that) (?!\d)[\w-]+|(swap|replace|leave out|take out|skip|omit) the |(no|without) (?!wait|thanks|thank)\w+( \w+)?( please)?\s*($|[,.;]|and\b)
    then: [scale, convert, cook, save]
  search:
    said: |-
      ((find|show|give|get|suggest)( me| us)?|i( want|'?d like| fancy| need)|(how|what) about)
       (an?|some|something)\b(?! (sec|second|minute|moment|tick)\b)
      |what (can|could|should) (i|we) (make|cook)\b
    then: [timer, open]
  # Only after "and": in "next. How much stock?", the first word is no more than a nod.
  question:
    said: (tell me )?(how (long|much|many|hot)|what (temp\w*|size|pan|tin))\b
    then: []
