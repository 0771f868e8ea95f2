"""A message as words and sentences, and what the words around a mention make of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import accumulate

from knowledge.language.people import Reference, references
from knowledge.language.persons import people_words
from knowledge.language.requests.chunks import Chunk
from knowledge.language.requests.stance import Mention
from knowledge.language.requests.words import word_lists

_STOPS = (".", "!", "?", ";")


class Passage:
    def __init__(self, chunks: Sequence[Chunk], text: str) -> None:
        self._chunks, self._text = chunks, text
        self._words = [token.word for chunk in chunks for token in chunk.tokens]
        self._owners = [chunk for chunk in chunks for _ in chunk.tokens]
        self._starts = [0, *accumulate(len(chunk.tokens) for chunk in chunks)]

    def is_person(self, mention: Mention) -> bool:
        return any(one.start <= self._starts[mention.at] < one.end for one in self._references)

    def is_over(self, mention: Mention) -> bool:
        """As in "I was vegan in college", unless "and still am" follows."""
        first, last = self._sentence(self._starts[mention.at])
        before = " ".join(self._words[first : self._starts[mention.at]])
        goes_on = not {"am", "is", "are"}.isdisjoint(self._words[self._starts[mention.at] : last])
        return _says("formerly", before) and not goes_on and not self._is_condition(mention)

    def describes_dish(self, mention: Mention) -> bool:
        for chunk in self._chunks[mention.at + 1 : mention.at + 4]:
            if chunk.cue != "free" and "diet" not in chunk.senses and chunk.words != "diet":
                return chunk.is_dish or chunk.is_food or chunk.words in people_words("dish_words")
        return False

    def has_changed_mind(self, mention: Mention) -> bool:
        """As in "I like mushrooms now"."""
        after = self._words[self._starts[mention.at + 1] :][:1]
        likes = self.cue_words(mention) in (["like"], ["likes"], ["love"], ["loves"])
        return likes and after in (["now"], ["again"])

    def cue_words(self, mention: Mention) -> list[str]:
        return self._chunks[mention.cue_at].words.split() if mention.cue_at >= 0 else []

    def _is_unstated(self, cue_at: int) -> bool:
        """As in "if I were allergic" and "can you be allergic to garlic?"."""
        start = self._starts[max(cue_at, 0)]
        first, last = self._sentence(start)
        before, whole = " ".join(self._words[first:start]), " ".join(self._words[first:last])
        is_asked = self._words[first] in (*people_words("asking"), "why", "which")
        return _says("unstated_before", before) or (is_asked and _says("unstated_asking", whole))

    def _is_condition(self, mention: Mention) -> bool:
        return mention.chunk.words in people_words("conditions")

    def _sentence(self, at: int) -> tuple[int, int]:
        stops = [i for i, word in enumerate(self._words) if word in _STOPS]
        first = max((i + 1 for i in stops if i < at), default=0)
        return first, min((i for i in stops if i >= at), default=len(self._words))

    @cached_property
    def _references(self) -> list[Reference]:
        return references(self._chunks, self._text)


def _says(name: str, words: str) -> bool:
    return _pattern(name).search(words) is not None


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(word_lists("people")[name]))
