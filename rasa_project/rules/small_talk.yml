version: "3.1"

rules:
  - rule: Greet
    steps:
      - intent: greet
      - action: action_greet

  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: action_goodbye

  - rule: Answer thanks
    steps:
      - intent: thank
      - action: action_thank

  - rule: A yes that answers no question
    steps:
      - intent: affirm
      - action: action_acknowledge

  - rule: A no that answers no question
    steps:
      - intent: deny
      - action: action_acknowledge

  - rule: Say what Ladle does
    steps:
      - intent: help
      - action: action_help

  - rule: Send signs of a reaction to the emergency services
    steps:
      - intent: emergency
      - action: action_emergency

  - rule: Decline what is off topic
    steps:
      - intent: out_of_scope
      - action: action_out_of_scope

  - rule: Listen after the fallback
    steps:
      - action: action_not_yet
