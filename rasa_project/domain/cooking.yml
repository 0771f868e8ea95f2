version: "3.1"

intents:
  - start_cooking
  - next_step
  - previous_step
  - repeat
  - set_timer

actions:
  - action_start_cooking
  - action_next_step
  - action_previous_step
  - action_repeat
  - action_welcome_back
  - action_hold_on
  - action_stop_cooking
  - action_set_timer
