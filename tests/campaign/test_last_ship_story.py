"""The Last Ship's quirks work on the board, and its scenes cover every run."""

from itertools import combinations

import pytest

from game.campaign.config import config_of, read_configs
from game.campaign.missions import start_mission
from game.campaign.offers import open_sites
from game.campaign.scenes import queue_scenes
from game.campaign.state import with_progress
from game.content.campaigns import all_changes
from game.content.content import load_content
from game.launch.campaign import skirmish_for
from game.launch.skirmish import launch_skirmish
from tests.campaign.last_ship import morning_of, new_run
from tests.tabletop import table

SHIP = read_configs(load_content())["last_ship"]
OWN = {person.quirk: person.kind for person in SHIP.roster.people.values()}
GIVEN = {change.quirk: "rifleman" for _, change, _ in all_changes(SHIP) if change.quirk}


def table_with(quirk, kind="rifleman"):
    game = table("a..........#" + "." * 20 + "Z", a={"kind": kind})
    return game.give_trait("a", quirk) if quirk else game


def value_on_the_board(kind, quirk, name):
    game = table_with(quirk, kind)
    numbers = game.battle.numbers
    usual = {
        "move": numbers.movement.move,
        "rough": numbers.movement.rough,
        "ladder": numbers.movement.ladder,
        "seen_from": numbers.senses.sight,
        "sensed_from": numbers.senses.sense,
    }
    return game.battle.trait_value(game["a"], name, usual.get(name, 0))


@pytest.mark.parametrize("quirk, kind", (OWN | GIVEN).items())
def test_every_part_of_a_quirk_changes_its_bearer(quirk, kind):
    trait = load_content().traits[quirk]
    names = [*trait.set, *trait.add, *trait.times]
    assert names
    for name in names:
        assert value_on_the_board(kind, quirk, name) != value_on_the_board(kind, "", name), name


def test_everyone_has_a_quirk_of_their_own():
    assert len(OWN) == len(SHIP.roster.people)


@pytest.mark.parametrize("quirk, inches", [("", 6), ("runs_toward_shouting", 8), ("chair_leg", 5)])
def test_a_quirk_changes_how_far_a_move_goes(quirk, inches):
    game = table_with(quirk)
    assert [game.allows("move", x, 0) for x in (inches, inches + 1)] == [True, False]


def test_someone_who_always_dodges_still_gains_by_evading():
    game = table_with("stands_well_back")
    assert game.battle.trait_value(game["a"], "evade") == 6
    game.do("evade")
    assert game.battle.trait_value(game["a"], "evade") == 5


def test_the_first_battle_has_each_survivors_quirk():
    people = [SHIP.roster.people[key] for key in SHIP.roster.start]
    campaign = morning_of(1)
    campaign = start_mission(campaign, open_sites(campaign)[0], [person.name for person in people])
    battle = launch_skirmish(skirmish_for(campaign)).session.battle
    traits = {trait for survivor in battle.actors("standing") for trait in battle.traits(survivor)}
    assert traits >= {person.quirk for person in people}


def test_there_are_scenes_enough_for_several_runs():
    assert len(SHIP.scenes) >= 40


@pytest.mark.parametrize("flags", [some for n in range(4) for some in combinations(("codes", "fuel", "pilot"), n)])
def test_the_last_evening_has_one_scene_whatever_was_fetched(flags):
    campaign = queue_scenes(with_progress(new_run(), day=9, flags=flags, scenes=()), "evening")
    assert [config_of(campaign).scenes[one.scene].always for one in campaign.progress.scenes] == [True]
