version: "3.1"

intents:
  - save_recipe

slots:
  # The id of the member whom "he" or "she" means.
  person:
    type: any
    mappings:
      - type: custom
  # What the last message added to the profile, for "me too" and "that's wrong".
  saved:
    type: any
    mappings:
      - type: custom
  allergen_named:
    type: any
    mappings:
      - type: custom

forms:
  allergy_form:
    required_slots: [allergen_named]

actions:
  - action_after_editing
  - action_answer_about_profile
  - action_show_profile
  - action_ask_allergen_named
  - action_after_allergy_form
  - action_save_recipe
  - action_paste_recipe
  - action_export
  - action_ask_before_erasing
  - action_erase
