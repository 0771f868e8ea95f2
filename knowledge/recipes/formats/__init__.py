"""Recipe file formats, one module each. `detection` lists them; `protocol` says what one is."""
