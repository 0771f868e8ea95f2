version: "3.1"

rules:
  - rule: Rate a recipe
    steps:
      - intent: rate_recipe
      - action: action_rate_recipe

  - rule: Remove a rating
    condition:
      - slot_was_set:
          - errand: unrate
    steps:
      - intent: rate_recipe
      - action: action_remove_rating

  - rule: Accept a swap
    condition:
      - slot_was_set:
          - errand: accept_swap
    steps:
      - intent: rate_recipe
      - action: action_accept_swap

  - rule: Turn down a swap
    condition:
      - slot_was_set:
          - errand: reject_swap
    steps:
      - intent: rate_recipe
      - action: action_reject_swap
