"""The names that traits and the rules share are declared once, and a wrong one fails at load."""

import ast
from functools import cache
from pathlib import Path

import pytest
from modding import mod_of

import game
from game.content import mods
from game.content.content import Content, load_content
from game.content.vocabulary import OPERATIONS, is_drawback, vocabulary
from game.engine.trait_notes import notes_on
from game.errors import BadInput
from game.rulesets import RULESETS
from game.session import trait_hook_check

# For each function that takes names of values, the arguments that hold them.
VALUE_ARGUMENTS = {"trait_value": slice(1, 2), "causes": slice(1, 2), "notes": slice(1, None), "value": slice(0, 2)}


@cache
def source_nodes():
    files = [file for file in Path(game.__file__).parent.rglob("*.py") if file.parent.name not in ("content", "bake")]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def strings_in(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def names_passed_to(function, arguments):
    calls = (node for node in source_nodes() if isinstance(node, ast.Call))
    named = (call for call in calls if getattr(call.func, "attr", getattr(call.func, "id", "")) == function)
    return strings_in(argument for call in named for argument in call.args[arguments])


def values_asked_for():
    names = {name for function, place in VALUE_ARGUMENTS.items() for name in names_passed_to(function, place)}
    for node in source_nodes():
        match node:
            case (
                ast.Compare(left=key, comparators=[ast.Attribute(attr="set", value=ast.Name(id="trait"))])
                | ast.Subscript(slice=key, value=ast.Attribute(attr="set", value=ast.Name(id="trait")))
            ):
                names |= strings_in([key])
    return names


def test_every_value_that_the_source_asks_for_is_declared():
    assert len(values_asked_for()) > 100
    assert values_asked_for() - vocabulary().values.keys() == set()


def test_every_declared_value_is_named_in_the_source():
    """Some names reach the traits through a list or a helper, so any string in the source counts."""
    named = strings_in(source_nodes())
    named |= {f"{task}_edge" for task in names_passed_to("AssistedTest", slice(2, 3))}
    assert vocabulary().values.keys() - named == set()


def test_the_declared_moments_are_those_that_the_source_triggers():
    triggered = names_passed_to("trigger", slice(1, 2))
    for node in source_nodes():
        if isinstance(node, ast.For) and getattr(node.target, "id", "") == "moment":
            triggered |= strings_in(getattr(node.iter, "elts", ()))
    assert triggered == {name for name, moment in vocabulary().moments.items() if not moment.never_triggered}


def test_a_mods_range_lies_within_the_declared_range():
    for how in OPERATIONS:
        for name, (least, most) in vocabulary().mod_ranges(how).items():
            low, high = getattr(vocabulary().values[name], how)
            assert low <= least <= most <= high


@pytest.fixture
def content_with(monkeypatch):
    """Load a ruleset's content as if one of the game's own files of traits held one more trait."""
    # The shared caches are filled from the real data first, or later tests would find the extra trait in them.
    for name in RULESETS:
        assert "odd" not in load_content((), name).traits

    def load(rules, file, keys):
        own, extra = mods._built_in, {"odd": {"name": "Odd", "text": "Odd.", **keys}}
        monkeypatch.setattr(mods, "_built_in", lambda name: own(name) | (extra if name == file else {}))
        return Content((), rules)

    return load


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"set": {"fearles": 1}}, "odd.set: unknown value 'fearles'; did you mean 'fearless'?"),
        ({"set": {"evade": 7}}, "odd.set.evade: give a whole number from 2 to 6, not 7"),
        ({"times": {"fearless": 2}}, "odd.times: 'fearless' is changed only with `set`"),
        ({"until": ["upkep"]}, "odd.until: unknown moment 'upkep'; did you mean 'upkeep'?"),
        ({"on": {"destroyd": "crawl"}}, "odd.on: unknown moment 'destroyd'; did you mean 'destroyed'?"),
    ],
)
def test_a_mistake_in_a_built_in_trait_fails_at_load(content_with, rules, keys, words):
    with pytest.raises(BadInput) as error:
        content_with(rules, f"{rules}/traits.toml", keys)
    assert f"{rules}/traits.toml: {words}" in str(error.value)


@pytest.mark.parametrize(("rules", "file"), [("storm", "traits/*.toml"), ("d20", "d20/traits.toml")])
@pytest.mark.parametrize(
    ("keys", "meant"), [({"on": {"destroyed": "crawls"}}, "crawl"), ({"use": "fire_wepon"}, "fire_weapon")]
)
def test_a_misspelt_hook_or_ability_fails_at_load(content_with, monkeypatch, rules, file, keys, meant):
    trait_hook_check.check_trait_code(rules)  # This fills the caches from the real data.
    content = content_with(rules, file, keys)
    monkeypatch.setattr(trait_hook_check, "load_content", lambda *_: content)
    with pytest.raises(BadInput, match=f"did you mean '{meant}'"):
        trait_hook_check.check_trait_code.__wrapped__(rules)


@pytest.mark.parametrize(
    ("keys", "sign"),
    [
        ({"brief": "shaky", "add": {"bs": -1}}, -1),
        ({"brief": "−1 to be hit", "add": {"bs": 1}}, 1),
        ({"add": {"sv": 1}}, -1),
        ({"times": {"seen_from": 0.5}}, 1),
        ({"set": {"plods": 1}}, -1),
        ({"add": {"bs": -1, "t": 1}}, 1),
        ({"add": {"bs": -1, "t": 1}, "drawback": True}, -1),
        ({"add": {"bs": -1}, "set": {"evade": 4}, "drawback": False}, 1),
        ({"add": {"bs": -1}, "drawback": False}, -1),  # only its price bears on these values
    ],
)
def test_a_trait_is_a_drawback_by_its_key_or_else_by_its_numbers(keys, sign):
    content = load_content((mod_of(traits__odd={"odd": {"name": "Odd", "text": "Odd.", "brief": "odd", **keys}}),))
    assert [note.sign for note in notes_on(content, ("odd",), tuple(vocabulary().values))] == [sign]


def test_a_built_in_drawback_says_so():
    traits = [trait for rules in RULESETS for trait in load_content((), rules).traits.values() if trait.brief]
    assert {trait.name for trait in traits if is_drawback(trait) and not trait.drawback} == set()
