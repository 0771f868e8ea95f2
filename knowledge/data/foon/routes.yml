# Other ways to the state that a tool gives. The first that fits and needs no lacking tool is taken.
# `states` limits a route to those results. `only` lists the classes that every food must be of,
# water, salt and oil aside; `with` and `without` a class that some food, or none, is of; `after`
# states of which the food must have been in one. `how` names no food, as no allergy is checked.

blender:
  - needs: food processor
    without: [food:ice]
    how: use a food processor, in batches if there is much liquid; it will be a little less smooth
  - states: [puréed]
    after: [simmered, boiled, steamed, roasted, stewed]
    without: [food:nut, food:seed, food:meat]
    how: mash it thoroughly, then push it through a sieve

food processor:
  - with: [food:flour]
    how: work it in a bowl with your fingertips or a fork
  - states: [chopped, minced, sliced, grated, shredded]
    how: cut it finely by hand
  - needs: blender
    how: use a blender in short bursts, scraping down the sides
  - needs: mortar
    with: [food:herb, food:spice]
    without: [food:meat, food:fish]
    how: chop it finely, then pound it in a mortar

mixer:
  - states: [kneaded]
    how: knead by hand, for about twice as long
  - states: [whipped, whisked]
    how: use a balloon whisk and a large bowl, and allow three times as long
  - how: beat by hand with a wooden spoon or a whisk, and allow three times as long

oven:
  - needs: stove
    states: [toasted, roasted, baked]
    only: [food:nut, food:seed, food:spice]
    how: toast in a dry frying pan over medium heat, shaking often, for about 5 minutes
  - needs: stove
    states: [toasted, baked, grilled]
    only: [food:bread]
    how: brown on both sides in a frying pan over medium heat
  - needs: stove
    states: [roasted]
    only: [food:vegetable, food:herb, food:spice]
    how: >-
      cut into bite-sized pieces and cook in a wide covered pan over medium heat, turning often,
      until tender; then uncover to brown

grill:
  - needs: stove
    how: use a very hot griddle or heavy frying pan, and go by doneness and not by the time
  - needs: oven
    how: use the broiler, turning once, and go by doneness and not by the time

microwave:
  - needs: stove
    states: [melted, warmed, heated, softened]
    without: [food:flour, food:egg]
    how: warm it in a small pan over low heat, stirring

stove:
  - needs: microwave
    states: [melted, warmed]
    how: microwave it in bursts of 20 seconds, stirring between them

ice cream maker:
  - how: freeze in a shallow box for about 4 hours, beating it with a fork every 30 minutes
wok:
  - needs: stove
    how: use your widest frying pan, very hot, and cook in batches
steamer:
  - needs: stove
    how: set a metal colander over a pot of simmering water, and cover it
toaster:
  - needs: stove
    how: brown on both sides in a dry frying pan
rolling pin:
  - how: use a clean, straight-sided bottle
mortar:
  - how: chop finely, then crush under the base of a heavy pan
