version: "3.1"

intents:
  - adapt_recipe
  - check_recipe
  - explain
  - scale_recipe
