"""Bringing recipes in: from bytes, paths, addresses and packs, through archives, to the store."""
