"""Fixtures that any test may use."""

import os
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

from knowledge.food.ontology import Ontology
from knowledge.settings import Settings
from knowledge.store.database import Database

ROOT = Path(__file__).parent.parent

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def cache() -> Path:
    """The real cache: it is keyed by content, and spares each run the download and training."""
    return Settings.from_environment().cache


@pytest.fixture
def settings(tmp_path, cache) -> Settings:
    """An empty home."""
    return Settings(home=tmp_path / "home", cache=cache)


@pytest.fixture
def database(settings):
    """The database of the empty home."""
    database = Database.open(settings)
    yield database
    database.close()


@pytest.fixture(scope="session")
def ontology(tmp_path_factory, cache) -> Ontology:
    """The built-in knowledge."""
    return Ontology.load(Settings(home=tmp_path_factory.mktemp("home"), cache=cache))


@pytest.fixture(scope="session")
def test_data() -> Path:
    """The folder of public data sets, which are not part of the project."""
    folder = Path(os.environ.get("LADLE_TEST_DATA") or ROOT.parent / "shared" / "data")
    if not folder.is_dir():
        why = f"no public data sets at {folder}; set LADLE_TEST_DATA"
        if os.environ.get("CI") == "true":
            pytest.fail(why)
        pytest.skip(why)
    return folder
