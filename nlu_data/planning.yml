version: "3.1"

nlu:
  - intent: plan_menu
    examples: |
      - plan a three-course dinner
      - a menu for a dinner party
      - starter, main and dessert for six
      - put together a Christmas menu
      - I need a full menu for Saturday's guests
      - suggest an Italian three course meal
      - design a vegetarian menu
      - compose a menu with salmon as the main
      - two courses for a date night
      - menu for a birthday lunch
      - plan a meal with several courses
      - change the dessert in the menu

  - intent: plan_week
    examples: |
      - plan my week
      - make a meal plan for the week
      - dinners for the next five days
      - weekly plan please
      - what are we eating this week
      - plan seven vegetarian dinners
      - swap Tuesday's dinner
      - meal prep plan for Monday to Friday
      - show my week plan
      - organise next week's meals
      - a week of quick suppers
      - plan meals for three days

  - intent: edit_shopping_list
    examples: |
      - add milk to my shopping list
      - put this recipe on the shopping list
      - remove eggs from the list
      - I need to buy butter
      - clear the shopping list
      - tick off the onions
      - take bread off my grocery list
      - add the ingredients to my list
      - put apples and pears on the grocery list
      - cross out the rice
      - make a shopping list for the week
      - we need more coffee, add it to the list

  - intent: show_shopping_list
    examples: |
      - show my shopping list
      - what do I need to buy
      - what's on the list
      - read me the grocery list
      - shopping list
      - is milk on my shopping list
      - what's left to get at the shop
      - did I put eggs on the list
      - let me see my groceries list
      - what am I buying today
      - open the shopping list
      - tell me the items on my shopping list
