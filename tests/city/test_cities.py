"""What every generated city must provide."""

import math
import os
import random
import subprocess
import sys
from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.board import Terrain, distance
from game.board.ground import ground_of
from game.board.paths import Paths
from game.board.steps import Gait
from game.launch.map_check import MapCheck
from game.tiled.city import generate_city

ROOT = Path(__file__).parents[2]


def free(board, site):
    return [cell for cell in site.cells() if board.letter(cell) == Terrain.OPEN and board.floor(cell) == 0]


def check_sites(board, westward):
    (deploy,), (goal,), (base,) = (board.sites_of(kind) for kind in ("deploy", "goal", "base"))
    home = 71 if westward else 0
    assert (board.width, board.height) == (72, 48)
    assert set("".join(board.terrain)) == set("#:=w+Hg.")
    assert "1" in "".join(board.floors)
    assert all(board.holds(cell) for site in board.sites for cell in site.cells())
    assert len(free(board, deploy)) >= 14
    assert all(distance(cell, (home, 24)) <= 6 for cell in deploy.cells())
    assert {abs(x - home) for x, _ in goal.cells()} == set(range(65, 72))
    assert len(free(board, base)) >= 20
    assert (36, 24) in free(board, base)
    assert len(board.sites_of("building")) >= 4

    tanks = [site.at for site in board.sites_of("tank")]
    assert 6 <= len(tanks) <= 10
    assert all(board.letter(tank) == Terrain.OPEN for tank in tanks)
    assert all(distance(tank, cell) > 5 for tank in tanks for cell in deploy.cells() + base.cells())
    lights = board.sites_of("light")
    assert 19 <= len(lights) <= 22
    assert {light.name for light in lights} == {"fire", "lamp"}

    lairs = [cell for site in board.sites_of("spawn") for cell in free(board, site)]
    assert all(abs(x - home) >= 0.45 * 72 for x, _ in lairs)
    assert {0, 47} <= {y for _, y in lairs}
    for spot in product((abs(depth - home) for depth in (40, 52, 64)), (8, 24, 40)):
        assert min(distance(spot, lair) for lair in lairs) < 18


def check_ways(board):
    (deploy,), (goal,), (base,) = (board.sites_of(kind) for kind in ("deploy", "goal", "base"))
    ground, start = ground_of(board), deploy.cells()[12]
    paths = ground.paths(Gait())
    assert MapCheck(board).warnings.lines() == ()
    from_start = paths.field((start,))
    assert [cell for cell in ground.standable if from_start[cell] == math.inf] == []

    ends = tuple(goal.cells())
    for gait in (Gait(), Gait(gates=True)):
        assert all(61.99 < ground.paths(gait).field(ends)[cell] < 72.01 for cell in deploy.cells())

    route = [start]
    while step := paths.downhill(route[-1], paths.field(ends)):
        route.append(step)
    shut = [*board.cells_of(Terrain.GATE), *(cell for cell in route if 12 <= cell[0] < 60)]
    assert Paths(board, Gait(), shut).field(ends)[start] < 100

    inside = set(base.cells())
    ways_out = {
        (step[0] - x, step[1] - y)
        for x, y in inside
        for step in paths.steps((x, y))
        if step not in inside and distance(step, (x, y)) == 1 and board.letter(step) != Terrain.BARRICADE
    }
    assert len(ways_out) >= 3


def short_share(board):
    """Return the share of sight lines at street level that are shorter than 18 inches."""
    ground = ground_of(board)
    cells = random.Random(0).sample([cell for cell in ground.standable if board.floor(cell) == 0], 250)
    lines = [distance(one, other) for one, other in combinations(cells, 2) if ground.sees(one, other)]
    return sum(line < 18 for line in lines) / len(lines)


@settings(max_examples=30)
@given(st.integers(), st.booleans())
def test_every_city_serves_every_mission(seed, westward):
    board = generate_city(seed, westward=westward).board
    check_sites(board, westward)
    check_ways(board)


@pytest.mark.parametrize("seed", range(4))
def test_most_sight_lines_are_short(seed):
    assert short_share(generate_city(seed).board) > 0.5


def test_seeds_give_different_streets():
    def asphalt(seed):
        ground = generate_city(seed).scenery().layers[0]
        return {(placed.x, placed.y) for placed in ground.placed if ("ground", "asphalt") in placed.tile.properties}

    streets = [asphalt(seed) for seed in (-1, 0, 1, 2, 3, 10**5000)]
    shared = [len(one & other) / len(one | other) for one, other in combinations(streets, 2)]
    assert max(shared) < 0.8
    assert sum(shared) / len(shared) < 0.4


def test_a_seed_gives_the_same_city_in_any_process(tmp_path):
    generate_city(7).write(tmp_path / "here.tmx")
    for hash_seed in ("1", "2"):
        there = tmp_path / f"{hash_seed}.tmx"
        command = [sys.executable, ROOT / "main.py", "new-map", there, "--seed", "7"]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True, capture_output=True)
        assert there.read_bytes() == (tmp_path / "here.tmx").read_bytes()
