- name: A code is given for the command and for plain words
  turns:
    - say: /link
      action: action_issue_join_code
      says: Your code is
    - say: I want my partner's phone to have the same allergies and lists
      intent: link_household
    - say: how do I use the same household on Slack?
      intent: link_household

- name: Joining needs a right code
  turns:
    - say: /join
      action: action_join_household
      says: I need its code
    - say: here's the code from my laptop, k7qma d2xpf
      action: action_join_household
      says: wrong, used or out of date

- name: A link of sausage is not a command
  turns:
    - say: find me a stew with a link of sausage
      intent: find_recipe
