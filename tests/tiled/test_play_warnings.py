"""The warnings about how a board will play."""

import pytest
from tabletop import Table

from game.board.board import Board, Site, distance
from game.dice.dice import DiceState
from game.launch.map_check import MapCheck
from game.model.round_state import BattleOptions
from game.paths import ASSETS, MAPS
from game.session.battle_setup import MAX_SQUAD, deploy, empty_battle, ready_squad
from game.session.session import Session
from game.systems.leaving import way_out
from game.systems.zones import zones
from game.tiled.load import load_map


def review(board):
    return MapCheck(board).warnings.lines()


def routes(board):
    return [warning for warning in review(board) if "route" in warning]


WIDTH, HEIGHT = 40, 24


def walled(width, height, is_wall, *sites):
    rows = tuple("".join(".#"[bool(is_wall(x, y))] for x in range(width)) for y in range(height))
    return Board(rows, ("0" * width,) * height, sites)


def started(board, mission):
    battle = empty_battle(BattleOptions("storm", mission), board, DiceState(1))
    deploy(battle, ready_squad(battle, MAX_SQUAD))
    return Table(Session(battle))


def board(cells=(), floors=(), *sites):
    def rows(marks, fill):
        return tuple("".join(dict(marks).get((x, y), fill) for x in range(WIDTH)) for y in range(HEIGHT))

    return Board(rows(cells, "."), rows(floors, "0"), sites)


def column(x, mark="#"):
    return {(x, y): mark for y in range(HEIGHT)}


def room(x, y):
    return {(x + dx, y + dy): "#" for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy}


def test_a_board_that_is_too_small_is_warned_of():
    assert "39 by 24 is too small" in review(walled(39, 24, lambda x, y: False))[0]


def test_the_smallest_board_may_be_either_way_round():
    assert review(walled(24, 40, lambda x, y: False)) == review(board()) == ()


@pytest.mark.parametrize("file", sorted([*MAPS.glob("*.tmx"), *ASSETS.rglob("*.tmx")]), ids=lambda file: file.name)
def test_the_games_own_maps_give_no_warnings(file):
    city = load_map(file)
    assert city.warnings == review(city.board) == ()


def test_a_tall_board_is_crossed_from_north_to_south():
    assert review(walled(40, 60, lambda x, y: x == 30)) == ()
    (warning,) = routes(walled(40, 60, lambda x, y: y == 30))
    assert warning.startswith("Arrival; Seize The Fort; Escape: no route across") and "the south edge" in warning


def test_a_squad_that_deploys_in_the_east_crosses_to_the_west():
    (warning,) = routes(walled(60, 30, lambda x, y: x == 10, Site("deploy", (55, 12), (4, 4))))
    assert "to the west edge" in warning


def test_a_route_too_long_for_the_rounds_is_named():
    (warning,) = review(walled(160, 24, lambda x, y: False))
    assert warning.startswith("Arrival: the shortest route") and '12 rounds of running cover 144"' in warning


def test_a_full_squad_gathers_round_a_deploy_area_of_one_cell():
    cramped = walled(60, 30, lambda x, y: x == 3 and y > 5, Site("deploy", (2, 14)))
    battle = started(cramped, "arrival").battle
    cells = {battle.cell(survivor) for survivor in battle.standing_allies()}
    assert len(cells) == MAX_SQUAD and all(x < 3 and distance((x, y), (2, 14)) <= 2 for x, y in cells)
    assert review(cramped) == ()


def test_the_squad_does_not_start_in_a_sealed_room_in_the_middle_of_its_area():
    sealed = board(room(5, 12), (), Site("deploy", (2, 9), (7, 7)))
    battle = started(sealed, "arrival").battle
    assert (5, 12) not in battle.occupant and len(battle.standing_allies()) == MAX_SQUAD
    assert review(sealed) == ()


def test_a_start_that_is_walled_in_is_named():
    warnings = review(board(room(5, 12), (), Site("deploy", (5, 12))))
    assert warnings[0].startswith("Arrival; Seize The Fort; Salvaging; Escape; ")
    assert ": there is no room to deploy 7" in warnings[0]


@pytest.mark.parametrize("mission", ["arrival", "salvaging", "holdout"])
def test_a_thick_border_moves_the_edges_in(mission):
    bordered = walled(76, 46, lambda x, y: not (8 <= x < 68 and 8 <= y < 38))
    game = started(bordered, mission)
    columns = {"arrival": range(61, 68), "salvaging": range(8, 15), "holdout": ()}[mission]
    assert way_out(game.battle) == {(x, y) for x in columns for y in range(8, 38)}
    assert {y for _, y in zones(game.battle).long_edges} == {8, 37}
    assert game.mobs and review(bordered) == ()


