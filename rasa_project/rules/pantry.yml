version: "3.1"

rules:
  - rule: Edit the pantry
    steps:
      - intent: edit_pantry
      - action: action_edit_pantry

  - rule: Clear the pantry
    condition:
      - slot_was_set:
          - errand: clear
    steps:
      - intent: edit_pantry
      - action: action_clear_pantry

  - rule: Take what was cooked from the pantry
    condition:
      - slot_was_set:
          - errand: use_up
    steps:
      - intent: edit_pantry
      - action: action_use_up

  - rule: Yes to taking what was cooked from the pantry
    condition:
      - slot_was_set:
          - answering: use_up
    steps:
      - intent: affirm
      - action: action_accept_use_up

  - rule: No to taking what was cooked from the pantry
    condition:
      - slot_was_set:
          - answering: use_up
    steps:
      - intent: deny
      - action: action_decline_use_up

  - rule: Show the pantry
    steps:
      - intent: show_pantry
      - action: action_show_pantry

  - rule: Show the staples
    condition:
      - slot_was_set:
          - errand: staples
    steps:
      - intent: show_pantry
      - action: action_show_staples

  - rule: Cook from the pantry
    steps:
      - intent: cook_from_pantry
      - action: action_cook_from_pantry

  - rule: Cook one recipe from the pantry
    condition:
      - slot_was_set:
          - errand: named
    steps:
      - intent: cook_from_pantry
      - action: action_cook_named_from_pantry

  - rule: Follow up on what the pantry can make
    condition:
      - slot_was_set:
          - planning: pantry
          - move: null
          - obstacle: null
    steps:
      - or:
          - intent: more_results
          - intent: refine_request
      - action: action_cook_more_from_pantry
