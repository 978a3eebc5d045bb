"""Works out what each step from a cell to its neighbour costs."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board, Cell, Terrain
from game.board.grids import grids_of
from game.caches import battle_cache

AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
ROUGH = Terrain.RUBBLE + Terrain.BARRICADE


class Gait(NamedTuple):
    """How a figure deals with the terrain."""

    rough: float = 2.0
    ladder: float = 3.0
    doors: bool = True  # passes shut doors
    gates: bool = False  # passes shut gates
    climbs: bool = False  # needs no ladder


@battle_cache(24)
def open_steps(board: Board, gait: Gait) -> tuple[NDArray[np.float64], dict[Cell, dict[Cell, float]]]:
    """Return the cost of each step from each cell when nothing is shut, and an empty cache for looked-up steps."""
    width, height = board.width, board.height
    letters, floors = grids_of(board)
    letters, floors = np.pad(letters, 1, constant_values=Terrain.WALL.value), np.pad(floors, 1)
    free = (letters != Terrain.WALL) & (letters != Terrain.WINDOW)
    toll = np.where(np.isin(letters, list(ROUGH)), gait.rough, 1.0)
    ladder = (letters == Terrain.LADDER) | gait.climbs

    def beside(dx: int, dy: int) -> tuple[slice, slice]:
        return slice(1 + dx, 1 + dx + width), slice(1 + dy, 1 + dy + height)

    here, costs = beside(0, 0), np.full((width, height, len(AROUND)), np.inf)
    for n, (dx, dy) in enumerate(AROUND):
        there, cost = beside(dx, dy), costs[:, :, n]
        passable, rise = free[here] & free[there], floors[there] - floors[here]
        level = passable & (rise == 0)
        if dx and dy:
            for corner in (beside(dx, 0), beside(0, dy)):
                level &= free[corner] & (floors[corner] == floors[here])
        else:
            cost[passable & (((rise == 1) & ladder[here]) | ((rise == -1) & ladder[there]))] = gait.ladder
            if gait.climbs:
                cost[passable & (abs(rise) > 1)] = gait.ladder
        cost[level] = math.hypot(dx, dy) * toll[there][level]
    return costs, {}
