"""The Recipe type, what is derived from it, and the file formats."""
