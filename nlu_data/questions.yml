version: "3.1"

nlu:
  - intent: ask_ingredients
    examples: |
      - what do I need?
      - what are the ingredients
      - what's in a carbonara
      - list the ingredients
      - what goes into it
      - which ingredients do I need for pancakes
      - read me the ingredient list
      - what is hummus made of
      - what do I need for this step
      - tell me what goes in the sauce
      - what ingredients are in guacamole
      - what should I get out of the cupboard

  - intent: ask_amount
    examples: |
      - how much flour?
      - how many eggs do I need
      - how much of that
      - what quantity of sugar
      - how much salt goes in
      - how many onions was it
      - ok how much butter do i add
      - what amount of milk
      - how many cups of rice does it take
      - how much?
      - remind me how much oil
      - how many cloves of garlic

  - intent: ask_substitute
    examples: |
      - what can I use instead of buttermilk
      - I have no eggs, what else works
      - substitute for sour cream
      - can I use oil in place of butter?
      - is there an alternative to fish sauce
      - what replaces baking powder
      - would lime work instead of lemon
      - I'm out of cumin, what can I swap in
      - good replacement for parmesan
      - can margarine stand in for butter
      - what if I don't have any shallots
      - is it ok to sub honey for sugar

  - intent: ask_time
    examples: |
      - how long?
      - how long do I cook a steak
      - how many minutes in the oven
      - how long does it take to make
      - for how long should it simmer
      - when will it be done
      - what's the cooking time for rice
      - how long to boil an egg
      - how much time does the dough need to rise
      - how long do i bake it
      - total time for this recipe?
      - how long should a chicken roast

  - intent: ask_temperature
    examples: |
      - what temperature?
      - how hot should the oven be
      - what do I preheat to
      - what heat should the pan be on
      - how many degrees
      - what temp do i bake it at
      - high or low heat?
      - which gas mark
      - what should the oven be set to
      - how hot does the oil need to be
      - what temperature for roasting potatoes
      - oven setting?

  - intent: ask_equipment
    examples: |
      - which pan?
      - what size tin do I need
      - do I need a blender
      - what equipment does it take
      - what tools do I need
      - which bowl should I use
      - what should I mix it with, a whisk?
      - can I do it in a wok
      - how big a pot
      - what kind of baking dish
      - do i need a mixer for this
      - what utensils will I need

  - intent: ask_nutrition
    examples: |
      - how many calories
      - how much protein is in it
      - is this healthy
      - nutrition facts please
      - calories in a banana
      - how much fat per serving
      - what's the nutritional value of rice
      - how many carbs does pizza have
      - is it high in sodium
      - nutritional information for lasagne
      - how many calories are in an omelette
      - how much fibre does this have

  - intent: convert_units
    examples: |
      - how many grams in an ounce
      - convert 2 cups to ml
      - what is 350 F in celsius
      - how many teaspoons make a tablespoon
      - what's that in metric
      - 200 g of flour in cups
      - 3 tbsp in millilitres
      - how many cups are in a quart
      - pounds to kilos
      - give me that in ounces
      - what is half a pint in ml
      - how do I convert tablespoons to cups
