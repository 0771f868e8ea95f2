"""Kernel ridge regression from a sentence to its intent, on its meaning and on its words.

A sentence vector says mostly what a message is about, which cannot tell "is milk on the list" from
"put milk on the list". Words and pairs of words can, so the kernel is the sum of one on each.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class IntentModel:
    """Plain arrays, so that it is stored without pickle."""

    intents: NDArray[np.str_]
    locality: Floats
    examples: Floats
    """The training sentences' vectors."""
    example_weights: Floats
    """By example and intent."""
    grams: NDArray[np.str_]
    rarity: Floats
    """Each gram's inverse document frequency."""
    gram_weights: Floats
    """By gram and intent."""

    @classmethod
    def fit(
        cls,
        texts: Sequence[str],
        vectors: Floats,
        intents: Sequence[str],
        *,
        locality: float,
        word_weight: float,
        ridge: float,
    ) -> IntentModel:
        """One linear system, so the same sentences always give the same model."""
        from scipy.linalg import solve
        from scipy.sparse import csr_matrix

        held = [word_grams(text) for text in texts]
        counts = Counter(gram for grams in held for gram in grams)
        column = {gram: i for i, gram in enumerate(counts)}
        rarity = 1 + np.log((1 + len(texts)) / (1 + np.array([*counts.values()], np.float32)))
        rows = [[column[gram] for gram in grams] for grams in held]
        values = np.concatenate([_unit(rarity[row]) for row in rows])
        words = csr_matrix((values, np.concatenate(rows), np.cumsum([0, *map(len, rows)])))

        kernel = _nearness(vectors @ vectors.T, locality)
        kernel += word_weight * (words @ words.T).toarray()
        kernel[np.diag_indices_from(kernel)] += ridge
        names = np.unique(intents)
        targets = (np.array(intents)[:, None] == names).astype(np.float32)
        weights = solve(kernel, targets, assume_a="pos", overwrite_a=True)
        return cls(
            intents=names,
            locality=np.array(locality, np.float32),
            examples=vectors,
            example_weights=weights,
            grams=np.array([*counts]),
            rarity=rarity,
            gram_weights=word_weight * (words.T @ weights),
        )

    @classmethod
    def load(cls, path: Path) -> IntentModel:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, **{name: getattr(self, name) for name in self.__dataclass_fields__})

    def scores(self, text: str, vector: Floats) -> Floats:
        """For each of `intents`: near 1 if the sentence has it, near 0 if not."""
        # Not `@`: BLAS would wake its threads, which costs more than a product this small.
        nearness = _nearness(np.einsum("ij,j", self.examples, vector), float(self.locality))
        known = [self._column[gram] for gram in word_grams(text) if gram in self._column]
        by_meaning = np.einsum("i,ij", nearness, self.example_weights)
        return np.asarray(by_meaning + _unit(self.rarity[known]) @ self.gram_weights[known])

    @cached_property
    def _column(self) -> dict[str, int]:
        return {gram: i for i, gram in enumerate(self.grams.tolist())}


def words_of(text: str) -> list[str]:
    """Without case or punctuation, which people type as they please."""
    return re.findall(r"[^\W_]+", re.sub("['’]", "", text.lower()))


def word_grams(text: str) -> list[str]:
    """The words, and the pairs that they make with each other and with the sentence's ends."""
    words = [re.sub(r"\d+", "0", word) for word in words_of(text)]
    return list(dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))]))


def _nearness(cosines: Floats, locality: float) -> Floats:
    """The Gaussian kernel of unit vectors, computed in place."""
    cosines -= 1
    cosines *= locality
    return np.asarray(np.exp(cosines, out=cosines))


def _unit(values: Floats) -> Floats:
    return values / (np.linalg.norm(values) or np.float32(1))
