# Words by which a person picks one of a numbered list.
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
cardinals: [one, two, three, four, five, six, seven, eight, nine, ten]
last: [last, final, bottom]
# A number after one of these is a place in the list, not an amount.
labels: [number, option, recipe, choice, "no.", nr, "#"]
# A message of these words and a place says nothing else.
fillers: [show, me, the, one, open, please, pls, ok, okay, see, view, pick, take, choose, "i'll", recipe, option,
  "let's", lets, do, try, maybe, then, thanks, um, hmm, ill, pull, bring, up, whichever, is, comes]

# Places only before "one"; -1 is the last.
ends: {top: 1, bottom: -1}
