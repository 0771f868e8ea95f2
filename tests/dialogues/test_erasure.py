"""An erasure that is asked for in the chat leaves nothing behind, not even in the tracker."""

import pytest

pytestmark = pytest.mark.slow


def test_no_file_holds_what_was_said_before_an_erasure(assistant, settings):
    def is_on_disk():
        return any(b"quillberr" in path.read_bytes() for path in settings.home.glob("*.*"))

    for text in (
        "find me a soup",
        "the first one",
        "I'm allergic to quillberries",
        "erase my data",
    ):
        assistant.answer("cli:ann", text)
    assert is_on_disk()
    assert "erased" in assistant.answer("cli:ann", "yes").text
    assert not is_on_disk()
    assert len(assistant.answer("cli:ann", "find me a soup").reply.recipes) == 5
