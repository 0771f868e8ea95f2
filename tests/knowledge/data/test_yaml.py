import yaml

from knowledge.settings import DATA


def test_the_data_can_be_read_where_pyyaml_has_no_c_parser():
    """Python's own scanner is the stricter: it refuses a bare "?" within braces."""
    for path in DATA.rglob("*.yml"):
        with path.open("rb") as file:
            assert yaml.safe_load(file)
