import zipfile

import pytest

from knowledge.errors import LadleError
from knowledge.recipes.exporting.files import write_cooklang, write_text
from knowledge.recipes.recipe import Line, Recipe


def recipes(*titles):
    return [Recipe(f"id{n}", title, (Line("1 leek"),), ()) for n, title in enumerate(titles)]


def test_each_recipe_gets_a_file_of_its_own_inside_the_folder(tmp_path):
    awkward = recipes("Soup", "SOUP", "../../Up", "???")
    names = ["Recipe.cook", "SOUP (2).cook", "Soup.cook", "Up.cook"]
    for _ in range(2):
        write_cooklang(awkward, tmp_path / "out")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == names
    write_cooklang(awkward, tmp_path / "out.zip")
    assert sorted(zipfile.ZipFile(tmp_path / "out.zip").namelist()) == names


def test_a_users_own_cooklang_file_is_not_written_over(tmp_path):
    (tmp_path / "Soup.cook").write_text("My own @soup.")
    write_cooklang(recipes("Soup"), tmp_path)
    assert (tmp_path / "Soup.cook").read_text() == "My own @soup."
    assert (tmp_path / "Soup (2).cook").exists()


def test_a_failed_export_leaves_the_earlier_one(tmp_path):
    def parts():
        yield "["
        raise OSError(28, "No space left on device")

    write_text(["earlier"], tmp_path / "a.json")
    with pytest.raises(LadleError, match="No space left"):
        write_text(parts(), tmp_path / "a.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]
