version: "3.1"

rules:
  - rule: Find recipes
    steps:
      - intent: find_recipe
      - action: action_find_recipe

  - rule: Show one of the recipes on offer
    steps:
      - intent: choose_recipe
      - action: action_choose_recipe
