"""The name adapter of TAAABLE §5."""

from knowledge.adapt.rewrite.names.namer import Namer

__all__ = ["Namer"]
