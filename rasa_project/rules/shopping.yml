version: "3.1"

rules:
  - rule: Edit the shopping list
    steps:
      - intent: edit_shopping_list
      - action: action_edit_shopping_list

  - rule: Clear the shopping list
    condition:
      - slot_was_set:
          - errand: clear
    steps:
      - intent: edit_shopping_list
      - action: action_clear_shopping_list

  - rule: Clear what is ticked off
    condition:
      - slot_was_set:
          - errand: clear_ticked
    steps:
      - intent: edit_shopping_list
      - action: action_clear_ticked

  - rule: Tick everything off
    condition:
      - slot_was_set:
          - errand: tick_all
    steps:
      - intent: edit_shopping_list
      - action: action_tick_all

  - rule: Shop for a recipe
    condition:
      - slot_was_set:
          - errand: for_recipe
    steps:
      - or:
          - intent: edit_shopping_list
          - intent: show_shopping_list
      - action: action_shop_for_recipe

  - rule: Shop for the menu
    condition:
      - slot_was_set:
          - errand: for_menu
    steps:
      - or:
          - intent: edit_shopping_list
          - intent: show_shopping_list
      - action: action_shop_for_menu

  - rule: Shop for the week
    condition:
      - slot_was_set:
          - errand: for_week
    steps:
      - or:
          - intent: edit_shopping_list
          - intent: show_shopping_list
      - action: action_shop_for_week

  - rule: Show the shopping list
    steps:
      - intent: show_shopping_list
      - action: action_show_shopping_list

  - rule: Export the shopping list
    condition:
      - slot_was_set:
          - errand: export
    steps:
      - intent: show_shopping_list
      - action: action_export_shopping_list
