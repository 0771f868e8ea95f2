- name: A near match is offered as a button
  turns:
    - say: a stew with chikn
      action: action_ask_about_unknown_food
      says: Did you mean chicken?
      recipes: 0
    - press: chicken
      terms: ["+dish:stew", "ingredient:chicken"]
      recipes: { with: chicken }

- name: Yes takes the near match
  turns:
    - say: a stew with chikn
    - say: yes please
      terms: ["+dish:stew", "ingredient:chicken"]
      ignored: []

- name: No searches without the word, and says so
  turns:
    - say: a stew with chikn
    - press: Search without it
      terms: ["+dish:stew"]
      ignored: [chikn]
      says: couldn't use
      recipes: 5

- name: The question may be ignored
  turns:
    - say: give me a soup with blorgle
      says: blorgle
      buttons: ["Yes", "No"]
    - say: hello
      action: action_greet
    - say: "yes"
      action: action_acknowledge
      recipes: 0

- name: No recipe is offered under an allergy that cannot be checked
  turns:
    - say: I need a dessert recipe, I'm allergic to zorp
      says: can't check
      recipes: 0
    - say: "yes"
      recipes: 0
    - say: number 1
      recipes: 0
