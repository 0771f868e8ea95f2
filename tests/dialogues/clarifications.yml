- name: An ambiguous food is asked about, and a word answers
  turns:
    - say: a stew without pepper
      says: black pepper, bell pepper or chili pepper
      buttons: [black pepper, bell pepper, chili pepper]
      recipes: 0
    - say: bell
      terms: ["+dish:stew", "!ingredient:bell pepper"]
      recipes: { without: bell pepper }

- name: A food that is named in full is not asked about
  turns:
    - say: a pasta dish with black pepper
      action: action_find_recipe

- name: An unknown food in a refinement keeps the request
  turns:
    - say: find me a stew
    - say: with chikn
      says: Did you mean chicken?
    - say: "yes"
      terms: ["+dish:stew", "ingredient:chicken"]

- name: A conflict is named, and either side can be dropped
  turns:
    - say: a vegan soup with bacon
      says: [bacon, vegan]
      buttons: [Drop bacon, Drop vegan]
      recipes: 0
    - press: Drop vegan
      terms: ["+dish:soup", "ingredient:bacon"]
      recipes: { with: bacon }
    - say: undo
    - press: Drop bacon
      recipes: { diets: vegan }

- name: A conflict with a saved diet names whose it is
  turns:
    - say: my wife is vegetarian
    - say: a stew with beef
      says: [your wife, vegetarian]
      recipes: 0
    - press: My wife isn't eating
      says: won't check recipes for your wife
    - press: Search again
      recipes: { with: beef }
      says: Not checked for your wife

- name: A broad request gets recipes at once, and one question
  turns:
    - say: what should I cook?
      recipes: 5
      says: Which course
    - press: Dessert
      terms: ["+dish:dessert"]
      recipes: 5

- name: With no result, the wish in the way is named and can be dropped
  starter: false
  recipes:
    - title: Slow Leek Soup
      minutes: 90
      ingredients: [2 leeks, 3 potatoes, 1 l water]
      steps: [Simmer the leeks and potatoes in the water for 90 minutes.]
  turns:
    - say: a soup in 20 minutes
      says: [20 minutes or less, Shall I drop that?]
      recipes: 0
    - say: "yes"
      terms: ["+dish:soup"]
      recipes: [Slow Leek Soup]

- name: An allergy is never offered for relaxing
  starter: false
  recipes:
    - title: Meringues
      ingredients: [4 egg whites, 2 tbsp zorblax]
      steps: [Whisk the egg whites with the zorblax and bake for 60 minutes.]
  turns:
    - say: I'm allergic to eggs, what should I cook?
      recipes: 0
      buttons: [Start over]
      never_says: drop
    - say: "yes"
      recipes: 0

- name: A message that is half understood gets a guess
  turns:
    - say: the weather in Paris and asparagus
      action: action_guess
      says: Did you mean a recipe for asparagus?
    - say: "yes"
      recipes: { with: asparagus }

- name: An allergy without a food is asked about before anything is offered
  turns:
    - say: find a cake for my son, he has allergies
      says: Which foods
      recipes: 0
    - restart: true
    - say: eggs and sesame
      says: "Saved for your son: allergic to egg and sesame"
      recipes: { free_of: [egg, sesame] }

- name: The question about an allergy can be ignored
  turns:
    - say: I have an allergy
      says: Which foods
    - say: what can you do?
      action: action_help
      never_says: Which foods
    - say: find me a soup with leeks
      action: action_find_recipe
      never_says: [Which foods, Saved]

- name: A reaction interrupts the question about an allergy
  turns:
    - say: my son has an allergy
    - say: his lips are swelling
      intent: emergency
      says: emergency number

- name: Repeating one side of a conflict drops the other
  turns:
    - say: a vegan pasta dish with parmesan
    - say: keep it vegan
      terms: ["+diet:vegan", "+dish:pasta"]
      recipes: { diets: vegan }
