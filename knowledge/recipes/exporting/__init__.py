"""Writing recipes out, one module for each format."""
