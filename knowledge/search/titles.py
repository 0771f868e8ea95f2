"""Which recipes a dish's name means."""

from __future__ import annotations

import math

import numpy as np
from rapidfuzz import fuzz, process

from knowledge.cbr.index import Floats
from knowledge.language.cues import stems
from knowledge.search.catalogue import Catalogue
from knowledge.wording import load_yaml

SPELT_ALIKE = 84
"""The least similarity, out of 100, at which "shakshouka" is taken for "shakshuka"."""


def title_fit(name: str, catalogue: Catalogue) -> Floats:
    """For each case: 1 if its title is the name, less the more it adds, and -inf without it."""
    small = load_yaml("search/titles")["small_words"]
    words = [word for word in stems(name) if word not in small] or list(stems(name))
    fit = np.full(len(catalogue), -math.inf)
    cases = [_cases_with(word, catalogue) for word in words]
    for number in set.intersection(*cases) if cases else ():
        title = catalogue.spines[number].words.split()
        told = [word for word in title if word not in small]
        # "Steak with Guacamole" has the word, and is another dish.
        head = title[: title.index("with")] if "with" in title else title
        aside = "with" not in stems(name) and not set(words) & set(head)
        fit[number] = len(words) / max(len(told), len(words)) - aside
    return fit


def _cases_with(word: str, catalogue: Catalogue) -> set[int]:
    if cases := catalogue.with_title_word(word):
        return set(cases)
    alike = process.extract(
        word, list(catalogue.title_index), scorer=fuzz.ratio, score_cutoff=SPELT_ALIKE, limit=3
    )
    return {
        case for other, _, _ in alike if len(word) > 4 for case in catalogue.with_title_word(other)
    }
