"""A mod's story is checked against its map, and can be tried by the veteran."""

import pytest

from game.board.board import Board, Site
from game.cli import main
from game.content.content import load_content
from game.content.mod_folders import mission_map
from game.content.parsing import shape
from game.content.schema import Mission
from game.launch.mod_map_check import faults_on_board
from game.storage.mods import chosen_mods
from game.storage.new_mod import write_new_mod
from game.tiled.load import load_map

ROWS = (
    "......#..#..#..#",
    "......+..#..w..#",
    "......#..#..#..#",
    "......##########",
    "......g..####..#",
)
AREAS = {"room": (7, 0, 2, 3), "door": (6, 1, 1, 1), "pen": (7, 4, 2, 1), "glazed": (10, 0, 2, 3)}
AREAS |= {"sealed": (13, 4, 2, 1), "wall": (6, 0, 1, 1), "rock": (10, 4, 2, 1)}
SITES = [Site("area", box[:2], box[2:], name) for name, box in AREAS.items()]
GO = {"id": "go", "label": "Go", "kind": "reach", "area": "room"}


def faults(*sites, deploy=(0, 0), **story):
    board = Board(ROWS, ("0" * 16,) * 5, (Site("deploy", deploy, (2, 2)), *SITES, *sites))
    words = dict.fromkeys(["name", "briefing", "map", "victory", "defeat"], "x")
    return dict(faults_on_board(shape(words | {"objectives": [GO]} | story, Mission, "test"), board))


def event(when=None, **deed):
    return {"events": [{"when": when or {"round": 1}, "do": [deed or {"say": "Hello."}]}]}


def kill(at):
    return {
        "objectives": [{"id": "k", "label": "K", "kind": "kill", "who": "m"}],
        "sleepers": [{"at": at, "name": "M"}],
    }


@pytest.mark.parametrize(
    "story",
    [
        {"objectives": [GO | {"area": "pen"}]},
        {"objectives": [GO | {"area": "door"}]},
        {"objectives": [GO | {"area": "wall", "kind": "use"}], "caches": [{"name": "Safe", "at": "wall"}]},
        {"civilians": [{"name": "Ann", "at": "room"}]},
        event({"opened": "door"}, spawn="zombie", at="door", size=6),
        event({"opened": True}, lock=[6, 4]),
        kill("glazed"),
    ],
)
def test_doors_gates_and_windows_are_no_mistake(story):
    assert faults(**story) == {}


@pytest.mark.parametrize(
    ("story", "key", "words"),
    [
        ({"objectives": [GO | {"area": "rooom"}]}, "objectives[0].area", "did you mean 'room'?"),
        ({"objectives": [GO | {"area": "glazed"}]}, "objectives[0].area", "the squad can never reach 'glazed'"),
        ({"objectives": [GO | {"area": "wall"}]}, "objectives[0].area", "nowhere to stand"),
        ({"objectives": [GO | {"area": "sealed", "kind": "use"}]}, "objectives[0].area", "never stand beside"),
        (
            {
                "objectives": [GO | {"area": "sealed", "kind": "escort", "who": "Ann"}],
                "civilians": [{"name": "Ann", "at": "room"}],
            },
            "objectives[0].area",
            "Ann can never reach 'sealed'",
        ),
        (kill("sealed"), "objectives[0]", "never reach or see the mob"),
        ({"civilians": [{"name": "Ann", "at": "glazed"}]}, "civilians[0].at", "never reach 'Ann'"),
        ({"caches": [{"name": "Safe", "at": [13, 4]}]}, "caches[0].at", "never stand beside the cache at [13, 4]"),
        (event({"entered": "sealed"}), "events[0].when.entered", "never reach"),
        (event({"opened": "room"}), "events[0].when.opened", "no door or gate in 'room'"),
        (event(open="wall"), "events[0].do[0].open", "no door or gate"),
        (event(lock="pen"), "events[0].do[0].lock", "no door or gate"),
        (event(spawn="zombie", at="rock"), "events[0].do[0].at", "no room for a mob"),
        (event(spawn="zombie", at="pen", size=5), "events[0].do[0].at", "room for only 2 of 5"),
        ({"deploy": (13, 4)}, "map", "no room to deploy"),
    ],
)
def test_what_can_never_happen_on_the_board_is_named(story, key, words):
    found = faults(**story)
    assert list(found) == [key] and words in found[key]


def test_a_civilian_that_only_the_map_places_is_checked_too():
    assert "never reach 'Ann' at [13, 4]" in faults(Site("civilian", (13, 4), name="Ann"))["map"]


def test_the_games_own_missions_pass():
    for mission in load_content().missions.values():
        assert list(faults_on_board(mission, load_map(mission_map(mission.map)).board)) == []


def edited(*changes):
    file = write_new_mod("Shop") / "missions.toml"
    text = file.read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    file.write_text(text)
    return str(file.parent)


def test_mistakes_in_keys_story_and_map_are_named_together_and_once(capsys):
    mod = edited(
        ("Bring Sam to the truck", "Bring Sam to the truck " * 3),
        ("Search the shop's back room", "Search_the_back_room_of_the_shop"),
        ('after = "find"', 'after = "rescue"'),
        ('area = "truck"', 'area = "truk"'),
        ('kind = "reach"', 'kind = "look"'),
        ('opened = "back_door"', 'opened = "yard"'),
        ('spawn = "zombie"', 'spawn = "dragon"'),
        ('victory = "', '# victory = "'),
    )
    assert main(["check-mod", mod]) == 2
    lines = capsys.readouterr().err.splitlines()[:-1]
    assert sorted(line.split(": ")[1] for line in lines) == [
        "shop",
        "shop.events[0].do[1].spawn",
        "shop.events[0].when.opened",
        "shop.objectives[0].kind",
        "shop.objectives[0].label",
        "shop.objectives[1].after",
        "shop.objectives[1].area",
        "shop.objectives[1].label",
    ]
    assert len(chosen_mods({}).complaints["shop"].splitlines()) == len(lines)


def test_playing_reports_what_never_happened(capsys):
    more = """
[[shop.objectives]]
id = "linger"
label = "Linger"
kind = "survive"
rounds = 99
optional = true

[[shop.events]]
when = { round = 99 }
do = [{ say = "Still here?" }]

[[shop.events]]
when = { round = 2 }
do = [{ lose = true }]

[[shop.events]]"""
    assert main(["check-mod", edited(("[[shop.events]]", more)), "--play", "2"]) == 0
    printed = capsys.readouterr().out
    assert "wins 0 of 2, in 2.0 rounds on average, with 0 errors" in printed
    assert "Never done: linger (Linger)" in printed
    assert "Never fired: events[0] (round = 99)" in printed and "events[1]" not in printed
