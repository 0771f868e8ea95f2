- title: Leek Purée
  lines: ["2 leeks, sliced", 1 tbsp butter, 500 ml stock]
  steps: [Soften the leeks in the butter., "Add the stock, simmer and blend."]
  servings: 2
  minutes: 40
  rating: 4.5
- title: Toast
  lines: [2 slices bread, 1 tbsp butter]
  steps: [Toast the bread and butter it.]
  rating: null
- {where: line 7, why: more cells than the header}
