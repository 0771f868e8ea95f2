version: "3.1"

rules:
  - rule: Find recipes
    steps:
      - intent: find_recipe
      - action: action_find_recipe

  - rule: With nothing to refine, a wish starts a search
    condition:
      - slot_was_set:
          - has_request: null
          - obstacle: null
    steps:
      - intent: refine_request
      - action: action_find_recipe

  - rule: Show one of the recipes on offer
    steps:
      - intent: choose_recipe
      - action: action_choose_recipe
