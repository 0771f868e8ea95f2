- title: Pancakes
  description: The ones we have on Sundays.
  tags: [breakfast, sweet]
  lines: [1 cup flour, 2 eggs, a splash of milk]
  steps: [Whisk everything, Fry in butter]
