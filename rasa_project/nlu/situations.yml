# How the state of a conversation bears on what a message means. Every entry whose `when` holds
# applies, unless the message has a word of `unless_said`. `means` hands one intent's probability
# to another; `odds` then multiplies it.

# A false alarm costs a line of text; a missed one, or a cooking time for spoiled food, costs more.
- when: {}
  odds: { emergency: 2, ask_storage: 1.5 }

# With nothing in hand, there is nothing to follow up.
- when: { has_request: false, has_recipe: false, cooking: false }
  means: { refine_request: find_recipe }
  odds:
    more_results: 0.3
    choose_recipe: 0.5
    adapt_recipe: 0.5
    check_recipe: 0.5
    scale_recipe: 0.3
    explain: 0.5
    next_step: 0.3
    previous_step: 0.3
    ask_amount: 0.5
    rate_recipe: 0.5

# The ontology knows names that the classifier has never seen. `only_names` is not a slot: it holds
# for a message such as "fattoush" or "kale".
- when: { only_names: true, has_recipe: false }
  means: { out_of_scope: find_recipe }
  odds: { find_recipe: 5 }

# A list is on offer and none of it is open, so "next" turns the page.
- when: { has_request: true, has_recipe: false, cooking: false }
  unless_said: [step, steps, instruction, instructions]
  means: { next_step: more_results }

# The talk is about the open recipe, unless it is clearly not.
- when: { has_recipe: true }
  odds:
    ask_ingredients: 2
    find_recipe: 0.5
    cook_from_pantry: 0.5
    out_of_scope: 0.5

- when: { cooking: true }
  odds:
    next_step: 2
    emergency: 1.5
    choose_recipe: 0.2
    refine_request: 0.3
    find_recipe: 0.4
    cook_from_pantry: 0.3
    edit_pantry: 0.4
    ask_storage: 0.7
    plan_menu: 0.3
    plan_week: 0.3
    out_of_scope: 0.5

# At the stove, "what else?" and "more" ask for more of this recipe.
- when: { cooking: true }
  unless_said:
    [find, search, recipes, results, suggestion, suggestions, option, options, ideas, dishes]
  means: { more_results: next_step }

# "Ok" answers a question if one was asked, and otherwise says that the step is done.
- when: { cooking: true, asking: false }
  means: { affirm: next_step }

- when: { asking: true }
  odds: { affirm: 2, deny: 2 }
