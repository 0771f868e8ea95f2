names: halal
includes: [pork, alcohol]
foods: gelatin, gelatine, blood
harmless: blood orange|temperature|heat
free: halal, vegan, vegetarian, agar
