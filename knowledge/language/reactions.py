"""Words that describe an allergic reaction, and whether it is happening now.

A false alarm costs less than a miss, so a sign is of now unless its words say otherwise.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.language.requests.spelling import is_english
from knowledge.language.requests.words import phrase, word_lists

_NAME = re.compile(r"\b[A-Z][a-z]+(?=['’]s | (?:is|has|just|fainted|collapsed|passed)\b)")
_SHORTEST_RESPELT = 5
_FEW_WORDS = 3
_SENTENCE_END = re.compile(r"[.;?\n]")
_CLAUSE_END = re.compile(r",|!| but | and ")


def describes_reaction(text: str, *, beside_allergy: bool = False) -> bool:
    """Beside talk of an allergy, any sign that someone is unwell counts.

    >>> describes_reaction("her lips are swelling"), describes_reaction("nuts make my lips swell")
    (True, False)
    """
    return any(
        _is_happening(sign)
        for words in _sentences(text)
        for signs in (("signs", "weak_signs") if beside_allergy else ("signs",))
        for sign in _pattern(signs).finditer(words)
    )


def names_symptom(text: str) -> bool:
    """Whether a reaction is spoken of at all, be it of now, of the past or of every time."""
    return any(_pattern("symptoms").search(words) for words in _sentences(text))


def may_be_episode(text: str) -> bool:
    """Whether anything in the words points to an event of now, with or without a known sign.

    >>> may_be_episode("nuts give him hives"), may_be_episode("he's allergic and is acting oddly")
    (False, True)
    """
    for words in _sentences(text):
        if _has("now", words) or _has("episode", words):
            return True
        if not _is_dated(words) and _has("event", words):
            return True
    return False


def is_figurative(text: str) -> bool:
    """Whether the message is a figure of speech and little more: "my mouth is watering"."""
    sentences = _sentences(text)
    is_one_clause = len(sentences) == 1 and not _CLAUSE_END.search(sentences[0])
    return is_one_clause and _has("figurative", sentences[0])


def is_idle(text: str) -> bool:
    """Whether the message is a few words, of which none tells of a person, an event or a pain."""
    words = " ".join(_sentences(text))
    return len(text.split()) <= _FEW_WORDS and not (_has("distress", words) or names_symptom(text))


def is_of_now(text: str) -> bool:
    """Whether a sentence that names a symptom also says "now", or "this time"."""
    return any(_has("symptoms", words) and _has("now", words) for words in _sentences(text))


def is_dated(text: str) -> bool:
    """Whether the words tell of long ago, or of every time."""
    return any(map(_is_dated, _sentences(text)))


def is_standing(text: str) -> bool:
    """Whether they are dated, or tell what a food does: "it brings him out in lumps"."""
    return any(_is_dated(words) or _has("cause", words) for words in _sentences(text))


def _is_dated(words: str) -> bool:
    return any(_has(name, words) for name in ("condition", "habit", "past"))


def _is_happening(sign: re.Match[str]) -> bool:
    words = sign.string
    before = _CLAUSE_END.split(words[: sign.start()])[-1]
    clause = before + sign[0] + _CLAUSE_END.split(words[sign.end() :])[0]
    if _has("now", words):
        return True
    if _has("denied", before):
        return False
    # "He reacted last year and his lips are swelling": the sign's own tense outweighs the rest.
    if _has("ongoing", " ".join([*before.split()[-2:], sign[0]])):
        return not _has("supposed", before)
    is_past = _has("past", clause) or (_has("past", words) and not _has("present", sign[0]))
    reach = (
        words[: sign.start()].rpartition(" but ")[2] + words[sign.start() :].partition(" but ")[0]
    )
    is_habit = _has("habit", clause) or _has("condition", reach)
    return not (is_past or is_habit or _has("supposed", before) or _has("cause", before))


def _has(name: str, words: str) -> bool:
    return _pattern(name).search(words) is not None


@lru_cache(maxsize=8)
def _sentences(text: str) -> tuple[str, ...]:
    parts = _SENTENCE_END.split(_NAME.sub(_as_person, text))
    return tuple(" ".join(map(_respelt, phrase(part))) for part in parts if part)


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """Whoever types in an emergency makes slips: "cant swalow"."""
    if len(word) < _SHORTEST_RESPELT or word in _known_words() or is_english(word):
        return word
    signs = word_lists("reactions")["often_misspelt"]
    near = process.extractOne(word, signs, scorer=OSA.distance, score_cutoff=1)
    return str(near[0]) if near else word


def _as_person(name: re.Match[str]) -> str:
    """A capitalised subject may be anybody's name, unless the signs know it: "Throat is tight"."""
    word = name[0].lower()
    return word if word in _known_words() else "someone"


@cache
def _known_words() -> frozenset[str]:
    listed = word_lists("reactions")["not_names"]
    return frozenset((*listed, *re.findall("[a-z]+", _pattern("signs").pattern)))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    lists = word_lists("reactions")
    choices = "|".join(lists[name])
    for part, meaning in lists["parts"].items():
        choices = choices.replace(part, meaning)
    return re.compile(rf"(?<!\S)(?:{choices})(?!\S)")
