"""The map of the first mission is fair to play."""

import math

import pytest
from scipy.sparse import dok_array
from scipy.sparse.csgraph import dijkstra

from game.board.board import distance
from game.paths import MAPS
from game.tiled.load import load_map
from game.ui.render.terrain.layout import from_scenery


@pytest.fixture(scope="module")
def city():
    return load_map(MAPS / "arrival.tmx")


def cells(board, kind):
    return [cell for site in board.sites_of(kind) for cell in site.cells()]


def shortest_walk(board, rows):
    """Return the inches from deployment to the goal at street level, crossing the checkpoint in one of these rows."""
    free = {cell for cell in board.cells_of(".:=+gH") if not board.floor(cell) and (cell[0] != 43 or cell[1] in rows)}
    numbers = {cell: number for number, cell in enumerate(free)}
    steps = dok_array((len(free), len(free)))
    for x, y in free:
        for near in ((x + east, y + south) for east in (-1, 0, 1) for south in (-1, 0, 1) if east or south):
            if {near, (near[0], y), (x, near[1])} <= free:
                steps[numbers[x, y], numbers[near]] = math.dist((x, y), near) * (1 + (board.letter(near) in ":="))
    starts, goals = ([numbers[cell] for cell in cells(board, kind) if cell in free] for kind in ("deploy", "goal"))
    return dijkstra(steps, indices=starts, min_only=True)[goals].min()


@pytest.mark.parametrize("rows", [range(15), range(15, 24), range(28, 48)], ids=["church", "street", "fuel yard"])
def test_each_route_can_be_run_in_time(city, rows):
    assert 63 <= shortest_walk(city.board, rows) <= 80


def test_the_squad_has_room_to_deploy_far_from_every_spawn(city):
    board = city.board
    deploy = [cell for cell in cells(board, "deploy") if board.letter(cell) == "."]
    assert len(deploy) >= 14
    assert all(distance(cell, (0, 24)) <= 6 for cell in deploy)
    assert min(distance(start, spawn) for start in deploy for spawn in cells(board, "spawn")) >= 30


def test_fuel_tanks_stand_on_open_ground(city):
    assert {city.board.letter(cell) for cell in cells(city.board, "tank")} == {"."}


def test_the_map_loads_with_no_warning(city):
    assert city.warnings == ()


def test_every_tile_is_part_of_a_whole_terrain_piece(city):
    assert from_scenery(city.scenery).plain == []
