- name: How long food keeps is never answered with a cooking time
  turns:
    - say: how long will cooked salmon keep in my fridge?
      intent: ask_storage
      says: I don't know
      never_says: minutes
      recipes: 0
