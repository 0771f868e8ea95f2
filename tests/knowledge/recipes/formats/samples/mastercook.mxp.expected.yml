- title: Leek Purée
  lines: ["2 leeks, sliced", 1 tbsp butter, 500 ml stock]
  steps: [Soften the leeks in the butter., "Add the stock, simmer and blend."]
  tags: [Hot Soups, Winter]
  prep_minutes: 10
  minutes: null
  attribution: Gran
  notes: "Source: a notebook"
