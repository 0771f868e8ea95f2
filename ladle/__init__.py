"""Ladle's command line and public Python API."""
