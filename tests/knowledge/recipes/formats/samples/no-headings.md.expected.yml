- title: Pancakes
  lines: [1 cup flour, 2 eggs]
  steps: [Whisk everything, Fry in butter]
