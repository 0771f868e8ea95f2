import pytest

from knowledge.errors import LadleError
from rasa_project.web.limits import Limits, RateLimit


def test_a_client_that_is_too_fast_waits_until_a_token_is_back():
    now = [0.0]
    limit = RateLimit(per_minute=2, clock=lambda: now[0])
    assert [limit.wait("ann") for _ in range(3)] == [0, 0, 30]
    assert limit.wait("bob") == 0
    now[0] = 30
    assert [limit.wait("ann") for _ in range(2)] == [0, 30]


@pytest.mark.parametrize("value", ["0", "-1", "many"])
def test_a_wrong_limit_names_its_variable(value):
    with pytest.raises(LadleError, match="LADLE_MESSAGES_PER_MINUTE"):
        Limits.from_environment({"LADLE_MESSAGES_PER_MINUTE": value})
