- title: Leek Purée
  lines: ["2 leeks, sliced", 1 tbsp butter, 500 ml stock]
  steps: [Soften the leeks in the butter., "Add the stock, simmer and blend."]
- title: Toast
  lines: [2 slices bread, 1 tbsp butter]
  steps: [Toast the bread and butter it.]
