"""From a message to signed terms. Importing this package does not import spaCy."""

from knowledge.language.requests.reader import RequestReader
from knowledge.language.requests.signed import is_signed, read_signed

__all__ = ["RequestReader", "is_signed", "read_signed"]
