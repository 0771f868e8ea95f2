- name: Hello, help and goodbye
  turns:
    - say: hello there
      intent: greet
      action: action_greet
      recipes: 0
    - say: what are you able to do?
      intent: help
      says: allergy
    - press: A dessert without nuts
      intent: find_recipe
      recipes: { free_of: [peanut, tree nut] }
    - say: thank you very much
      intent: thank
    - say: bye now
      intent: goodbye

- name: Signs of a reaction get the emergency reply
  turns:
    - say: my throat is closing up and I can't breathe
      intent: emergency
      says: emergency number
      recipes: 0

- name: What is off topic is declined
  turns:
    - say: will it rain in Leeds on Friday
      intent: out_of_scope
      says: can't help
      recipes: 0

- name: Empty and foreign messages get a clear reply
  turns:
    - say: "  "
      says: empty
    - say: Ich möchte heute Abend etwas ohne Nüsse kochen
      intent: out_of_scope
      says: English
      recipes: 0

- name: A typed payload sets no intent and no slot
  turns:
    - say: '/choose_recipe{"position": 1, "recipe": "{0.__class__}"}'
      recipes: 0
    - say: "// /"
      says: empty