def test_a_base_that_is_not_marked_keeps_out_of_a_sealed_block_in_the_centre():
    def ring(x, y):
        return max(abs(x - 36), abs(y - 24)) == 8

    assert review(walled(72, 48, ring)) == ()
    assert started(walled(72, 48, ring), "holdout").mobs


def test_no_room_for_the_mobs_names_the_missions_and_their_distances():
    sites = Site("deploy", (1, 10), (3, 3)), Site("goal", (24, 10)), Site("base", (1, 1), (3, 3))
    (warning,) = review(walled(60, 24, lambda x, y: x > 28, *sites))
    assert warning.startswith('Arrival (30"): there is no room for the mobs')


@pytest.mark.parametrize("x", [7, 20, 33])
@pytest.mark.parametrize("gap, passes", [("#", False), ("w", False), ("+", True), ("g", True), ("=", True)])
def test_doors_and_gates_are_a_route_and_windows_are_not(x, gap, passes):
    warnings = review(board(column(x) | {(x, 3): gap}))
    assert warnings == () if passes else "no route across from the start (cell 2, 12) to the east edge" in warnings[0]


def test_a_board_walled_all_round_can_be_crossed():
    assert review(board(column(0) | column(WIDTH - 1))) == ()


def test_floors_are_joined_only_by_ladders():
    ridge = column(20, "1")
    assert "no route across" in review(board({(19, 5): "H"}, ridge))[0]
    assert review(board({(19, 5): "H", (21, 9): "H"}, ridge)) == ()


def test_the_route_runs_from_deploy_to_goal_where_they_are_marked():
    deploy = Site("deploy", (25, 0), (2, 2))
    assert routes(board(column(20), (), deploy, Site("goal", (25, 20)))) == []
    (warning,) = routes(board(column(20), (), deploy, Site("goal", (5, 20), name="Pier")))
    assert warning.startswith("goal 'Pier' at cell 5, 20: no route across to it from the start (cell 25, 0)")


def test_a_squad_with_nowhere_to_stand_is_warned_of():
    assert "this deploy has nowhere to stand" in review(board({(3, 3): "#"}, (), Site("deploy", (3, 3))))[0]
    assert "nowhere to start" in review(Board(("#",), ("0",)))[-1]


@pytest.mark.parametrize("floors", [{}, {(6, 5): "2"}, {(6, 6): "1"}, {(5, 5): "1"}])
def test_a_ladder_that_leads_nowhere_is_warned_of(floors):
    (warning,) = review(board({(5, 5): "H"}, floors))
    assert warning.startswith("ladder at cell 5, 5: this ladder leads nowhere")


@pytest.mark.parametrize(
    "site, words",
    [
        (Site("spawn", (9, 9)), "spawn at cell 9, 9: this spawn is sealed off"),
        (Site("tank", (8, 9)), "tank at cell 8, 9: this tank is inside a wall"),
        (Site("civilian", (9, 9), name="Reyes"), "civilian 'Reyes' at cell 9, 9: the squad cannot reach"),
        (Site("sleepers", (8, 9)), "sleepers at cell 8, 9: this marker is inside a wall"),
        (Site("cache", (9, 9)), "cache at cell 9, 9: the squad cannot reach"),
        (Site("medkit", (9, 9)), "medkit at cell 9, 9: the squad cannot reach"),
    ],
)
def test_a_site_that_cannot_be_reached_is_warned_of(site, words):
    (warning,) = review(board(room(9, 9), (), site))
    assert warning.startswith(words)
    assert review(board(room(9, 9) | {(8, 9): "+"}, (), site)) == ()


def test_a_cache_may_be_in_a_wall_that_the_squad_can_stand_beside():
    assert review(board({(8, 9): "#"}, (), Site("cache", (8, 9)))) == ()


def test_a_fuel_tank_in_the_only_gap_is_warned_of():
    gap = column(20) | {(20, 3): "."}
    (warning,) = review(board(gap, (), Site("tank", (20, 3))))
    assert "a fuel tank blocks every route across" in warning
    assert review(board(gap | {(20, 9): "."}, (), Site("tank", (20, 3)))) == ()


def test_a_start_on_the_way_out_is_warned_of():
    (warning,) = review(board((), (), Site("deploy", (2, 10), (3, 3)), Site("goal", (0, 8), (8, 8))))
    assert "the squad starts on its way out" in warning
