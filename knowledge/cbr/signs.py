"""The four signs of a query's terms (TAAABLE §2.3)."""

from enum import Enum


class Sign(Enum):
    """In lower case, a sign's name is also its role as a Rasa entity."""

    REQUIRED = "+"
    """The source case has it. Never relaxed."""
    WANTED = ""
    """The final case has it. Adaptation may bring it in."""
    UNWANTED = "!"
    """The final case lacks it. Adaptation may take it out."""
    FORBIDDEN = "-"
    """The source case lacks it. Never relaxed."""

    @property
    def positive(self) -> bool:
        return self in (Sign.REQUIRED, Sign.WANTED)
