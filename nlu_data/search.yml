version: "3.1"

nlu:
  - intent: find_recipe
    examples: |
      - gluten-free pasta with courgettes
      - what should I cook tonight?
      - how do I make ratatouille
      - I'd like a Thai soup with prawns but no coconut
      - give me a recipe for banana bread
      - something vegetarian with lentils, under 30 minutes
      - a cocktail with gin and lime
      - can you suggest a dessert without nuts
      - I want a main course with beef and carrots. I can't stand olives.
      - chicken curry
      - any ideas for a low-cholesterol salad in season?
      - i need a side dish that goes with fish, nothing with dairy
      - cook me an Italian starter with tomatoes, neither garlic nor onion
      - +dish:soup ingredient:leek !ingredient:cream
      - I follow a gout diet and would like a cake with plums
      - breakfast with eggs and spinach
      - find me a vegan stew
      - rice with mushrooms and peas

  - intent: refine_request
    examples: |
      - without onions
      - something quicker
      - actually mushrooms are fine
      - no cheese though
      - and with spinach too
      - less spicy ones please
      - same but with rice
      - forget the time limit
      - not those, I don't want fish after all
      - only the vegetarian ones
      - start over
      - drop the celery from the search

  - intent: more_results
    examples: |
      - more
      - show me more
      - any others?
      - what else have you got
      - more recipes please
      - none of these, give me different ones
      - other options
      - are there more like that
      - next five
      - I don't fancy any of those
      - keep looking
      - got any other suggestions

  - intent: choose_recipe
    examples: |
      - the second one
      - number 3
      - Show me number 1
      - 2
      - I'll take the first
      - the last one please
      - open the fourth recipe
      - the one with leek
      - let's go with the third
      - that first one sounds good
      - show me number 5
      - option two
