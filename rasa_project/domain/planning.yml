version: "3.1"

intents:
  - plan_menu
  - plan_week
  - edit_shopping_list
  - show_shopping_list
