# For `rasa test`, which checks the choice of actions but never runs them. Turns are given
# as intents: with text, Rasa would want every entity that the extractors find marked in it.
version: "3.1"

stories:
  - story: Search, then choose
    steps:
      - intent: greet
      - action: action_greet
      - intent: find_recipe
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
