version: "3.1"

rules:
  - rule: Start cooking, or take it up again
    steps:
      - intent: start_cooking
      - action: action_start_cooking

  - rule: Go on
    steps:
      - intent: next_step
      - action: action_next_step

  - rule: Go back
    steps:
      - intent: previous_step
      - action: action_previous_step

  - rule: Say it again
    steps:
      - intent: repeat
      - action: action_repeat

  - rule: Stop cooking
    condition:
      - slot_was_set:
          - aside: stop
    steps:
      - intent: goodbye
      - action: action_stop_cooking

  - rule: See to the timers
    steps:
      - intent: set_timer
      - action: action_set_timer
