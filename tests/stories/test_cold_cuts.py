"""The operation Cold Cuts: where its boss lies, and what each answer at the fuse box wakes."""

import pytest

import game

ROOMS = {"north": (17, 3), "east": (32, 9), "south": (18, 21)}


def after_the_fuse(option: int, seed: int = 1) -> game.Game:
    battle = game.load_mission("meatworks", level=4, seed=seed, squad=1)
    battle.give({"do": "move", "to": [9, 15]})
    battle.give({"do": "use", "what": "work"})
    battle.give({"do": "choose", "option": option})
    return battle


def rooms_awake(battle: game.Game) -> set[str]:
    cells = {tuple(figure["at"]) for figure in battle.state()["figures"].values()}
    return {room for room, marker in ROOMS.items() if marker in cells}


@pytest.mark.parametrize(("option", "rooms"), [(1, {"east"}), (2, {"south"}), (3, set(ROOMS))])
def test_each_answer_at_the_fuse_box_wakes_the_rooms_that_it_names(option, rooms):
    assert rooms_awake(after_the_fuse(option)) == rooms


def test_the_foreman_may_lie_in_any_of_the_three_rooms():
    found = {tuple(after_the_fuse(3, seed).state()["objectives"][0]["cells"][0]) for seed in range(1, 9)}
    assert found == set(ROOMS.values())
