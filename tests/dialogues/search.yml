- name: A request is answered, and a recipe is read in full
  turns:
    - say: gout-diet pasta with celery
      intent: find_recipe
      action: action_find_recipe
      terms: ["+dish:pasta", "ingredient:celery", "+diet:gout"]
      ignored: []
      recipes: { with: celery, diets: gout }
    - say: the second one
      intent: choose_recipe
      terms: ["+dish:pasta", "ingredient:celery", "+diet:gout"]
      recipes: { count: 1, with: celery }
      step: null
    - say: number 9
      says: no number 9
      recipes: 0

- name: The list on offer and the request outlive a restart, and belong to one user
  starter: false
  recipes:
    - &leek_soup
      title: Leek Soup
      ingredients: [2 leeks, 3 potatoes, 1 l water, 1 tsp salt]
      steps: [Slice the leeks and potatoes., Simmer them in the water with the salt for 25 minutes.]
  turns:
    - say: I'd like a soup with leeks
      recipes: [Leek Soup]
    - restart: true
    - user: neighbour
      say: number 1
      terms: []
      recipes: 0
    - user: neighbour
      say: I'd like a soup with leeks
      recipes: 0
    - say: "1"
      action: action_choose_recipe
      terms: ["+dish:soup", "ingredient:leek"]
      says: [2 leeks, Simmer them in the water]

- name: A new request withdraws the old list
  starter: false
  recipes: [*leek_soup]
  turns:
    - say: I'd like a soup with leeks
      recipes: 1
    - say: a cocktail with gin
      recipes: 0
    - say: the first one
      recipes: 0

- name: What is not food is refused
  turns:
    - say: give me a cocktail with bleach
      action: action_refuse_non_food
      says: bleach
      recipes: 0
    - say: give me a cocktail with gin
      action: action_find_recipe
      recipes: { with: gin }

- name: A wish with nothing before it starts a search
  turns:
    - say: anything but fish
      action: action_find_recipe
      recipes: { without: fish }
      never_says: can't do that

- name: A request for a number of people is answered at that size
  starter: false
  recipes:
    - { <<: *leek_soup, servings: 2 }
  turns:
    - say: a leek soup for six people
      says: Serves 6
    - say: the first one
      says: 6 leeks
