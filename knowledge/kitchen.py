"""The one place that wires the knowledge together. Each part is built when first needed."""

from __future__ import annotations

import math
from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING

from knowledge.adapt.adapted import AdaptedRecipe
from knowledge.adapt.adapter import Adapter
from knowledge.adapt.likeness import Likeness
from knowledge.adapt.rules import RuleBook
from knowledge.adapt.wishes import Translator
from knowledge.errors import LadleError
from knowledge.food.ontology import Ontology
from knowledge.food.restrictions import Restrictions
from knowledge.food.seasons import Seasons
from knowledge.recipes.cases import CaseBuilder
from knowledge.recipes.recipe import Recipe
from knowledge.search.answer import Answer
from knowledge.search.catalogue import Catalogue
from knowledge.search.finder import Knowledge
from knowledge.search.library import Library, Progress
from knowledge.search.searcher import Searcher
from knowledge.settings import Settings
from knowledge.store.database import Database
from knowledge.store.recipes import RecipeStore
from knowledge.terms import Request
from knowledge.wording import say

if TYPE_CHECKING:
    from knowledge.language.requests import RequestReader


class Kitchen:
    """`household` decides which private recipes are seen; None sees the shared ones alone."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def find(
        self,
        request: Request,
        household: str | None = None,
        limit: int = 5,
        *,
        skip: Collection[str] = (),
        available: frozenset[str] | None = None,
    ) -> Answer:
        """The best recipes for a request, adapted. With `available`, from those foods only."""
        return self.searcher.find(request, household, limit, skip=skip, available=available)

    def adapt(
        self,
        recipe: str,
        request: Request,
        household: str | None = None,
        *,
        available: frozenset[str] | None = None,
    ) -> Answer:
        """One recipe, given by id or exact title, adapted; or the reason why it cannot be."""
        finder = self.searcher.finder
        number = _locate(recipe, finder.catalogue, household)
        return self.searcher.adapt(number, request, finder, available)

    def recipe(self, name: str, household: str | None = None) -> Recipe:
        """The recipe with this id or exact title."""
        catalogue = self.library.catalogue()
        found = self.library.recipe(catalogue.spines[_locate(name, catalogue, household)])
        if found is None:
            raise LadleError(say("answer.no_recipe", name=name))
        return found

    def as_written(
        self, recipe: Recipe, request: Request | None = None, household: str | None = None
    ) -> AdaptedRecipe:
        """A recipe unchanged, with its status against the request's restrictions."""
        find = self.library.finder(self.library.catalogue(), household)
        wishes = self.translator.translate(request or Request())
        return self.adapter.as_written(self.cases.build(recipe, find), wishes)

    def refresh(self, progress: Progress = iter, workers: int = 1) -> None:
        """Read new recipes now, in up to `workers` processes, so that the next search need not."""
        self.library.catalogue(progress, workers)

    @cached_property
    def ontology(self) -> Ontology:
        return Ontology.load(self.settings)

    @cached_property
    def database(self) -> Database:
        return Database.open(self.settings)

    @cached_property
    def requests(self) -> RequestReader:
        from knowledge.language.requests import RequestReader

        return RequestReader(
            self.ontology, self.settings.cache, hemisphere=self.settings.hemisphere
        )

    @cached_property
    def restrictions(self) -> Restrictions:
        return Restrictions(self.ontology)

    @cached_property
    def cases(self) -> CaseBuilder:
        return CaseBuilder(self.ontology)

    @cached_property
    def translator(self) -> Translator:
        seasons = Seasons(self.ontology, self.settings.region, self.settings.hemisphere)
        return Translator(self.ontology, self.restrictions, seasons)

    @cached_property
    def adapter(self) -> Adapter:
        return Adapter(self.ontology, self.restrictions, self.cases)

    @cached_property
    def library(self) -> Library:
        return Library(self.settings, self.ontology, RecipeStore(self.database), self.cases)

    @cached_property
    def searcher(self) -> Searcher:
        ontology = self.ontology
        ceiling = -math.log(self.settings.min_similarity)
        knowledge = Knowledge(
            ontology,
            self.restrictions,
            RuleBook(ontology),
            Likeness(ontology),
            self.adapter,
            ceiling,
        )
        return Searcher(self.library, knowledge, self.translator)


def _locate(name: str, catalogue: Catalogue, household: str | None) -> int:
    """An adapted recipe's id leads to its source. Another household's recipe does not exist."""
    number = catalogue.number(name.partition("~")[0])
    if number is not None and catalogue.spines[number].household in (None, household):
        return number
    for number in catalogue.titled(name, household):
        return number
    raise LadleError(say("answer.no_recipe", name=name))
