"""The food in a message that has to be asked about: one that is unknown, or may be several."""

from __future__ import annotations

from dataclasses import replace

from knowledge.food.ontology import Ontology
from knowledge.language.cues import stems
from knowledge.language.reading import FoundTerm, Reading, UnknownFood
from knowledge.terms import Sign, Term


def with_unknown_allergies(reading: Reading) -> Reading:
    """An allergy to an unknown word is a term like any other: it is kept out by that word."""
    allergies = [food for food in reading.unknown if food.property == "allergen"]
    terms = (FoundTerm(Term(Sign.UNWANTED, "allergen", f.text.lower()), f.span) for f in allergies)
    unknown = tuple(food for food in reading.unknown if food not in allergies)
    return replace(reading, terms=(*reading.terms, *terms), unknown=unknown)


def food_in_question(reading: Reading, text: str, ontology: Ontology) -> UnknownFood | None:
    """A word is ambiguous if it is not the label of what it was taken for, as "pepper" is not."""
    if reading.unknown:
        return reading.unknown[0]
    for found in reading.terms:
        term, words = found.term, text[slice(*found.span)]
        food = ontology.named("food", term.value) if term.property == "ingredient" else None
        others = ontology.texts(food, "alsoMeans", inherit=False) if food else ()
        labels = tuple(map(ontology.label, others))
        said = set(stems(words))
        if said < set(stems(term.value)) and any(said <= set(stems(label)) for label in labels):
            return UnknownFood(words, found.span, term.sign, (term.value, *labels))
    return None
