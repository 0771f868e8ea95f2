names: seafood
includes: [fish, shellfish]
foods: sea urchin
