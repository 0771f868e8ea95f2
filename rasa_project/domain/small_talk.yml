version: "3.1"

intents:
  - greet
  - goodbye
  - thank
  - affirm
  - deny
  - help
  - emergency
  - out_of_scope

actions:
  - action_greet
  - action_goodbye
  - action_thank
  - action_acknowledge
  - action_help
  - action_emergency
  - action_out_of_scope
  - action_not_yet
