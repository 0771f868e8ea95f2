names: kosher
includes: [pork, shellfish]
foods: gelatin, gelatine, blood, rabbit, hare, eel, catfish, monkfish, swordfish, shark, skate
harmless: blood orange|temperature|heat
free: kosher, vegan, vegetarian, agar
