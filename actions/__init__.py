"""Rasa's custom actions: each reads slots, calls knowledge, and replies."""
