"""The errors that are shown to people."""


class LadleError(Exception):
    """A failure whose message names the thing, the cause and the way out."""
