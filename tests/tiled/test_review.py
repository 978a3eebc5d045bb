"""The warnings about how a board will play."""

import pytest

from game.board.board import Board, Site
from game.tiled.review import Review


def review(board):
    return Review(board).warnings.lines()


WIDTH, HEIGHT = 40, 24


def board(cells=(), floors=(), *sites):
    def rows(marks, fill):
        return tuple("".join(dict(marks).get((x, y), fill) for x in range(WIDTH)) for y in range(HEIGHT))

    return Board(rows(cells, "."), rows(floors, "0"), sites)


def column(x, mark="#"):
    return {(x, y): mark for y in range(HEIGHT)}


def room(x, y):
    return {(x + dx, y + dy): "#" for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy}


def test_a_small_board():
    (warning,) = review(Board(("." * 39,) * 24, ("0" * 39,) * 24))
    assert "39 by 24 is too small" in warning


@pytest.mark.parametrize("x", [2, 20, 37])
@pytest.mark.parametrize("gap, passes", [("#", False), ("w", False), ("+", True), ("g", True), ("=", True)])
def test_doors_and_gates_are_a_route_and_windows_are_not(x, gap, passes):
    warnings = review(board(column(x) | {(x, 3): gap}))
    assert ["no route across" in warning for warning in warnings] == ([] if passes else [True])


def test_a_board_walled_all_round_can_be_crossed():
    assert review(board(column(0) | column(WIDTH - 1))) == ()


def test_floors_are_joined_only_by_ladders():
    ridge = column(20, "1")
    assert "no route across" in review(board({(19, 5): "H"}, ridge))[0]
    assert review(board({(19, 5): "H", (21, 9): "H"}, ridge)) == ()


def test_the_route_runs_from_deploy_to_goal_where_they_are_marked():
    deploy = Site("deploy", (25, 0), (2, 2))
    assert review(board(column(20), (), deploy, Site("goal", (25, 20)))) == ()
    (warning,) = review(board(column(20), (), deploy, Site("goal", (5, 20), name="Pier")))
    assert warning.startswith("goal 'Pier' at cell 5, 20: no route across to it from the deploy area")


def test_a_squad_with_nowhere_to_stand():
    assert "nowhere to start" in review(board({(3, 3): "#"}, (), Site("deploy", (3, 3))))[0]
    assert "nowhere to start" in review(Board(("#",), ("0",)))[-1]


@pytest.mark.parametrize("floors", [{}, {(6, 5): "2"}, {(6, 6): "1"}, {(5, 5): "1"}])
def test_a_ladder_to_nowhere(floors):
    (warning,) = review(board({(5, 5): "H"}, floors))
    assert warning.startswith("ladder at cell 5, 5: this ladder leads nowhere")


@pytest.mark.parametrize(
    "site, words",
    [
        (Site("spawn", (9, 9)), "spawn at cell 9, 9: this spawn is sealed off"),
        (Site("tank", (8, 9)), "tank at cell 8, 9: this tank is inside a wall"),
        (Site("medkit", (9, 9)), "medkit at cell 9, 9: the squad cannot reach"),
    ],
)
def test_a_misplaced_site(site, words):
    (warning,) = review(board(room(9, 9), (), site))
    assert warning.startswith(words)
    assert review(board(room(9, 9) | {(8, 9): "+"}, (), site)) == ()
