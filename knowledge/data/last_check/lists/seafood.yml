names: seafood
includes: [fish, shellfish]
