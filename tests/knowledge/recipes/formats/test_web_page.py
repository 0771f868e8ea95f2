import json
import tarfile

import pytest

from knowledge.recipes.formats.detection import read_file
from knowledge.recipes.formats.protocol import Skipped


@pytest.mark.slow
def test_saved_pages_give_every_ingredient_that_their_sites_scrapers_expect(test_data):
    with tarfile.open(test_data / "recipes" / "web-pages" / "pages.tar.gz") as archive:
        files = {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}
    pages = [name for name in files if name.endswith(".testhtml")]
    assert len(pages) == 60
    for name in pages:
        expected = json.loads(files[name.replace(".testhtml", ".json")])
        (entry,) = read_file(files[name], name)
        if isinstance(entry, Skipped):  # A page with no markup, saved without its address.
            (entry,) = read_file(files[name], name, f"https://{expected['host']}/")
        wanted = [line for line in expected["ingredients"] if not line.endswith(":")]
        assert len(entry.recipe.lines) >= len(wanted), name
        assert expected["title"] in entry.recipe.title, name
        assert entry.recipe.steps, name
