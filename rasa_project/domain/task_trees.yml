version: "3.1"

actions:
  - action_take_shortcut
  - action_say_meanwhile
  - action_show_task_tree
  - action_plan_from_pantry
