names: pork, pork-free
foods: >-
  pork, pig, hog, boar, bacon, ham, gammon, lard, lardo, lardon, pancetta, guanciale, prosciutto,
  jamon, serrano ham, salami, pepperoni, chorizo, soppressata, sopressata, capicola, coppa,
  mortadella, andouille, kielbasa, bratwurst, linguica, nduja, fatback, chicharron, sparerib,
  spare rib, baby back rib, black pudding, sausage, tasso, spam, char siu, bologna, gelatin,
  gelatine
dishes: speck
kinds: >-
  turkey|chicken|beef|lamb|duck|venison|soy|merguez|seafood|tempeh bacon|ham|sausage|salami|pepperoni,
  turkey|chicken|beef|soy chorizo|kielbasa|andouille, turkey|chicken italian|breakfast sausage,
  chicken apple sausage, beef|fish|agar gelatin, beef|turkey bologna
harmless: sausage shape|casing|stuffer, into a sausage, like a sausage, speck of, hot pepperoncini
free: vegan, vegetarian, veggie, pork|meat free, meatless, plant based, halal, mock
