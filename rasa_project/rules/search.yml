version: "3.1"

rules:
  - rule: Find recipes
    steps:
      - intent: find_recipe
      - action: action_find_recipe

  - rule: A wish refines the request in force
    steps:
      - intent: refine_request
      - action: action_refine_request

  - rule: Offer further recipes
    steps:
      - intent: more_results
      - action: action_more_results

  - rule: Search again
    condition:
      - slot_was_set:
          - move: again
    steps:
      - intent: refine_request
      - action: action_search_again

  - rule: Start over
    condition:
      - slot_was_set:
          - move: start_over
    steps:
      - intent: refine_request
      - action: action_start_over

  - rule: Let go of a wish
    condition:
      - slot_was_set:
          - move: release
    steps:
      - or:
          - intent: refine_request
          - intent: edit_profile
      - action: action_release

  - rule: Show one of the recipes on offer, or one by its title
    steps:
      - intent: choose_recipe
      - action: action_choose_recipe
