- title: Gin Rickey
  lines: [5 cl gin, 1/2 lime, soda water]
  steps: [Build over ice.]
  attribution: someone
  description: Dry & sharp.
