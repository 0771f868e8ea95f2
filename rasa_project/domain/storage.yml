version: "3.1"

intents:
  - ask_storage

actions:
  - action_decline_storage_question
