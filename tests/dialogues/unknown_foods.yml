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

- name: An allergy to an unknown word is saved, said so, and kept out by that word
  starter: false
  recipes:
    - title: Poached Pears
      ingredients: [4 pears, 100 g sugar, 500 ml water]
      steps: [Simmer the pears with the sugar and water for 20 minutes.]
    - title: Baked Apples
      ingredients: [4 apples, 50 g sugar]
      steps: [Bake the apples with the sugar for 30 minutes., Dust with zorp.]
  turns:
    - say: I need a recipe, I'm allergic to zorp
      says: ["Saved for you: allergic to zorp", I don't know “zorp” as a food]
      ignored: []
      recipes: [Poached Pears]
    - restart: true
    - say: what should I cook?
      recipes: [Poached Pears]

- name: A recipe that could not be checked is not called checked
  starter: false
  recipes:
    - {title: Mystery Soup, ingredients: [2 leeks, 1 cup zorblax], steps: [Simmer the leeks.]}
  turns:
    - say: Mia is allergic to sesame
    - {say: show me Mystery Soup, says: zorblax, never_says: Checked for}
