import pytest

from knowledge.adapt.rewrite import Rewriter
from knowledge.adapt.swap import Method, Replacement, Swap


@pytest.fixture(scope="session")
def rewriter(ontology, cases):
    return Rewriter(ontology, cases.analyser)


@pytest.fixture(scope="session")
def swap():
    """Builds the swaps that take a food out of a case wherever it is; with no food, an addition."""

    def build(case, old, new=None, *, method=Method.RULE, cause=None, step=None, **amount):
        names = [new] if isinstance(new, str) else new or []
        add = tuple(Replacement(f"food:{name}", **amount) for name in names)
        if old is None:
            return [Swap((), add, Method.ADDITION, 0.0, cause)]
        food = f"food:{old}"
        lines = [n for n, line in enumerate(case.ingredients) if food in line.foods]
        assert lines or food in case.hidden
        return [Swap(((n, food),), add, method, 0.0, cause, step=step) for n in lines or [None]]

    return build


@pytest.fixture
def adapt(case_of, rewriter, swap):
    """Rewrites a recipe for one swap."""

    def run(lines, steps, old, new=None, *, title="Supper", details=None, **how):
        case = case_of(lines, steps, title, **(details or {}))
        return rewriter.rewrite(case, swap(case, old, new, **how))

    return run
