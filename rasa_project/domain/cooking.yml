version: "3.1"

intents:
  - start_cooking
  - next_step
  - previous_step
  - repeat
  - set_timer
