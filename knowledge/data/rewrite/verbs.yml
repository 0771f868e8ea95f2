# Foods as verbs. The first way fits whose `word` is the verb and whose `then` follows it; `put`
# takes the place of both. `drop` goes too if it stands before. <new> is the food that comes in.

still_holds: {oil: [oil], salt: [salt], pepper: [spice], butter: [butter], sugar: [sugar]}

ways:
  - {word: butter|oil, then: '( (?:(?:<determiner>|1|sides?|cut|slices?|top) )*(?:<food>|toasts?\b|slices?\b)(?: <shape>| sheets?| tops)?| again)', put: 'brush\1 with <new>'}
  - {word: butter|oil, put: grease}
  - {word: buttered, then: ' (?=<food>|toast\b|noodles\b)', put: "", drop: '(?:\w+ly |well[- ])'}
  - {word: buttered, then: '(?= sides?\b)', put: coated}
  - {word: buttered|oiled, put: greased}
  - {word: buttering|oiling, put: greasing}
  - {word: flour|sugar, then: '( [^.;]*?\b<vessel>\b(?: with [^.;,]*? sides)?)', put: 'dust\1 with <new>'}
  - {word: flour|sugar, then: '( it| them| lightly|(?=[.,;]))', put: 'dust\1 with <new>'}
  - {word: flour|sugar, then: '( [^.;,]+?)(?= and |[.;,])', put: 'dust\1 with <new>'}
  - {word: flouring, then: '( [^.;,]*?\b<vessel>\b)?', put: 'dusting\1 with <new>'}
  - {word: floured|sugared, then: ' ((?:[\w/-]+ ){0,4}?<vessel>\b(?: <vessel>\b)?)', put: '\1 dusted with <new>', drop: '(?:\w+ly |well[- ]|and )'}
  - {word: floured|sugared, put: dusted}
  - {word: salt|pepper, then: ' and <other>', put: season}
  - {word: salt|pepper, then: '(?= (?:the|it|them|to)\b)', put: season}
  - {word: \w+ed, then: ',? ?', put: "", drop: '(?:\w+ly |well[- ])'}
