version: "3.1"

rules:
  - rule: Admit to knowing nothing of storage and spoilage
    steps:
      - intent: ask_storage
      - action: action_decline_storage_question
