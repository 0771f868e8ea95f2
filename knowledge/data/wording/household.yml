who:
  you: you
  relation: your {relation}
  everyone: everyone at home
  other: someone else at home
restriction:
  allergen: allergic to {values}
  diet: "{values} diet"
  ingredient: no {values}
checked:
  person: "{who} ({what})"
  for: Checked for {people}.
  not_for: Not checked for {who}, as you said who is eating.
dislikes_set_aside: I could not do this without {foods}, so I have set that dislike aside.
