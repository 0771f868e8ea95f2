"""Scripted dialogues, played against the real assistant."""
