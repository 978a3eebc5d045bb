"""Steps, terrain, sight, cover, doors and gates."""

from fractions import Fraction

import pytest
from tabletop import FIRE_MOVE, MOVE_FIRE, table

from game.board.board import Terrain
from game.model.events import BarrierChanged, Noise


def sees(picture, **more):
    game = table(picture, **more)
    return game.battle.ground.sees(game.at("a"), game.at("b"))


def test_a_move_is_six_inches_with_diagonals_measured():
    game = table("""
        a.......
        ........
        ........
        ........
        ........
        ........
        """)
    assert [game.allows("move", *cell) for cell in [(6, 0), (7, 0), (4, 4), (5, 2), (5, 3)]] == [1, 0, 1, 1, 0]


@pytest.mark.parametrize("corner, steps", [(".", 1), (":", 1), ("#", 2), ("w", 2), ("g", 2)])
def test_a_step_does_not_cut_the_corner_of_what_cannot_be_entered(corner, steps):
    assert len(table(f"a{corner} ..").preview("move", 1, 1).path) - 1 == steps


@pytest.mark.parametrize("terrain, furthest", [(".", 6), ("H", 6), ("+", 6), (":", 5), ("=", 5)])
def test_rubble_and_barricades_cost_an_extra_inch(terrain, furthest):
    game = table(f"a{terrain}.......")
    assert game.allows("move", furthest, 0) and not game.allows("move", furthest + 1, 0)


@pytest.mark.parametrize("obstacle", "#wg*")
def test_walls_windows_gates_and_tanks_block_a_move(obstacle):
    game = table(f"a{obstacle}.")
    assert not game.allows("move", 1, 0) and not game.allows("move", 2, 0)


def test_a_figure_passes_friends_and_the_fallen_but_not_foes_and_shares_no_cell():
    game = table("abc..Z.").hurt("c")
    assert [game.allows("move", x, 0) for x in range(7)] == [0, 0, 0, 1, 1, 0, 0]
    game.do("move", 3, 0)
    assert game.battle.occupant == {game.at(name): game[name] for name in ("a", "b", "c", "Z.0")}


def test_a_move_off_the_board_is_refused():
    assert table("a.").refusal("move", -1, 0) == "That is off the board."


@pytest.mark.parametrize(
    "picture, adjacent", [("aZ", True), ("a. .Z", True), ("a# .Z", False), ("awZ", False), ("a+Z", False)]
)
def test_adjacent_is_one_legal_step(picture, adjacent):
    assert table(picture).allows("fight", "Z") == adjacent


@pytest.mark.parametrize("between", ".:=wgHcZ*#+")
def test_only_walls_and_shut_doors_block_sight(between):
    assert sees(f"a.{between}.b") == (between not in "#+")


def test_sight_grazes_one_corner():
    assert sees("""
        a#.
        ...
        ..b
        """)


def test_sight_does_not_slip_between_two_corners():
    assert not sees("""
        a#.
        #..
        ..b
        """)


@pytest.mark.parametrize(
    "picture, under, cover",
    [
        ("a.....Z", ".", None),
        ("a.....Z", ":", Terrain.RUBBLE),
        ("a....:Z", ".", None),
        ("a.....Z", "=", Terrain.BARRICADE),
        ("a....=Z", ".", Terrain.BARRICADE),
        ("a....=Z", ":", Terrain.BARRICADE),
        ("a....wZ", ".", Terrain.WINDOW),
        ("a...=.Z", ".", None),
        ("a.....Z=", ".", None),
        ("a....gZ", ".", None),
    ],
)
def test_cover_counts_when_the_target_is_in_it_or_just_behind_it(picture, under, cover):
    game = table(picture, under={"Z": under})
    assert game.battle.ground.cover(game.at("Z.0"), game.at("a")) == cover
    unsaved = {None: 1, Terrain.RUBBLE: Fraction(2, 3)}.get(cover, Fraction(1, 2))
    assert game.harm("shoot", "Z") == Fraction(4, 27) * unsaved


def test_a_survivor_opens_a_door_by_walking_in_and_shuts_it_with_an_action():
    game = table("a+............Z")
    assert game.state("Z") == "wandering" and game.alerts("move", 2, 0) == {"Z"}
    game.do("move", 1, 0)
    assert game.state("Z") == "hunting" and not game.allows("use", what="shut")
    game.do("move", 0, 0).end().do("use", what="shut")
    assert game.state("Z") == "searching" and game.turn.actions == 1


def test_opening_a_door_shows_whoever_stands_behind():
    game = table("""
        ba+............Z
        ..#.............
        """).give_trait("a", "hidden")
    assert [alert.survivor for alert in game.preview("move", 2, 0).alerts] == [game["b"]]
    assert game.do("move", 2, 0).state("Z") == "hunting" and game.has("a", "hidden")


def test_a_mob_spends_an_action_to_break_a_door_which_then_stays_open():
    game = table("a....+Z", reaction=FIRE_MOVE, slow=1).end()
    assert [event.how for event in game.seen(BarrierChanged)] == ["breaks"] and game.at("Z.0") == (5, 0)
    game.hurt("Z.0").do("move", 4, 0)
    assert not game.allows("use", what="shut")


def test_a_mob_spends_a_whole_activation_on_a_gate():
    game = table("a...........g.Z", reaction=FIRE_MOVE).end()
    assert game.at("Z.0") == (13, 0) and not game.seen(BarrierChanged)
    game.end()
    assert game.at("Z.0") == (13, 0) and game.seen(BarrierChanged)
    assert game.end().at("Z.0") == (9, 0)


@pytest.mark.parametrize("face, state", [(5, "wandering"), (4, "searching")])
def test_forcing_a_gate_opens_it_either_way_but_a_failure_is_heard_at_18(face, state):
    game = table("ag..#..............ZY", test=face)
    assert game.preview("use", what="force").hearers == [game["Z"]]
    game.do("use", what="force")
    assert game.allows("move", 2, 0) and not game.allows("use", what="force")
    assert (game.state("Z"), game.state("Y")) == (state, "wandering")
    assert len(game.seen(Noise)) == (face == 4)


def test_a_charge_may_end_in_the_doorway_that_it_opens():
    game = table("a.+Z", hit=1, reaction=MOVE_FIRE)
    assert game.harm("charge", "Z") > 0
    assert game.do("charge", "Z").at("a") == (2, 0) and game.strikers() == ["a"] * 3 + ["Z.0"]


def test_a_charge_does_not_reach_round_the_corner_of_a_shut_door():
    game = table(
        """
        a.+
        #.Z
        """,
        hit=1,
    )
    assert not game.allows("charge", "Z", to=(1, 0)) and game.allows("charge", "Z", to=(1, 1))
