"""A message's terms taken together: which give way to others, and what "as written" does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from knowledge.language.reading import FoundTerm
from knowledge.language.requests.chunks import Chunk
from knowledge.language.requests.stance import Mention
from knowledge.terms import Sign, Term

Given = tuple[Mention, Term]

_AS_WRITTEN = {Sign.WANTED: Sign.REQUIRED, Sign.UNWANTED: Sign.FORBIDDEN}


def settled(
    given: Sequence[Given], title: FoundTerm | None, chunks: Sequence[Chunk]
) -> tuple[list[FoundTerm], list[Mention]]:
    """The terms in force, and the alternatives that a query, being a conjunction, cannot hold."""
    kept = [one for one in given if not _gives_way(one, given, title)]
    spare = [one[0] for one in kept if _is_alternative(one, kept, chunks)]
    as_written = any(chunk.cue == "exact" for chunk in chunks)
    terms = {title.term: title} if title else {}
    for mention, term in kept:
        if as_written and term.property == "ingredient":
            term = replace(term, sign=_AS_WRITTEN.get(term.sign, term.sign))
        if not any(mention is other for other in spare):
            terms.setdefault(term, FoundTerm(term, mention.chunk.span))
    return sorted(terms.values(), key=lambda found: found.span), spare


def _gives_way(one: Given, given: Sequence[Given], title: FoundTerm | None) -> bool:
    mention, term = one
    others = [(m, t) for m, t in given if m is not mention]
    if "meal" in mention.chunk.senses and term.property == "dish":
        dishes = (m for m, t in others if t.property in ("dish", "title") and t.sign.positive)
        is_named = title is not None or any("meal" not in m.chunk.senses for m in dishes)
        return is_named or not term.sign.positive
    if term.property in ("time", "season"):
        rivals = [m for m, t in others if t.property == term.property]
        return any(_precision(rival) > _precision(mention) for rival in rivals)
    if term.property == "dish":
        # "I'm tired of the usual breakfast, give me a new breakfast" still asks for one.
        rivals = [m for m, t in others if t.value == term.value and t.sign is not term.sign]
        return any(rival.at > mention.at for rival in rivals)
    # "I love cheese, but no cheese today": a refusal outweighs a wish for the same thing.
    refused = (t for _, t in others if not t.sign.positive and t.value == term.value)
    return term.sign.positive and any(t.property in (term.property, "allergen") for t in refused)


def _precision(mention: Mention) -> tuple[bool, int]:
    """A stated time or month beats "quick" or "seasonal", and a later one an earlier."""
    senses = mention.chunk.senses
    vague = senses.get("season") == "now" or ("wish" in senses and "stated" not in senses)
    return not vague, mention.at


def _is_alternative(one: Given, kept: Sequence[Given], chunks: Sequence[Chunk]) -> bool:
    mention, term = one
    if not term.sign.positive or term.property == "diet":
        return False
    before = [c for c in chunks[max(mention.at - 3, 0) : mention.at] if not c.is_filler]
    if not before or before[-1].words not in ("or", "and" if term.property == "dish" else "or"):
        return False
    return any(
        m.at < mention.at and t.property == term.property and t.sign.positive for m, t in kept
    )
