"""Checks for mistakes that go unnoticed when a ruleset starts as a copy of another."""

import re
from pathlib import Path

import pytest

from game import rulesets
from game.content.mods import DATA
from game.rulesets import RULESETS, load_career

CODE = Path(rulesets.__file__).parent


def test_each_package_is_listed_with_its_own_code_and_name():
    assert {path.parent.name for path in CODE.glob("*/ruleset.py")} == set(RULESETS)
    for rules, makers in RULESETS.items():
        assert {maker.__module__.split(".")[2] for maker in makers} == {rules}
    assert len({load_career(rules).name for rules in RULESETS}) == len(RULESETS)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_ruleset_reads_no_other_rulesets_code_or_numbers(rules):
    others = "|".join(other for other in RULESETS if other != rules)
    foreign = re.compile(rf"rulesets\.({others})\b|\b({others})/")
    files = [*(CODE / rules).glob("*.py"), *(DATA / rules).glob("*.toml")]
    assert [file.name for file in files if foreign.search(file.read_text(encoding="utf-8"))] == []
