"""Words that describe an allergic reaction in progress. A false alarm costs less than a miss."""

from __future__ import annotations

import re
from functools import cache

from knowledge.language.requests.words import phrase, word_lists


def describes_reaction(text: str) -> bool:
    """
    >>> describes_reaction("her lips are swelling"), describes_reaction("nuts make my lips swell")
    (True, False)
    """
    signs, not_now_before, not_now, now = _patterns()
    for sentence in re.split(r"[.;?\n]", text):
        words = " ".join(phrase(sentence))
        for sign in signs.finditer(words):
            clause = re.split(r",|!| but | and ", words[: sign.start()])[-1]
            if now.search(words) or not (not_now_before.search(clause) or not_now.search(words)):
                return True
    return False


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    lists = word_lists("reactions")
    signs = "|".join(lists["signs"]).replace("BODY", lists["body"]).replace("GAP", lists["gap"])
    others = (lists[name] for name in ("not_now_before", "not_now", "now"))
    return tuple(map(re.compile, (rf"(?<!\S)(?:{signs})(?!\S)", *others)))
