- name: A recipe is cooked from its first step to its last
  starter: false
  recipes: &soup
    - title: Leek Soup
      servings: 4
      minutes: 45
      ingredients:
        - 2 leeks, thinly sliced
        - 3 tbsp butter
        - 500 g potatoes, diced
        - 1 l water
        - 100 ml cream
        - salt
        - 1 tbsp chives (optional)
      steps:
        - Melt 2 tbsp of the butter in a large saucepan over medium heat.
        - Add the leeks and sweat for 10 minutes, until soft.
        - Add the potatoes and water, and simmer for 20 to 25 minutes.
        - Blend with the cream and the remaining butter, and season with salt.
        - Serve with the chives.
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
      intent: start_cooking
      step: 1
      says: [Step 1 of 5, Melt 2 tbsp]
      buttons: [Next]
    - press: Next
      step: 2
      says: sweat
    - say: ok, done, what's next?
      step: 3
    - say: done
      step: 4
    - say: next
      step: 5
    - press: Done
      says: Leek Soup is done
    - say: next
      says: is done
      never_says: Step 1
    - say: back
      step: 5

- name: Going back stops at the first step
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: next
    - say: oops, go back
      intent: previous_step
      step: 1
    - say: previous
      step: 1
      says: first step

- name: A step is reached by its number
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: go to step 4
      step: 4
      says: Blend
    - say: go back two steps
      step: 2
    - say: step 3
      step: 3
    - say: skip to step 12
      step: 3
      says: no step 12
    - say: what was step 1?
      step: 3
      says: Melt
    - say: start from the beginning
      step: 1

- name: What is left is listed without moving on
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: go to step 3
    - say: what's left?
      step: 3
      says: [Blend, Serve]
      never_says: Melt
    - say: is that the last step?
      step: 3
      says: 2 more

- name: A side question does not lose the place
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: next
    - say: how much cream?
      step: 2
      says: 100 ml cream
    - say: sorry, what did you say?
      says: 100 ml cream
    - say: ok
      step: 2
    - say: what's the capital of Peru?
      step: 2
    - say: repeat
      step: 2
      says: sweat
    - say: ok
      step: 3

- name: The place outlives a restart
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: next
    - restart: true
    - say: where were we?
      step: 2
      says: sweat
    - say: next
      step: 3

- name: A search in between does not lose the place
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: next
    - say: find me a recipe with potatoes
      intent: find_recipe
    - say: how long do I simmer it?
      says: 20 to 25 minutes
    - say: next step
      step: 3

- name: A cook who asks for time is not hurried on
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: wait
      step: 1
      says: Take your time
    - say: not yet
      step: 1
    - say: should I use all the butter?
      step: 1
      says: 2 tbsp of the butter
    - say: next
    - say: how much longer?
      step: 2
      says: 10 minutes

- name: Two cooks each have their own place
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: next
      step: 2
    - say: next step
      user: other
      never_says: Step
    - say: repeat
      step: 2

- name: Cooking can be stopped and begun anew
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: next
    - say: stop cooking
      says: stopped
    - say: go back
      says: not cooking
    - say: let's cook
      step: 1

- name: One of the list is cooked without opening it first
  turns:
    - say: I'd like a soup
    - say: let's cook
      says: Which one
    - say: let's cook the second one
      step: 1
      recipes: 1

- name: Asking what we are cooking keeps the recipe open
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: Hello! What are we gonna cook today?
      says: Leek Soup
      never_says: Here is
    - say: ok, what is the first step?
      step: 1
    - say: what are we making again?
      step: 1
      says: We are cooking Leek Soup

- name: A question about the list opens the recipe that it was answered from
  turns:
    - say: I'd like a soup
    - say: how long does the second one take?
      says: I am going by
      recipes: 1
    - say: what's the last ingredient?
      recipes: 0
    - say: what is the next step?
      step: 1

- name: There is nothing to cook before a recipe is chosen
  turns:
    - say: let's cook
      says: No recipe is open

- name: Scaling midway keeps the place and changes the step
  starter: false
  recipes: *soup
  turns:
    - say: I want a soup with leeks
    - say: the first one
    - say: let's cook
    - say: double it
      intent: scale_recipe
      step: 1
      says: 6 tbsp butter
    - say: repeat
      says: Melt 1/4 cup
    - say: next
    - say: make it for two people
      step: 2
      says: 250 g potatoes
    - say: how many leeks?
      says: 1 leek

- name: A method in one paragraph is cooked in pieces
  starter: false
  recipes:
    - title: Lentil Stew
      ingredients: [1 onion, 2 carrots, 2 tbsp olive oil, 200 g lentils, 1 l water, 1 lemon]
      steps:
        - >-
          Heat the oil in a heavy pot over moderate heat and cook the onion and carrots until they
          soften, about 8 minutes. Add the lentils and the water, bring to a boil, and simmer with
          the lid on for 25 minutes. They should be tender. Squeeze in the juice of the lemon,
          taste, and ladle the stew into warm bowls to serve at once.
  turns:
    - say: a recipe with lentils
    - say: let's cook
      says: [Step 1 of 3, 8 minutes]
      never_says: simmer
    - say: next
      says: [25 minutes, They should be tender]

- name: A recipe is started by its title, and a dish with a wish is still a search
  starter: false
  recipes: *soup
  turns:
    - {say: let's cook a leek soup, intent: find_recipe}
    - say: start over
    - {say: let's cook Leek Soup, step: 1, says: Step 1 of 5}
