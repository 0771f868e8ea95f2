version: "3.1"

rules:
  - rule: Skip what is done, or go round a lacking tool
    condition:
      - slot_was_set:
          - move: shortcut
    steps:
      - intent: adapt_recipe
      - action: action_take_shortcut

  - rule: Say what can be done meanwhile
    condition:
      - slot_was_set:
          - move: meanwhile
    steps:
      - intent: next_step
      - action: action_say_meanwhile

  - rule: Show the task tree
    condition:
      - slot_was_set:
          - move: task_tree
    steps:
      - intent: explain
      - action: action_show_task_tree

  - rule: Plan from the pantry what no recipe is named after
    condition:
      - slot_was_set:
          - move: task_plan
          - errand: named
    steps:
      - intent: cook_from_pantry
      - action: action_plan_from_pantry
