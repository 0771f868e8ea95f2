"""What follow-ups do to a request or a recipe, and which questions are worth asking."""
