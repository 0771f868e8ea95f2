"""The components of Rasa's NLU pipeline."""
