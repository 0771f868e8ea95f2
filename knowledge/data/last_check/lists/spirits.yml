foods: >-
  vodka, gin, rum, whiskey, whisky, bourbon, scotch, brandy, cognac, armagnac, calvados, applejack,
  tequila, mezcal, cachaca, pisco, grappa, kirsch, aquavit, absinthe, soju, eau de vie, ouzo, raki,
  arak, genever, moonshine
harmless: >-
  scotch bonnet|egg|broth, rum extract|flavoring|essence, bourbon vanilla, brandy snap|snifter,
  scotch fillet|pancake, brandy|bourbon extract|flavoring|essence
free: alcohol free, non alcoholic, nonalcoholic, zero proof
