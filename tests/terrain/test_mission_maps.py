"""The shipped maps have the size, sites and routes that their missions need."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from game.board.board import distance
from game.board.ground import ground_of
from game.board.steps import Gait
from game.dice.dice import DiceState
from game.model.round_state import BattleOptions
from game.paths import MAPS
from game.session.battle_setup import empty_battle
from game.systems.entity_factory import enlist
from game.systems.movement_range import reach_of
from game.tiled.load import load_map
from game.ui.render.terrain.layout import from_scenery

STARTS = {"fort": "deploy", "hospital": "base", "cathedral": "base", "depot": "deploy", "landing_pad": "deploy"}
WEST = 0, 24
CENTRE = 36, 24

every_map = pytest.mark.parametrize("name", sorted({path.stem for path in MAPS.glob("*.tmx")} - {"starter"}))
tabletop_maps = pytest.mark.parametrize("name", ["arrival", *STARTS])
mission_maps = pytest.mark.parametrize("name", STARTS)


@cache
def loaded(name):
    return load_map(MAPS / f"{name}.tmx")


def cells(board, kind):
    return [cell for site in board.sites_of(kind) for cell in site.cells()]


def free(board, kind):
    return [cell for cell in cells(board, kind) if board.letter(cell) == "."]


def walks_to(board, kind):
    return ground_of(board).paths(Gait(gates=True)).field(tuple(free(board, kind)))


@every_map
def test_a_map_loads_with_no_warning(name):
    assert loaded(name).warnings == ()


@every_map
def test_every_tile_of_a_map_is_part_of_a_whole_terrain_piece(name):
    assert from_scenery(loaded(name).scenery).plain == []


@tabletop_maps
def test_a_map_is_72_by_48_inches(name):
    board = loaded(name).board
    assert (board.width, board.height) == (72, 48)


@tabletop_maps
def test_the_squad_has_room_to_deploy_at_the_west_edge(name):
    board = loaded(name).board
    assert len(free(board, "deploy")) >= 14
    assert all(distance(cell, WEST) <= 6 for cell in cells(board, "deploy"))


@tabletop_maps
def test_the_goal_is_at_the_east_edge_a_fair_walk_from_the_squad(name):
    board = loaded(name).board
    assert {x for x, _ in cells(board, "goal")} == set(range(65, 72))
    walk = walks_to(board, "goal")
    assert 62 <= min(walk[cell] for cell in free(board, "deploy")) <= 75


@tabletop_maps
def test_a_map_has_at_least_six_fuel_tanks_all_on_open_ground(name):
    board = loaded(name).board
    assert len(free(board, "tank")) == len(board.sites_of("tank")) >= 6


@tabletop_maps
def test_a_map_is_lit_by_both_fires_and_lamps(name):
    board = loaded(name).board
    assert len(board.sites_of("light")) >= 18
    assert {light.name for light in board.sites_of("light")} == {"fire", "lamp"}


@tabletop_maps
def test_a_map_has_at_least_four_buildings(name):
    board = loaded(name).board
    assert len(board.sites_of("building")) >= 4


@tabletop_maps
def test_every_map_but_the_cathedral_has_a_roof_to_stand_on(name):
    board = loaded(name).board
    roofed = any(board.floor(cell) for cell in board.cells_of("."))
    assert roofed == (name != "cathedral")  # A squad on a roof would win nearly every Holdout.


@tabletop_maps
def test_no_part_of_a_map_is_sealed_off(name):
    board = loaded(name).board
    walk = walks_to(board, "deploy")
    assert [cell for cell in ground_of(board).standable if walk[cell] == np.inf] == []


@tabletop_maps
def test_every_edge_of_a_map_is_open_at_street_level(name):
    board = loaded(name).board
    street = [cell for cell in board.cells_of(".") if not board.floor(cell)]
    for axis, edge in ((0, 0), (0, 71), (1, 0), (1, 47)):
        assert sum(cell[axis] == edge for cell in street) >= 12


@tabletop_maps
def test_most_sight_lines_are_short(name):
    ground = ground_of(loaded(name).board)
    eyes = [cell for cell in ground.standable if not ground.board.floor(cell)][::40]
    near, anywhere = (sum(ground.sight.view(cell, radius).sum() for cell in eyes) for radius in (18, 72))
    assert near > 0.6 * anywhere


@mission_maps
def test_the_base_holds_a_squad(name):
    assert len(free(loaded(name).board, "base")) >= 20


@mission_maps
def test_mobs_start_far_from_the_squad(name):
    board = loaded(name).board
    spawns = cells(board, "spawn")
    assert min(distance(start, spawn) for start in cells(board, STARTS[name]) for spawn in spawns) >= 18


@mission_maps
def test_mobs_start_in_every_quarter_of_the_map(name):
    spawns = cells(loaded(name).board, "spawn")
    assert len({(x < CENTRE[0], y < CENTRE[1]) for x, y in spawns}) == 4


@pytest.mark.parametrize("name", ["hospital", "cathedral"])
def test_the_base_is_at_the_centre(name):
    assert CENTRE in free(loaded(name).board, "base")


def test_the_forts_medkit_is_near_the_middle_of_a_long_edge():
    (medkit,) = cells(loaded("fort").board, "medkit")
    assert min(distance(medkit, (36, y)) for y in (0, 47)) <= 6


def test_the_depots_salvage_is_spread_out_and_far_from_home():
    places = free(loaded("depot").board, "salvage")
    assert len(places) == 5
    assert all(distance(*pair) >= 12 for pair in combinations(places, 2))
    assert all(distance(place, WEST) >= 26 for place in places)


def test_the_depots_fuel_tanks_are_close_enough_to_set_each_other_off():
    tanks = cells(loaded("depot").board, "tank")
    assert len(tanks) >= 12
    assert sum(distance(*pair) <= 2.5 for pair in combinations(tanks, 2)) >= 4


def test_the_landing_pad_is_clear():
    board = loaded("landing_pad").board
    assert set(free(board, "base")) >= {(x, y) for x in range(53, 60) for y in range(20, 27)}


def inches_between(name, start, end, *skills):
    """Return the fewest whole inches of movement that get a survivor there while the gates are shut."""
    battle = empty_battle(BattleOptions("storm"), loaded(name).board, DiceState(1))
    survivor = enlist(battle, "a", battle.ruleset.characters.survivor("rifleman", skills, {}, None), start)
    return next(inches for inches in range(1, 99) if end in reach_of(battle, survivor, inches).cost)


@pytest.mark.parametrize("name, outside, inside", [("fort", (36, 30), (52, 28)), ("depot", (23, 34), (31, 36))])
def test_a_daring_leap_is_a_short_cut_past_a_shut_gate(name, outside, inside):
    assert inches_between(name, outside, inside, "daring_leap") <= inches_between(name, outside, inside) - 5
