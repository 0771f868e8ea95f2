"""The ontology and what follows from it: contents, diets, seasons, units, nutrition."""
