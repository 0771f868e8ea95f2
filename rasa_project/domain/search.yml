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
  # The id, among the recipes shown, of the one that is open.
  recipe:
    type: text
    mappings:
      - type: custom
