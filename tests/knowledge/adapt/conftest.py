import pytest

from knowledge.recipes.cases import CaseBuilder
from knowledge.recipes.recipe import Line, Recipe, Step


@pytest.fixture(scope="session")
def cases(ontology):
    return CaseBuilder(ontology)


@pytest.fixture
def case_of(cases):
    """Builds a case from the texts of its lines and steps."""

    def build(lines, steps=(), title="Supper", **details):
        texts = tuple(map(Line, lines)), tuple(map(Step, steps))
        return cases.build(Recipe("id", title, *texts, **details))

    return build
