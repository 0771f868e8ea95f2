"""Search over all recipes: the compiled catalogue, and a request's way through the engine."""
