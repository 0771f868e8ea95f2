# For `rasa test`, which checks the choice of actions but never runs them.
version: "3.1"

stories:
  - story: Search, then choose
    steps:
      - user: hello there
        intent: greet
      - action: action_greet
      - user: what shall I cook today?
        intent: find_recipe
      - action: action_find_recipe
      - intent: choose_recipe
      - action: action_choose_recipe

  - story: An unknown food, then yes
    steps:
      - intent: find_recipe
      - slot_was_set:
          - obstacle: unknown_food
      - action: action_ask_about_unknown_food
      - intent: affirm
      - slot_was_set:
          - obstacle: null
          - answering: food
      - action: action_answer_about_food
