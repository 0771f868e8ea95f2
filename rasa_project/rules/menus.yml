version: "3.1"

rules:
  - rule: Plan a menu
    steps:
      - intent: plan_menu
      - action: action_plan_menu

  - rule: Plan a menu around the recipe in hand
    condition:
      - slot_was_set:
          - errand: around
    steps:
      - intent: plan_menu
      - action: action_plan_menu_around

  - rule: Change a course
    condition:
      - slot_was_set:
          - errand: change
    steps:
      - intent: plan_menu
      - action: action_change_course

  - rule: Plan another menu
    condition:
      - slot_was_set:
          - errand: again
    steps:
      - intent: plan_menu
      - action: action_plan_menu_again

  - rule: Follow up on a menu
    condition:
      - slot_was_set:
          - planning: menu
          - move: null
          - obstacle: null
    steps:
      - or:
          - intent: more_results
          - intent: refine_request
      - action: action_plan_menu_again

  - rule: Show the menu
    condition:
      - slot_was_set:
          - errand: show
    steps:
      - intent: plan_menu
      - action: action_show_menu
