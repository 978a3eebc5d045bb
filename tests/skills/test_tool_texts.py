"""The inches and counts that are typed in the tools' texts agree with their numbers."""

import re

import pytest

from game.content.content import load_content
from game.rulesets import RULESETS

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
LASTS = {1: "in this round.", 2: "in this round and the next."}
SHARES = {0.5: "half as far"}
IN_CELLS = "barricade", "fire_line"  # The size of any other tool is in inches.


def tools_and_conditions(rules):
    traits = load_content(rules=rules).traits
    tools = [name for name, trait in traits.items() if trait.is_tool]
    names = [*tools, *(given for name in tools for given in traits[name].gives), "lurking"]
    return {name: traits[name] for name in names}


@pytest.mark.parametrize("rules", RULESETS)
def test_the_inches_and_counts_in_each_text_are_those_of_the_trait(rules):
    traits = tools_and_conditions(rules)
    assert traits.keys() >= {"lure", "suppressed", *IN_CELLS}
    for name, trait in traits.items():
        keys = ("tool_range", "lurks") if name in IN_CELLS else ("tool_range", "tool_size", "lurks")
        inches = [float(found) for found in re.findall(r'([\d.]+)"', trait.text)]
        sensed = [load_content().numbers.senses.sense] * ("senses" in trait.text)
        assert inches == [trait.set[key] for key in keys if key in trait.set] + sensed, name
        cells = [NUMBERS[int(trait.set["tool_size"])]] if name in IN_CELLS else []
        assert re.findall(r"(\w+) cells", trait.text.lower()) == cells, name
        if "tool_rounds" in trait.set:
            assert LASTS[trait.set["tool_rounds"]].rstrip(".") in trait.text, name
        for one in (trait, *(traits[given] for given in trait.gives)):
            assert "hurry" not in one.times or SHARES[one.times["hurry"]] in trait.text, name


@pytest.mark.parametrize("rules", RULESETS)
def test_pinpointed_names_the_distance_that_ends_it(rules):
    content = load_content(rules=rules)
    assert f'{content.numbers.alarm.shift:g}" away' in content.traits["pinpointed"].text
