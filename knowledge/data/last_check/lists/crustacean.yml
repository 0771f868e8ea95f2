names: crustacean
foods: >-
  crustacean, shellfish, seafood, shrimp, prawn, crab, crabmeat, lobster, crayfish, crawfish, crawdad,
  langoustine, langostino, scampi, krill, belacan, terasi, xo sauce
kinds: imitation crab|crabmeat
harmless: crab apple|boil, seafood seasoning, lobster mushroom, shrimp boil, lobster pot
free: vegan, vegetarian, shellfish free, plant based, mock
covers:
  shellfish: clam, mussel, scallop, squid, oyster, calamari, cockle, octopus
  seafood: clam, mussel, scallop, squid, oyster, calamari, octopus, fish, salmon, cod, halibut, tuna
