version: "3.1"

rules:
  - rule: Adapt a recipe
    steps:
      - intent: adapt_recipe
      - action: action_adapt_recipe

  - rule: Undo
    condition:
      - slot_was_set:
          - move: undo
    steps:
      - intent: adapt_recipe
      - action: action_undo

  - rule: Show the original
    condition:
      - slot_was_set:
          - move: original
    steps:
      - intent: adapt_recipe
      - action: action_show_original

  - rule: Explain the changes
    condition:
      - slot_was_set:
          - move: why
    steps:
      - intent: explain
      - action: action_explain_changes

  - rule: Say what can be explained
    steps:
      - intent: explain
      - action: action_explain_changes

  - rule: Check a recipe
    steps:
      - intent: check_recipe
      - action: action_check_recipe

  - rule: Learn what a line is
    condition:
      - slot_was_set:
          - move: identify
    steps:
      - intent: check_recipe
      - action: action_identify_line
