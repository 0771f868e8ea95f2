version: "3.1"

slots:
  # The question that the last reply asked, and the small values that its answer needs.
  question:
    type: any
    mappings:
      - type: custom
  about:
    type: any
    mappings:
      - type: custom
  # The question that the present message may answer. It lapses with the message.
  answering:
    type: categorical
    values: [unknown_food]
    mappings:
      - type: custom
        action: action_note_question

actions:
  - action_note_question
