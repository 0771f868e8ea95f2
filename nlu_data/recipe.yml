version: "3.1"

nlu:
  - intent: adapt_recipe
    examples: |
      - make it vegan
      - use yogurt instead
      - can you make this one dairy-free
      - swap the butter for oil
      - leave the nuts out of this recipe
      - replace the beef with lentils
      - adapt it for a gout diet
      - make the lasagne gluten-free
      - I'd rather use honey in it
      - undo that change
      - do this one without eggs
      - change the cream to coconut milk

  - intent: check_recipe
    examples: |
      - does it have nuts?
      - can Sam eat this
      - is this vegan
      - is that gluten-free?
      - is there any dairy in it
      - is it safe for my son
      - which allergens does this contain
      - would this be ok for a vegetarian
      - does this one contain egg
      - is it alright with a sesame allergy
      - any alcohol in that?
      - can everyone at home eat it

  - intent: explain
    examples: |
      - why did you change that?
      - what did you change
      - show me the original
      - why this recipe
      - where does this recipe come from
      - why did you swap the butter
      - explain the changes
      - how is it different from the source
      - what does fold mean?
      - what do you mean by blanch
      - why was the cheese taken out
      - what is deglazing

  - intent: scale_recipe
    examples: |
      - for six
      - make it for 2 people
      - double it
      - halve the recipe
      - scale it to 8 servings
      - there will be ten of us
      - just one portion
      - can you triple the amounts
      - adjust it for four
      - I need it to serve 12
      - half as much please
      - change the servings to three
