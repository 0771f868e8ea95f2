"""From what is in the kitchen to a meal, a menu, a week and a shopping list."""
