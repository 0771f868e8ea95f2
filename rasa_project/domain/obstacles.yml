version: "3.1"

slots:
  # What in the present message stands in the way of a search. Set anew for every message.
  obstacle:
    type: categorical
    values: [not_food, unknown_food]
    mappings:
      - type: custom
        action: action_note_obstacle

actions:
  - action_note_obstacle
  - action_refuse_non_food
  - action_ask_about_unknown_food
  - action_accept_suggestion
  - action_decline_suggestion
