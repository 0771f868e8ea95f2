version: "3.1"

nlu:
  - intent: edit_profile
    examples: |
      - I'm allergic to peanuts
      - my son can't have nuts
      - we are vegetarian
      - I'm not allergic to eggs any more
      - remember that I hate coriander
      - my wife is coeliac
      - there are four of us at home
      - I prefer metric units
      - I have gout
      - Sam is lactose intolerant
      - forget everything about me
      - I live in the UK

  - intent: show_profile
    examples: |
      - what do you know about me
      - show my profile
      - what are my allergies
      - which diets have you saved
      - who is in my household
      - list our restrictions
      - what have I told you about my family
      - show my settings
      - what can't my son eat
      - export my data
      - which dislikes do you remember
      - my preferences

  - intent: edit_pantry
    examples: |
      - add rice to my pantry
      - I bought eggs and milk
      - we've used up the flour
      - remove butter from the pantry
      - put tomatoes in my fridge list
      - I have onions, garlic and pasta at home
      - clear my pantry
      - the spinach goes off tomorrow
      - we finished the cheese
      - I just got two kilos of potatoes
      - note that I have olive oil in stock
      - update my pantry with lentils

  - intent: show_pantry
    examples: |
      - what's in my pantry
      - show the pantry
      - what do I have at home
      - what's in the fridge
      - do I have any eggs
      - list my stock
      - what have we got in the cupboard
      - is there rice in my pantry
      - what is about to expire
      - pantry
      - which foods do I have left
      - check my fridge contents

  - intent: cook_from_pantry
    examples: |
      - what can I make with what I have
      - cook something from my pantry
      - use up what's in the fridge
      - dinner without going shopping
      - what can I cook from my cupboard
      - I only have eggs, rice and peas, what can I make
      - recipes from my leftovers
      - something with only what's at home
      - help me empty the fridge
      - what can be made from my stock
      - a meal from the things I've already got
      - use what is about to go off

  - intent: rate_recipe
    examples: |
      - five stars
      - that was delicious
      - I didn't like that recipe
      - rate it 3 out of 5
      - save this to my favourites
      - we loved that dish
      - never suggest this one again
      - give it four stars
      - it turned out bland
      - mark it as a favourite
      - that recipe was awful
      - save this recipe
