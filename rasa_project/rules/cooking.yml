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

  - rule: Greet a cook with where they are
    condition:
      - slot_was_set:
          - cooking: true
    steps:
      - intent: greet
      - action: action_welcome_back

  - rule: Wait for the cook
    condition:
      - slot_was_set:
          - move: hold_on
    steps:
      - intent: deny
      - action: action_hold_on

  - rule: Stop cooking
    condition:
      - slot_was_set:
          - move: stop_cooking
    steps:
      - intent: goodbye
      - action: action_stop_cooking

  - rule: See to the timers
    steps:
      - intent: set_timer
      - action: action_set_timer
