# What goes wrong at the stove, how it is said, and the usual remedy. No remedy brings in a food
# other than water or the recipe's own, since any might be one to avoid.
sticking:
  said: sticking|stuck to|sticks to|catching on
  do: Lower the heat. Meat and fish let go by themselves once they have browned, so wait a minute; otherwise add a splash of water and scrape the pan.
burnt:
  said: (?:is|are|it.s|they.re) (?:starting to catch|catching)|(?:i|i've|ive|we) (?:\w+ )?burn(?:t|ed) (?:the|it|them)|(?:it|it's|its|they|they're|theyre|bottom|top|edges?) (?:\w+ ){0,2}(?:burning|burnt|burned|scorched)|the \w+ (?:is|are|has|have|got) (?:\w+ )?(?:burning|burnt|burned|scorched)|(?:gone|going|getting) (?:a bit |too |very )?(?:dark|black)|browning too (?:fast|quickly|much)
  do: Take it off the heat, or in the oven cover it and lower the heat. Move what is not burnt to a clean pan without scraping. If it tastes bitter, start that part again.
thick:
  said: too (?:thick|stiff|dry)|(?:really|very|so) thick|drying out
  do: Work in water or more of the recipe's own liquid, a spoonful at a time.
thin:
  said: too (?:thin|runny|watery|wet|liquidy?)|(?:really|very|so|still|bit|looks?) (?:runny|watery)|(?:won.?t|not|isn.?t) thicken\w*
  do: Simmer a sauce or a soup without a lid; most also thicken as they cool. Let a batter stand for ten minutes before you judge it.
sticky:
  said: (?:too|really|very|so) sticky
  do: Let the dough rest for ten minutes, in the fridge if it is rich, and handle it with damp hands. Only then add more of the recipe's own dry ingredients, a spoonful at a time.
curdled:
  said: curdl(?:ed|ing)|(?:has|it's|its|sauce|cream) (?:split|separated)
  do: Take it off the heat and whisk in a spoonful of cold water, or blend it. A cake batter that looks curdled usually comes together with the dry ingredients.
lumpy:
  said: lumpy|(?:got|has|are|of) lumps
  do: Whisk it hard off the heat, or pass it through a sieve.
salty:
  said: (?:it's|its|is|tastes?|bit|way|now) too salty|(?:added|put in|put|used) too much salt|over-?salted
  do: Salt cannot be taken out, so dilute it with water or more of the unsalted ingredients, and add no more.
underdone:
  said: |-
    still (?:raw|pink|hard|crunchy|tough|liquid|gooey)|(?:not|isn.?t|aren.?t) cooked(?: through| yet)?|undercooked|raw in the
  do: Give it longer, and check every few minutes; a recipe's time is only a guide. Cover it if the outside is browning too fast.
boiling_over:
  said: boil(?:ing|ed) over
  do: Lift the pan off the heat and take off the lid, then go on at a lower heat.
bland:
  said: (?:tastes|it's|its|it is) (?:\w+ ){0,2}(?:bland|flat|of nothing)
  do: Add more of the recipe's own seasoning a little at a time, tasting as you go. Simmering without a lid concentrates the flavour.
pale:
  said: (?:not|isn.?t|aren.?t|won.?t) (?:brown(?:ing)?|crisp(?:ing)?|(?:getting|going|go) (?:brown|golden|crispy))
  do: Raise the heat, leave room between the pieces and move them less. Food browns only once its water has cooked off.
