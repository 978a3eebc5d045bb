"""The operation The Clinic: its bell, and what the doctor asks."""

import pytest

import game
from tests.stories.clinic_map import (
    END,
    INSIDE_THE_WARD,
    OUTSIDE_THE_WARD,
    WARD_DOOR,
    copy_map,
    meet_the_doctor,
    mob_sizes,
    move,
)


@pytest.fixture
def start(home):
    def at(cell, **options):
        folder = home / "mods" / "moved"
        folder.mkdir(parents=True)
        (folder / "missions.toml").write_text('[clinic]\nmap = "clinic.tmx"\n')
        copy_map(folder, cell)
        return game.load_mission("clinic", mods=["moved"], squad=1, **options)

    return at


@pytest.mark.parametrize(("difficulty", "runners"), [("easy", 3), ("normal", 4), ("hard", 8)])
def test_the_bell_brings_more_runners_on_a_higher_difficulty(start, difficulty, runners):
    battle = start(OUTSIDE_THE_WARD, difficulty=difficulty)
    battle.give(move(WARD_DOOR))
    assert mob_sizes(battle)["Runners"] == runners


def test_the_ward_door_is_silent_once_the_wiring_is_cut(start):
    battle = start([10, 7])
    for order in [{"do": "use", "what": "work"}, move([15, 8]), END, move(INSIDE_THE_WARD), END, move(WARD_DOOR)]:
        battle.give(order)
    assert battle.state()["figures"]["Varga"]["at"] == WARD_DOOR and "Runners" not in mob_sizes(battle)


@pytest.mark.parametrize(("option", "released"), [(1, False), (2, True)])
def test_freeing_the_porter_wakes_the_fever_cases(start, option, released):
    battle = start(INSIDE_THE_WARD)
    meet_the_doctor(battle)
    battle.give({"do": "choose", "option": option})
    assert ("Fever Cases" in mob_sizes(battle)) == released
