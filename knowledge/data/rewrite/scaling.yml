# Which numbers in a step grow with the recipe. The patterns are regular expressions.

# After an amount: it is the size of a vessel or of one portion.
fixed_before: |-
  [\s)]*(?:\([^)]*\)\s*)?(?:[\w-]+,? ){0,2}?(?:capacity|saucepan|pan|pot|dish|skillet|bowl|casserole|
  ramekin|mold|mould|jar|tin|oven|cooker|measure|scoop|ladle|glass|container|bundt|muffin|baker|
  can|bag|portion|ball|mound)(?:e?s)?\b|
  [^.;]{0,40}?\b(?:on|onto|into) each\b|
  [^,.;]{0,32}?\b(?:at a time|per|apiece|(?:in|into|on|onto|over|for|to|of|with|atop) each)\b|
  \)? each(?! (?:of )?\w+,? (?:and|\w+,) )
# Before an amount, in its clause: the same.
fixed_after: |-
  \b(?:each|every|per)\b[^,.;]*$|\b(?:top|fill|sprinkle) each\b[^.;]*$|\b(?:by|holds?|holding) (?:about |at least )?$
# A number of portions: "divide among 4 bowls", "shape into 12 balls".
portions: |-
  \b(?:(?:divide|shape|form|portion)\b[^.;]{0,40}?\b(?:into|among|between)|among|makes(?: about)?|serves)
  \s(?P<count>\d{1,3})\b(?![\s-]*(?:/|\d|x\b|by\b|inch|cm|"|to\b))
# A unit that stands for one of itself.
unnumbered: \bremaining (tablespoon|teaspoon|cup)\b(?! of each)
# After a food, the word that is counted in its place: "1 phyllo sheet".
piece: ' ((?:sheet|square|slice|round|wedge|piece|strip|half|halve|sprig)s?)\b'
