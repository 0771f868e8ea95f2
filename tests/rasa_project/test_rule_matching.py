import json
import random

import pytest

pytestmark = pytest.mark.slow


def test_the_rules_that_fit_are_those_that_rasa_finds(agent):
    from rasa.core.policies.rule_policy import RULES, RulePolicy

    nodes = agent.processor.graph_runner._nodes.values()
    (policy,) = (node._component for node in nodes if isinstance(node._component, RulePolicy))
    lookup, draw = policy.lookup[RULES], random.Random(0)
    stories = [json.loads(rule) for rule in sorted(lookup)]
    fitting = 0
    for _ in range(300):
        states = [*draw.choice(stories), *draw.choice(stories)][: draw.randint(1, 6)]
        expected = RulePolicy._get_possible_keys(policy, lookup, states)
        assert policy._get_possible_keys(lookup, states) == expected
        fitting += bool(expected)
    assert fitting > 50
