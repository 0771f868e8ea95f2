names: low-cholesterol
includes: [offal]
foods: >-
  egg, yolk, butter, ghee, cream, creme fraiche, mascarpone, lard, suet, bacon, sausage, pork belly, duck,
  goose, shrimp, prawn, squid, calamari, caviar, roe
dishes: mayonnaise, hollandaise, bearnaise
verbs: butter, buttered
kinds: >-
  egg white, flax|chia egg, coconut|soy|soya|oat|cashew|almond|plant cream, plant butter,
  cream of coconut, white of an|the egg, white of egg, flaxseed egg, vegetable suet, tempeh bacon
harmless: >-
  peanut|almond|cashew|nut|hazelnut|seed|sunflower|apple|cocoa|cacao|coconut butter,
  butter bean|lettuce|knife, cream of tartar|wheat|rice, cream sherry|soda|cracker,
  cream style corn, ice cream maker|machine|scoop, duck sauce, egg plant|beater, sausage shape,
  garden egg, cookie|pistachio butter, bread and butter pickle, full cream milk,
  marshmallow|chestnut cream
free: >-
  vegan, vegetarian, plant based, dairy|egg|cholesterol free, non dairy, nondairy, eggless, mock,
  veggie
covers:
  butter: margarine
