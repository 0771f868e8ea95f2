"""The HTTP API, and the server that runs it."""
