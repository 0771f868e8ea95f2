version: "3.1"

intents:
  - find_recipe
  - refine_request
  - more_results
  - choose_recipe

actions:
  - action_find_recipe
  - action_choose_recipe

slots:
  # Whether a request is in force. The request itself is in the database.
  searched:
    type: bool
    mappings:
      - type: custom
  # The id, among the recipes shown, of the one that is open.
  recipe:
    type: text
    mappings:
      - type: custom
