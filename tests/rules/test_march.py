"""The squad march."""

import pytest
from tabletop import DEADLY, WEST, table

from game.ai.march import GATHERED, Halt, March
from game.board.board import distance


def march(game, *place):
    """March the squad to a place, and return why it stopped."""
    marching = March(game.battle, place)
    game.session.take_events()
    while not game.outcome:
        assert game.round < 20
        try:
            game.session.give(marching.next_order(game.battle))
        except Halt as halt:
            return str(halt)
        marching.witness(game.session.take_events())
    return game.outcome


def test_the_squad_walks_and_runs_there_through_doors():
    game = table("""
        ab........#....................
        cd........+....................
        ..........#....................
        ..........#....................
        """)
    assert march(game, 25, 1) == "The squad is there."
    assert all(distance(game.at(name), (25, 1)) <= GATHERED for name in "abcd") and game.round <= 4


def test_a_crowd_that_cannot_all_get_close_still_arrives():
    assert march(table("abcdef...................."), 25, 0) == "The squad is there."


def test_a_march_halts_before_anyone_would_be_noticed_and_leaves_the_actions_to_the_player():
    game = table("a.............................Z")
    assert march(game, 28, 0) == "March halted: Z (A) would notice a."
    assert game.state("Z") == "wandering" and game.turn.actions == 2


def test_a_march_walks_where_running_would_be_seen():
    game = table("a.............................Z")
    assert march(game, 11, 0) == "The squad is there."
    assert game.state("Z") == "wandering" and game.at("a") == (11, 0)


def test_a_march_checks_the_path_that_the_move_will_take_when_two_are_equally_short():
    game = table("""
        a............
        ....#........
        ...#........Z
        ##...........
        """)
    assert march(game, 3, 1) == "March halted: Z (A) would notice a." and game.state("Z") == "wandering"


def test_a_march_halts_when_a_mob_starts_hunting():
    game = table("a.............................Z", run=1).drift("Z", WEST)
    assert march(game, 10, 0) == "March halted: Z (A) has started to hunt."


def test_a_march_halts_under_attack():
    assert "under attack" in march(table("....................a...........T", reaction=3, **DEADLY), 0, 0)
    assert "under attack" in march(table("....................aZ"), 0, 0)


@pytest.mark.parametrize("obstacle, x", [("g", 9), ("#", 0)])
def test_a_march_halts_at_a_gate_or_when_there_is_no_way(obstacle, x):
    game = table(f"a.........{obstacle}............")
    assert march(game, 20, 0) == "March halted: the way is shut." and game.at("a") == (x, 0)


@pytest.mark.parametrize("place", [(-1, 0), (99, 0), (5, 0)])
def test_a_march_to_a_place_where_nobody_can_stand_halts(place):
    game = table("a....#.........")
    assert "halted" in march(game, *place) and game.at("a") == (0, 0)


def test_a_march_to_the_goal_takes_the_squad_off_the_board():
    game = table(
        """
        ab............................
        ##############################
        ..............................
        ..............................
        ..............................
        ..............................
        ..............................
        ..............................
        ..............................
        Z.............................
        """,
        mission="arrival",
        gap=6,
    )
    assert march(game, 29, 0) == "won" and game.status("a") == game.status("b") == "out"


def test_a_march_arrives_without_waiting_for_a_sentry_turret():
    game = table("a....................", a={"gear": "sentry"}).use("sentry", to=(1, 0))
    assert march(game, 12, 0) == "The squad is there."


def test_a_march_halts_before_walking_into_the_reach_of_a_hunting_mob():
    game = table(
        """
        a...............Z
        .................
        .................
        """,
        reaction=3,
    )
    assert game.state("Z") == "hunting"
    assert march(game, 16, 2) == "March halted: a would walk into the reach of Z (A)."
    assert game.at("a") not in game.threatened("Z")


def test_a_march_may_flee_from_within_the_reach_of_a_hunting_mob():
    game = table("....................a...Z", reaction=3)
    assert game.at("a") in game.threatened("Z")
    assert march(game, 0, 0) == "The squad is there."


def test_the_route_that_is_shown_goes_round_fire():
    game = table("\n".join(["." * 12] * 3 + ["a" + "." * 11] + ["." * 12] * 3), a={"kind": "pyro"})
    fires = game.use("fire_line", to=(3, 3)).battle.fires
    route, inches = March(game.battle, (10, 3)).route(game.battle, game["a"])
    assert (3, 3) in fires and fires.isdisjoint(route)
    assert route[-1] == (10, 3) and inches > 10
