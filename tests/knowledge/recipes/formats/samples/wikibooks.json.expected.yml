- title: Leek Purée
  lines: ["2 leeks, sliced", 1 tbsp butter, 500 ml stock]
  steps: [Soften the leeks in the butter., "Add the stock, simmer and blend."]
  servings: 2
  yields: 2–3
  minutes: 40
  licence: CC BY-SA 4.0
  url: https://en.wikibooks.org/wiki/Cookbook:Leek_Pur%C3%A9e
