version: "3.1"

rules:
  - rule: Go on after a change to the profile
    steps:
      - intent: edit_profile
      - action: action_after_editing

  - rule: Yes or no to a change to the profile
    condition:
      - slot_was_set:
          - answering: profile
    steps:
      - or:
          - intent: affirm
          - intent: deny
      - action: action_answer_about_profile

  - rule: Show the profile
    steps:
      - intent: show_profile
      - action: action_show_profile

  - rule: Ask what an allergy is to
    condition:
      - slot_was_set:
          - move: open_allergy
    steps:
      - or:
          - intent: edit_profile
          - intent: find_recipe
      - action: allergy_form
      - active_loop: allergy_form

  - rule: Go on once the allergy is known
    condition:
      - active_loop: allergy_form
    steps:
      - action: allergy_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_after_allergy_form

  - rule: Export what is kept
    condition:
      - slot_was_set:
          - move: export
    steps:
      - intent: show_profile
      - action: action_export

  - rule: Ask before erasing everything
    condition:
      - slot_was_set:
          - move: erase
    steps:
      - intent: edit_profile
      - action: action_ask_before_erasing

  - rule: Ask before erasing the conversation
    condition:
      - slot_was_set:
          - move: erase_chat
    steps:
      - intent: edit_profile
      - action: action_ask_before_erasing

  - rule: Yes or no to erasing
    condition:
      - slot_was_set:
          - answering: erase
    steps:
      - or:
          - intent: affirm
          - intent: deny
      - action: action_erase

  - rule: Save the recipe in hand
    condition:
      - slot_was_set:
          - move: save
    steps:
      - intent: rate_recipe
      - action: action_save_recipe

  - rule: Keep a pasted recipe
    condition:
      - slot_was_set:
          - move: paste
    steps:
      - intent: save_recipe
      - action: action_paste_recipe

  - rule: Say how to paste a recipe
    condition:
      - slot_was_set:
          - move: how_to_paste
    steps:
      - intent: save_recipe
      - action: action_paste_recipe
