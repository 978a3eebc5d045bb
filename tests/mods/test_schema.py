"""What a mod may say follows from the types of the data."""

from typing import Annotated, Literal

import msgspec
import pytest

from game.content.content import load_content
from game.content.data_entry import DataEntry
from game.content.mod_checker import ModChecker
from game.content.schema import Mission
from game.errors import BadInput
from game.model.ids import KindId
from game.model.mod_limits import between


class Ambush(DataEntry, frozen=True):
    round: Annotated[int, between(1, 9)]
    kind: KindId = "zombie"
    side: Literal["north", "south"] = "north"


class AmbushMission(Mission, frozen=True):
    ambushes: tuple[Ambush, ...] = ()


def checked(**keys):
    checker, old = ModChecker("mine", {"kind": ["zombie"]}), load_content().raw("missions.toml")
    table, wrong = checker.check_file({"arrival": keys}, dict[str, AmbushMission], old)
    if wrong:
        raise wrong[0]
    return table["arrival"]


def test_a_new_field_is_open_to_mods():
    assert checked(Ambushes=[{"round": 2, "side": " South"}]) == {"ambushes": [{"round": 2, "side": "south"}]}


@pytest.mark.parametrize(
    ("ambush", "words"),
    [
        ({"round": 12}, r"ambushes\[0\].round: .* the nearest valid value is 9"),
        ({"round": 1, "kind": "zombi"}, "did you mean 'zombie'"),
        ({"round": 1, "side": "nort"}, "unknown side 'nort'; did you mean 'north'"),
        ({"side": "north"}, r"ambushes\[0\]: add round"),
    ],
)
def test_a_mistake_in_a_new_nested_table_is_named(ambush, words):
    with pytest.raises(BadInput, match=words):
        checked(ambushes=[ambush])


def test_a_closed_field_is_refused():
    with pytest.raises(BadInput, match="unknown key 'paying'"):
        checked(paying=3)


def test_a_mods_limits_do_not_bind_stored_data():
    stored = load_content().raw("missions.toml")["arrival"] | {"stragglers": 500}
    assert msgspec.convert(stored, Mission).stragglers == 500
