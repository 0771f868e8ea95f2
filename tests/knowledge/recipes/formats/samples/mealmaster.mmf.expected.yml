- title: Leek Purée
  lines: ["2 leeks, sliced", 1 tbsp butter, 500 ml stock]
  steps: [Soften the leeks in the butter., "Add the stock, simmer and blend."]
  groups: [null, null, Liquid]
  servings: 2
  tags: [Soup, Winter]
  notes: "Recipe by: Gran"
- {where: line 24, why: no title}
- title: Scones
  lines: [1 1/2 cups Flour, "1 tbsp Butter, cut into Small pieces", 1 tsp Salt, 1 can Milk]
  steps: ["Rub in, mix and bake."]
