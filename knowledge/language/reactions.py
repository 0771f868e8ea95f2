"""Words that describe an allergic reaction in progress. A false alarm costs less than a miss."""

from __future__ import annotations

import re
from functools import cache

from knowledge.language.requests.words import phrase, word_lists

_NAME = re.compile(r"\b[A-Z][a-z]+(?=['’]s | (?:is|has|just|fainted|collapsed|passed)\b)")


def describes_reaction(text: str) -> bool:
    """
    >>> describes_reaction("her lips are swelling"), describes_reaction("nuts make my lips swell")
    (True, False)
    """
    signs, not_now_before, not_now, now = _patterns()
    for sentence in re.split(r"[.;?\n]", text):
        words = " ".join(phrase(_NAME.sub(_as_person, sentence)))
        for sign in signs.finditer(words):
            clause = re.split(r",|!| but | and ", words[: sign.start()])[-1]
            if now.search(words) or not (not_now_before.search(clause) or not_now.search(words)):
                return True
    return False


def _as_person(name: re.Match[str]) -> str:
    """A capitalised subject may be anybody's name, unless the signs know it: "Throat is tight"."""
    word = name[0].lower()
    is_known = word in word_lists("reactions")["not_names"] or bool(
        re.search(rf"\b{word}\b", _patterns()[0].pattern)
    )
    return word if is_known else "someone"


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    lists = word_lists("reactions")
    signs = "|".join(lists["signs"])
    for name, part in lists["parts"].items():
        signs = signs.replace(name, part)
    others = (lists[name] for name in ("not_now_before", "not_now", "now"))
    return tuple(map(re.compile, (rf"(?<!\S)(?:{signs})(?!\S)", *others)))
