"""Every scenario passes. test_rules.py and test_declarations.py check that none is missing."""

from pathlib import Path

import pytest

import crackers_lab as cl

FILES = sorted((Path(__file__).parents[1] / "scenarios").glob("*.yaml"))
OUTCOMES = {f"{path.stem}: {outcome.name}": outcome for path in FILES for outcome in cl.run_scenarios(path)}


@pytest.mark.parametrize("name", OUTCOMES)
def test_scenario(name):
    assert OUTCOMES[name].failure == ""
