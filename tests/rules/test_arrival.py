"""The mission: mobs at the start, reinforcements, night, leaving, winning and losing."""

import pytest
from tabletop import DEADLY, Table, table

from game.board.board import Board, Site, distance
from game.dice.dice import DiceState
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.events import Appeared, Remark
from game.model.roster import Recruit
from game.model.round_state import BattleOptions
from game.session.battle_setup import deploy, empty_battle
from game.session.session import Session
from game.systems.zones import zones_of


def field(*sites, difficulty="normal", wall=None, **dice):
    """Return the Arrival mission on an empty board, with mobs that stay where they come on."""
    row = "".join("#" if x == wall else "." for x in range(72))
    forced = {label: tuple(faces) for label, faces in ({"scatter": [6], "reaction": [1], "kind": [3]} | dice).items()}
    board = Board((row,) * 48, ("0" * 72,) * 48, sites)
    battle = empty_battle(BattleOptions("storm", "arrival", difficulty), board, DiceState(1, forced=forced))
    deploy(battle, [Recruit(name, "rifleman") for name in "abcd"])
    return Table(Session(battle))


def from_squad(game, arrival):
    return min(
        distance(cell, game.battle.cell(who)) for cell in arrival.figures.values() for who in game.battle.allies()
    )


def later(game):
    return [event for event in game.seen(Appeared) if event.how != "start"]


def mission(picture, **more):
    return table(
        f"""
        {picture}
        .............................#Z
        """,
        mission="arrival",
        entry=1,
        **more,
    )


@pytest.mark.parametrize("seed", range(12))
def test_the_city_starts_with_four_or_five_mobs_30_away_and_one_is_turned(seed):
    game = Table(launch_skirmish(Skirmish(seed=seed, director=False)).session)
    mobs = game.seen(Appeared)
    assert len(mobs) in (4, 5) and mobs[0].kind == "turned"
    assert all(from_squad(game, mob) >= 30 for mob in mobs)
    assert {cell for mob in mobs for cell in mob.figures.values()} <= set(zones_of(game.battle.board, 6).reachable)


@pytest.mark.parametrize("face, mobs", [(3, 4), (4, 5)])
def test_the_muster_die_sets_how_many_mobs_start(face, mobs):
    assert len(field(muster=[face]).mobs) == mobs


def test_the_squad_deploys_within_six_of_the_middle_of_a_short_edge():
    game = field()
    assert all(distance(game.at(name), (0, 24)) <= 6 for name in "abcd")


def test_mobs_are_placed_only_where_the_squad_can_reach():
    assert all(x < 50 for mob in field(wall=50).to_round(8).seen(Appeared) for x, _ in mob.figures.values())


@pytest.mark.parametrize(
    "faces, kind, least", [([1, 2], "turned", 2), ([1, 3], "zombie", 4), ([4, 4], "zombie", 4), ([4, 5], "infected", 6)]
)
@pytest.mark.parametrize("face, more", [(1, 0), (4, 1), (5, 2)])
def test_dice_decide_the_kind_and_size_of_a_mob(faces, kind, least, face, more):
    mob = field(kind=faces, size=[face]).seen(Appeared)[1]
    assert (mob.kind, len(mob.figures)) == (kind, least + more)


@pytest.mark.parametrize(
    "difficulty, face, rounds",
    [("normal", 3, [3, 5, 7]), ("normal", 4, [4, 7]), ("easy", 1, [5]), ("hard", 6, [3, 5, 7])],
)
def test_reinforcements_come_on_schedule_from_an_edge_18_away(difficulty, face, rounds):
    game = field(difficulty=difficulty, gap=[face], entry=[4])
    arrived = [len(later(game.to_round(number))) for number in range(1, 8)]
    assert arrived == [sum(due <= number for due in rounds) for number in range(1, 8)]
    for mob in later(game):
        assert mob.how == "edge" and from_squad(game, mob) >= 18
        assert any(x in (0, 71) or y in (0, 47) for x, y in mob.figures.values())


def test_on_a_five_a_mob_comes_out_of_the_nearest_building_and_loses_that_round():
    near, far = Site("building", (10, 20), (6, 8)), Site("building", (30, 20), (6, 8))
    game = field(far, near, gap=[1], entry=[5], reaction=[3], hit=[1]).to_round(3)
    (mob,) = later(game)
    name = game.battle.handle(mob.mob)
    assert mob.how == "building" and set(mob.figures.values()) & set(near.cells()) and not game.threatened(name)
    assert game.to_round(4).cells(name) == list(mob.figures.values())
    assert game.to_round(5).cells(name) != list(mob.figures.values())


def test_with_half_the_squad_down_mobs_are_held_back_and_the_log_says_so():
    game = field(gap=[1]).hurt("c").hurt("d").to_round(4)
    assert not later(game) and any("holds a mob back" in remark.text for remark in game.seen(Remark))


def test_night_lasts_five_rounds():
    game = field(entry=[1])
    assert game.to_round(5).turn.sight and game.to_round(6).turn.sight is None


@pytest.mark.parametrize("x, status", [(23, "standing"), (24, "out")])
def test_a_survivor_leaves_by_ending_within_six_of_the_far_edge(x, status):
    game = mission("....................ab").do("move", x, 0)
    assert game.status("a") == "standing" and game.end().status("a") == status


def test_a_survivor_may_stay():
    assert mission(".........................ab").do("end", stay=True).status("a") == "standing"


@pytest.mark.parametrize(
    "picture, outcome",
    [
        ("cd.......................ab", "won"),
        ("c........................ab", "won"),
        ("bc.......................a", "lost"),
    ],
)
def test_half_the_squad_rounded_up_must_be_out_when_time_is_up(picture, outcome):
    game = mission(picture, kind=3)
    while not game.outcome:
        game.end()
    assert (game.outcome, game.round) == (outcome, 12)


def test_the_mission_ends_as_soon_as_nobody_stands_on_the_board():
    game = mission("b........................a").hurt("b").end()
    assert (game.outcome, game.round) == ("won", 1) and game.refusal("end") == "The battle is over."


def test_withdrawing_loses():
    assert mission("a").do("withdraw").outcome == "lost"


def test_with_no_mission_nothing_spawns_and_the_battle_goes_on():
    assert table("a").to_round(20).mobs == {} and table("a").to_round(20).outcome is None


def test_with_no_mission_the_battle_is_lost_when_nobody_stands():
    assert table("a*", a={"w": 1}, **DEADLY).do("shoot", 1, 0).outcome == "lost"
