names: beer
foods: beer, ale, lager, stout, porter, pilsner, guinness
kinds: ginger|root|birch beer, ginger ale
harmless: beer glass|mug
free: alcohol free, non alcoholic, nonalcoholic
