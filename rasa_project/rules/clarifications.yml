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

  - rule: Ask about a food that is unknown or ambiguous
    condition:
      - slot_was_set:
          - obstacle: unknown_food
    steps:
      - or:
          - intent: find_recipe
          - intent: refine_request
          - intent: adapt_recipe
      - action: action_ask_about_unknown_food

  - rule: Yes or no to the question about a food
    condition:
      - slot_was_set:
          - answering: food
    steps:
      - or:
          - intent: affirm
          - intent: deny
      - action: action_answer_about_food

  - rule: One of the foods that were asked about
    condition:
      - slot_was_set:
          - move: pick
    steps:
      - intent: refine_request
      - action: action_answer_about_food

  - rule: Yes or no to dropping a wish
    condition:
      - slot_was_set:
          - answering: relax
    steps:
      - or:
          - intent: affirm
          - intent: deny
      - action: action_answer_about_relaxing

  - rule: Ask whether a recipe was meant
    condition:
      - slot_was_set:
          - move: guess_recipe
    steps:
      - intent: out_of_scope
      - action: action_guess

  - rule: Offer what may have been meant
    condition:
      - slot_was_set:
          - move: guess_move
    steps:
      - intent: out_of_scope
      - action: action_guess

  - rule: Yes, a recipe was meant
    condition:
      - slot_was_set:
          - answering: guess
    steps:
      - intent: affirm
      - action: action_accept_guess
