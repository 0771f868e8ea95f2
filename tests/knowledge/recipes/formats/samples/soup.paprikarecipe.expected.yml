- title: Leek Purée
  lines: ["2 leeks, sliced", 1 tbsp butter, 500 ml stock]
  steps: [Soften the leeks in the butter., "Add the stock, simmer and blend."]
  rating: null
  servings: 2
  minutes: 70
  notes: Freezes well.
  attribution: Gran
  tags: [Soup]
