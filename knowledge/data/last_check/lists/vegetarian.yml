names: vegetarian
includes: [meat, seafood]
