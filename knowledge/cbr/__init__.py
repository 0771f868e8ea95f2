"""Case-based reasoning over RDFS, after TUUURBINE. Knows nothing of food."""
