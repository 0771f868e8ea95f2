"""Everything about cooking. Imports neither Rasa nor the actions."""
