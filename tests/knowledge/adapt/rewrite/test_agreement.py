import pytest


@pytest.mark.parametrize(
    ("new", "step", "expected"),
    [
        (
            "firm_tofu",
            "Boil until sauce is slightly thickened and shrimp are hot.",
            "Boil until sauce is slightly thickened and tofu is hot.",
        ),
        (
            "firm_tofu",
            "Boil until the sauce thickens, the onion is soft, and the shrimp are hot.",
            "Boil until the sauce thickens, the onion is soft, and the tofu is hot.",
        ),
        (
            "firm_tofu",
            "Boil until the sauce thickens and the onion and shrimp are hot.",
            "Boil until the sauce thickens and the onion and tofu are hot.",
        ),
        (
            "firm_tofu",
            "Boil until onion and shrimp are hot.",
            "Boil until onion and tofu are hot.",
        ),
        (None, "Boil until onion and shrimp are hot.", "Boil until onion is hot."),
    ],
)
def test_a_verb_agrees_with_its_whole_subject(adapt, new, step, expected):
    assert adapt(["1 lb shrimp", "1 onion"], [step], "shrimp", new).steps[-1].text == expected
