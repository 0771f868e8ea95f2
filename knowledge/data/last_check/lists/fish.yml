names: fish, fish-free
foods: >-
  fish, seafood, anchovy, sardine, pilchard, herring, kipper, mackerel, tuna, albacore, ahi, bonito,
  katsuobushi, salmon, lox, gravlax, trout, arctic char, cod, codfish, scrod, bacalao, baccala,
  saltfish, stockfish, haddock, hake, pollock, pollack, whiting, halibut, flounder, sole, plaice,
  turbot, bass, seabass, bream, branzino, snapper, grouper, tilapia, catfish, monkfish, swordfish,
  bluefish, whitefish, rockfish, redfish, sablefish, tilefish, kingfish, mahi, mahimahi, marlin,
  pompano, mullet, perch, pike, walleye, carp, eel, shad, sturgeon, shark, skate, sprat, whitebait,
  yellowtail, hamachi, roughy, barramundi, john dory, caviar, roe, tobiko, bottarga, tarama, surimi,
  imitation crab|crabmeat, dashi, nam pla, nuoc mam|nam|cham, worcestershire, worcester sauce,
  caesar dressing, isinglass, fishcake, flatfish, taramasalata, furikake, mentsuyu
kinds: kombu|shiitake|mushroom dashi, eggplant|aubergine caviar
harmless: >-
  fish out, fish spatula|slice|kettle|pepper, seafood seasoning, cape cod, shell fish, cray fish,
  salmon pink, scallop|lobster|crab|urchin roe, eel sauce
free: vegan, vegetarian, fish|anchovy free, plant based
covers:
  seafood|roe: shrimp, prawn, crab, crabmeat, lobster, clam, mussel, scallop, squid, oyster, calamari
