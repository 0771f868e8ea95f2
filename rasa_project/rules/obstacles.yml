version: "3.1"

rules:
  - rule: Refuse to cook with what is not food
    condition:
      - slot_was_set:
          - obstacle: not_food
    steps:
      - or:
          - intent: find_recipe
          - intent: refine_request
          - intent: adapt_recipe
          - intent: ask_substitute
          - intent: cook_from_pantry
      - action: action_refuse_non_food

  - rule: Ask about an unknown food before searching
    condition:
      - slot_was_set:
          - obstacle: unknown_food
    steps:
      - intent: find_recipe
      - action: action_ask_about_unknown_food

  - rule: Ask about an unknown food in a wish that starts a search
    condition:
      - slot_was_set:
          - has_request: null
          - obstacle: unknown_food
    steps:
      - intent: refine_request
      - action: action_ask_about_unknown_food

  - rule: Yes to the question about an unknown food
    steps:
      - action: action_ask_about_unknown_food
      - intent: affirm
      - action: action_accept_suggestion

  - rule: No to the question about an unknown food
    steps:
      - action: action_ask_about_unknown_food
      - intent: deny
      - action: action_decline_suggestion
