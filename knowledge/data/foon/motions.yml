# How the motions of a network are put into sentences (FOON paper, §III-A).

# The verb to write, where it is not the motion's own label.
verbs:
  pick-and-place: place
  put inside: put
  scoop and pour: spoon
  scoop and place: spoon
  cool down: cool
  cut off ends: trim
  cut off skin: skin
  cut with slits: score
  make slits: score
  cut in half: halve
  tuck ends: tuck in the ends of
  sit: rest
  grind and pour: grind
  grind and sprinkle: grind
  throw away: discard

# Motions with a source and a destination, and the word before a destination that is hollow
# and before one that is flat. In "scrape and pour" the last such word counts.
transfers:
  pour: [into, onto]
  add: [to, to]
  place: [in, "on"]
  pick-and-place: [in, "on"]
  put inside: [in, "on"]
  insert: [into, into]
  scoop: [into, onto]
  scrape: [into, onto]
  sprinkle: [into, over]
  spread: [in, "on"]
  spray: [into, onto]
  crack: [into, onto]
  squeeze: [into, over]
  grind: [into, over]
  sift: [into, over]
  drip: [into, onto]
  dip: [in, in]
  measure: [into, onto]
  strain: [into, onto]
  brush: [over, over]
  rub: [over, over]

# Motions done to a piece of equipment, and the word before a second piece.
handling:
  turn on:
  turn off:
  preheat:
  light:
  open:
  close:
  attach: to
  detach: from
  cover: with
  uncover:
  take out: of
  remove: from

# Motions that work on all that a vessel holds.
blending: [mix, stir, whisk, beat, blend, combine, shake, cook, simmer, boil, bake, fry, knead]

# A unit that only leads from one of these states to another tells a person nothing.
housekeeping_states: [clean, dirty, empty, wet, "off", off (ready), no attachments]
housekeeping_motions: [wash, wipe, rinse, throw away]

# States that are not said before a food's name.
silent_states: [whole, raw, uncracked, uncook, liquid, granulated, powder, ready, plain, complete,
  incomplete, remains, white, leaf, stem, sprig, stick, bar, block, bulb, bun, chunk, clove, cube,
  flake, loaf, paste, peppercorn, sheet, wedge, from faucet, over sink, over tray, mixed, creamy,
  ends removed, seed removed, stem removed, toothpick inserted, cut in pieces, cut in three,
  cut with slits, shaped as ball, spread out, juice, thick liquid, thick, unmelted, "on", in, contains, empty, clean, dirty]
spelling: {sauted: sautéed, hardboiled: hard-boiled, ring shaped: sliced}

# Equipment that takes "the" even when it is first named.
definite: [stove, hob, grill, table, surface, counter, faucet, tap, tongs, scissors, chopsticks,
  foil, aluminium foil, parchment, parchment paper, saran wrap, plastic wrap, lid, pot lid, pan lid,
  blender lid, blender cover, food processor lid]
