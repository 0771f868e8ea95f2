- title: Leek Purée
  lines: ["2 leeks, sliced", 1 tbsp butter, 500 ml stock]
  steps: [Soften the leeks in the butter., "Add the stock, simmer and blend."]
  servings: 2
  tags: [soup]
  url: https://example.org/leek
- {where: recipe 2, why: no title}
- {where: recipe 3, why: must be texts}
- {where: recipe 4, why: not a recipe}
