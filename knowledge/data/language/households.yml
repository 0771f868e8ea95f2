# Which seasonal calendar and hemisphere serve a place, and the units that a word stands for.
regions:
  uk north: [uk, u k, united kingdom, britain, great britain, england, scotland, wales, ireland, northern ireland]
  us north: [us, usa, u s, united states, states, america, north america, canada]
  europe north: [europe, austria, belgium, czechia, denmark, finland, france, germany, greece, hungary, italy,
    netherlands, holland, norway, poland, portugal, romania, spain, sweden, switzerland, northern hemisphere]
  europe south: [australia, new zealand, south africa, argentina, chile, uruguay, southern hemisphere]
units:
  metric: [metric, grams, celsius]
  us: [imperial, us, american, cups, ounces, fahrenheit]
counts: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
# The relations that each of these words for several people takes in.
groups:
  children: [son, daughter, child]
  child: [son, daughter]
  parents: [mother, father]
  partner: [wife, husband, girlfriend, boyfriend]
several: [children, parents]
