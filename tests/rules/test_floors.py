"""Roofs, ladders, pulling down and piling up."""

import pytest
from tabletop import CHARGE, FIRE_MOVE, table

from game.model.events import Moved
from game.systems.alerting import make_noise
from game.ui.battle.draw.wording import plan_words


def test_nobody_walks_up_or_down_without_a_ladder():
    assert not table("a..", floors="011").allows("move", 1, 0)
    assert not table("a..", floors="100").allows("move", 1, 0)
    assert not table("aH.", floors="002").allows("move", 2, 0)


@pytest.mark.parametrize("picture, floors", [("aH......", "001"), ("a.H.....", "110")])
def test_a_ladder_costs_three_inches_in_place_of_the_step(picture, floors):
    game = table(picture, floors=floors)
    assert game.allows("move", 4, 0) and not game.allows("move", 5, 0)


@pytest.mark.parametrize("face, x", [(5, 0), (6, 1)])
def test_a_ladder_costs_a_slow_figure_six(face, x):
    game = table("Z.............a", floors="01", under={"Z": "H"}, slow=face)
    make_noise(game.battle, (5, 0), 18)
    assert game.end().at("Z.0") == (x, 0)


def test_figures_on_different_floors_are_not_adjacent():
    assert not table("aZ", floors="10", under={"Z": "H"}).allows("fight", "Z")


@pytest.mark.parametrize(
    "picture, floors, clear",
    [
        ("a...b", "00100", False),
        ("a...b", "10001", True),
        ("a.#.b", "10001", True),
        ("a.#.b", "10101", False),
        ("a...b", "10201", False),
        ("a#.......b", "10", True),
        ("a.......#b", "10", False),
        ("a...b", "11110", False),
        ("a.......b", "110", True),
    ],
)
def test_a_cell_blocks_sight_where_its_top_is_above_the_line(picture, floors, clear):
    game = table(picture, floors=floors)
    assert game.battle.ground.sees(game.at("a"), game.at("b")) == clear


def test_distance_ignores_height():
    assert table("a.................Z", floors="20").state("Z") == "hunting"


@pytest.mark.parametrize("survivor, zombie, pulled", [(3, 5, True), (3, 4, False)])
def test_a_mob_pulls_down_by_beating_strength_with_one_less(survivor, zombie, pulled):
    game = table(
        """
        aZ.
        ...
        """,
        floors="10",
        reaction=FIRE_MOVE,
        pull=[survivor, zombie],
        hit=1,
    )
    assert game.forecast("Z").deed == "pull"
    game.end()
    assert game.at("a") == ((1, 1) if pulled else (0, 0)) and game.wounds("a") == 4
    assert bool(game.strikes()) == pulled


def test_the_ledges_above_a_mob_are_threatened():
    game = table(
        """
        a.Z.
        ....
        """,
        floors="110",
        reaction=FIRE_MOVE,
    )
    assert {(1, 0), (1, 1)} <= game.threatened("Z") and (0, 0) not in game.threatened("Z")


@pytest.mark.parametrize("picture, floors", [("aZ.", "20"), ("a#. #Z.", "110 100")])
def test_nobody_is_pulled_down_two_floors_or_through_a_parapet(picture, floors):
    assert table(picture, floors=floors, reaction=FIRE_MOVE).forecast("Z").deed == "react"


def test_a_mob_with_no_route_piles_up_for_two_rounds_and_then_climbs():
    game = table("a..Z.", floors="1110", reaction=FIRE_MOVE, hit=1)
    assert game.end(2).at("Z.0") == (3, 0)
    assert game.end().at("Z.0") == (1, 0)


def test_the_rest_of_a_mob_climbs_after_its_first_figure():
    game = table("a..ZZZ", floors="1110", reaction=FIRE_MOVE, slow=2, hit=1).end(3)
    assert [game.battle.board.floor(cell) for cell in game.cells("Z")] == [1, 1, 0]
    assert sum(map(game.battle.board.floor, game.hurt("Z.0").end(2).cells("Z"))) == 2


def test_a_mob_with_a_route_takes_the_ladder_and_does_not_pile_up():
    game = table(
        """
        a..I.
        .....
        ...H.
        """,
        floors="1110",
        hit=1,
    ).end()
    assert (3, 2) in game.seen(Moved)[0].paths[game["I.0"]] and game.strikes()


def test_holding_the_head_of_a_ladder_lasts_only_until_the_mob_has_piled_up():
    game = table(
        """
        ZHa..
        Z....
        Z....
        """,
        floors="00111",
        reaction=CHARGE,
        pull=[6, 1],
        hit=1,
    )
    assert not game.to_round(3).strikes()
    assert "Z.0" in game.to_round(4).strikers()


def test_the_figure_that_pulls_is_one_with_room_beside_it():
    game = table("#ZZ\naZZ\n#Z.", floors="100", reaction=FIRE_MOVE, pull=[1, 6], hit=1)
    assert not game.forecast("Z").crowded and game.end().at("a") == (2, 2)


def test_a_mob_with_no_room_to_pull_anyone_down_says_that_it_piles_up():
    game = table("aZ", floors="10", reaction=FIRE_MOVE)
    assert plan_words(game.battle, game.forecast("Z"), 0) == "piles up under a: climbs in 2 rounds"
