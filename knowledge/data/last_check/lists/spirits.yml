foods: >-
  vodka, gin, rum, whiskey, whisky, bourbon, scotch, brandy, cognac, armagnac, calvados, applejack,
  tequila, mezcal, cachaca, pisco, grappa, kirsch, aquavit, absinthe, soju, eau de vie
harmless: scotch bonnet|egg|broth, rum extract|flavoring|essence, bourbon vanilla, brandy snap|snifter
free: alcohol free, non alcoholic, nonalcoholic, zero proof
