- title: Leek Purée
  lines: ["2 leeks, sliced", 1 tbsp butter, 500 ml stock]
  steps: [Soften the leeks in the butter., "Add the stock, simmer and blend."]
  groups: [Base, Base, Base]
  servings: 2
  yields: 2.5 cups
  minutes: 40
  notes: Freezes well.
