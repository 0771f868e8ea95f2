"""The FOON paper's comparison of generated recipes with written ones (§III-B and §IV)."""
