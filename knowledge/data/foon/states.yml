# The states in which a cook may already have a food.

# Each word that a cook says, and the states of verbs.yml that it covers.
said:
  cooked: [cooked, boiled, simmered, steamed, poached, baked, roasted, grilled, fried, seared,
    braised, stewed]
  leftover: [cooked, boiled, simmered, steamed, poached, baked, roasted, grilled, fried]
  boiled: [boiled, simmered, parboiled, blanched]
  hard-boiled: [boiled, simmered]
  steamed: [steamed]
  roasted: [roasted, baked]
  baked: [baked, roasted]
  grilled: [grilled]
  fried: [fried, browned]
  toasted: [toasted]
  melted: [melted]
  caramelised: [caramelised]
  caramelized: [caramelised]
  chopped: [chopped, diced, minced, cut, cubed, sliced]
  cut: [chopped, diced, minced, cut, cubed, sliced, halved, quartered]
  diced: [diced, cubed, chopped]
  sliced: [sliced]
  minced: [minced, chopped]
  grated: [grated, shredded]
  shredded: [shredded, grated]
  peeled: [peeled, skinned]
  crushed: [crushed]
  mashed: [mashed]
  pureed: [puréed]
  whipped: [whipped]
  beaten: [beaten, whisked]
  washed: [washed, rinsed]
  rinsed: [rinsed, washed]
  soaked: [soaked]
  thawed: [thawed]
  defrosted: [thawed]

# A recipe names these again to mean more of them.
staples: [food:water, food:salt, food:black_pepper, food:ice]
# A food that is cooked with only these is still that food: rice boiled in salted water.
incidental: [food:water, food:salt, food:black_pepper, food:ice, food:oil]
# Something that is made to order may also have these in it.
flavourings: [food:water, food:salt, food:black_pepper, food:oil, food:sugar, food:vanilla_extract,
  food:butter, food:milk]
