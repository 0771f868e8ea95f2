"""From a match to a whole recipe: swaps, quantities, steps, names and the last check."""
