version: "3.1"

intents:
  - edit_profile
  - show_profile
  - edit_pantry
  - show_pantry
  - cook_from_pantry
  - rate_recipe
