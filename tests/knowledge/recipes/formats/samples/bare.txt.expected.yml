- title: Leek Purée
  lines: [walnut oil, "2 leeks, sliced", 1.5 tbsp butter, salt and pepper]
  steps: ["Soften the leeks in the butter over a low heat, without letting them take any colour.",
          Mix the ingredients]
