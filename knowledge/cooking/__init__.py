"""Cooking along: the steps and the place in them, answers from a recipe, and timers."""
