from knowledge.recipes import starter


def test_each_file_is_a_recipe_named_by_its_slug(tmp_path):
    recipes = starter.starter_recipes(tmp_path)
    slugs = [path.stem for path in starter.COOKBOOK.rglob("*.cook")]
    assert sorted(recipe.id for recipe in recipes) == sorted(slugs)
    assert all(recipe.origin == "starter" and recipe.lines and recipe.steps for recipe in recipes)


def test_a_second_load_reads_no_cooklang(tmp_path, monkeypatch):
    first = starter.starter_recipes(tmp_path)
    monkeypatch.setattr(starter, "_read_files", dict)
    assert starter.starter_recipes(tmp_path) == first
