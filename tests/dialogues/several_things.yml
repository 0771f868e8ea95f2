- name: A lack or a need, with a request to rework the recipe, changes it
  starter: false
  recipes: &book
    - title: Leek Soup
      servings: 4
      ingredients: [2 leeks, 40 g butter, 500 g potatoes, 20 g fresh ginger, 1 tbsp lime juice, 1 l water]
      steps:
        - Soften the leeks and ginger in the butter for 10 minutes.
        - Add the water and simmer for 5 minutes.
        - Add the potatoes, simmer for 20 minutes and finish with the lime juice.
    - title: Bean Stew
      servings: 2
      ingredients: [400 g cannellini beans, 1 onion, 2 carrots, 1 tsp chili flakes, 500 ml water]
      steps: [Simmer the beans with the onion and carrots and chili flakes in the water for 20 minutes.]
    - title: Roast Beef
      ingredients: [1.5 kg beef tenderloin, 300 g carrots]
      steps: [Brown the beef., Set on the carrots and roast for 22 minutes.]
  turns:
    - say: show me Leek Soup
    - say: we've no dairy in the house, rework it
      action: action_adapt_recipe
      recipes: { free_of: [milk] }
    - say: undo
    - say: my sister can't have milk, adjust it for her
      says: Saved for your sister
      recipes: { free_of: [milk] }
    - say: show me Bean Stew
    - say: too spicy for the kids, tone it down
      recipes: { without: [chili flakes] }
    - say: Jas can't do carrots
    - say: fix it
      recipes: { without: [carrot] }
    - say: is it definitely ok now
      action: action_check_recipe

- name: Two tasks in one message are both done, and a dismissal cancels no timer
  starter: false
  recipes: *book
  turns:
    - say: whack a timer on for 10 minutes
      says: The 10-minute timer
    - say: scrap that, show me a vegetarian version of a pork stew
      recipes: [Bean Stew]
    - say: cancel the timer and find me a soup
      says: is cancelled
      recipes: [Leek Soup]
    - say: open the first and double it
      recipes: 1
      says: 4 leeks
      never_says: 2 leeks
    - say: cook it and set a timer for 3 minutes
      step: 1
      says: 3 minutes
    - say: skip to the potatoes
      step: 3

- name: A stand-in that is named for short is judged against the line that it is short for
  starter: false
  recipes: *book
  turns:
    - say: show me Leek Soup
    - say: would lemon do
      says: Yes, lemon juice can stand in for lime juice
    - say: how much ginger
    - say: can I use ground?
      says: Yes, ground ginger can stand in for ginger
    - say: how long do you roast carrots
      never_says: 22 minutes

- name: The close kin of an allergen is no stand-in for it
  starter: false
  recipes: *book
  turns:
    - say: I'm allergic to onions and walnuts and fish
    - say: can I use shallots instead of onion
      says: No, shallot is ruled out
    - say: show me Bean Stew
      recipes: { without: [onion, shallot, leek, scallion] }
    - say: what can I use instead of walnuts
      says: seed
      never_says: [pecan, almond]
    - say: is fish sauce ok for me
      says: fish sauce is not safe

- name: The answer to "which one?" rates, shops for or cooks it
  recipes: *book
  turns:
    - say: find me a soup
    - say: give it four stars
    - say: "2"
      says: 4 out of 5
    - say: find me a stew
    - say: add the ingredients to my shopping list
    - say: number 3
      says: Added to the shopping list
    - say: find me a salad
    - say: let's cook
    - say: "2"
      step: 1

- name: An odd phrase gets a line of caution, and not the emergency reply
  starter: false
  turns:
    - say: tight on time
      says: If a reaction is happening now
      never_says: This could be an emergency

- name: One meal of a day is a search, and no plan
  turns:
    - say: a quick weeknight dinner
      action: action_find_recipe
    - say: what could we have for Sunday lunch
      intent: find_recipe

- name: Timers are named and asked after in few words
  starter: false
  recipes: *book
  turns:
    - say: set a timer for 40 minutes for the bread
    - say: and one for 10 for the eggs
      says: The eggs timer is set for 10 minutes
    - say: how long's the bread got
      says: The bread timer has
    - say: cancel the egg one and find me a soup
      says: The eggs timer is cancelled
      recipes: [Leek Soup]
    - say: "1"
    - say: we've run out of butter, could you rejig it
      recipes: { without: [butter] }

- name: Words that stress a refusal do not hide it
  starter: false
  recipes: *book
  turns:
    - {say: "I must not, under any circumstances, have lupin", says: allergic to lupin}
    - {say: "my son cannot - I repeat, not - eat celery", says: [your son, celery]}
    - {say: "mustard is off the table for me, sadly", says: allergic to mustard}
    - say: "a stew, and don't, whatever you do, give me carrots"
      recipes: { without: [carrot] }

- name: An intolerance of a sugar is not taken for one of another
  starter: false
  turns:
    - {say: I'm fructose intolerant, says: [fructose, read the labels], never_says: dextrose}

- name: Whether a food hides in the recipe is a check, and whatever it needs goes on the list
  starter: false
  recipes: *book
  turns:
    - say: show me Bean Stew
    - {say: "is there tahini hiding in that anywhere?", action: action_check_recipe, says: no tahini}
    - {say: put whatever I need for it on the shopping list, says: cannellini, never_says: whatever}
    - say: a soup
    - {say: stick whatever I need for the first one on the shopping list, says: [Leek Soup, leeks]}

- name: While cooking, another dish can be asked after and shopped for
  starter: false
  recipes: *book
  turns:
    - say: show me Bean Stew
    - say: let's cook
    - {say: "nvm, got any eggless leek soups?", intent: find_recipe, says: Leek Soup}
    - {say: "whatever I need for the top one, bung it on my list", says: [Leek Soup, leeks]}

- name: A place in the list and what to buy, in loose words
  starter: false
  recipes: *book
  turns:
    - say: a stew
    - {say: pull up whichever is first, intent: choose_recipe, says: cannellini}
    - {say: "tot up what I'd have to buy for that", says: [shopping list, cannellini]}
