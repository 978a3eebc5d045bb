"""Works out what each step from a cell to its neighbour costs."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board, Cell, Terrain
from game.board.grids import grids_of
from game.caches import battle_cache

AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
ROUGH = Terrain.RUBBLE + Terrain.BARRICADE
# These are the steps that a shut cell blocks. Each is the offset of its start from that cell, and its direction.
_BARRED = np.array([(-x, -y, way) for way, (dx, dy) in enumerate(AROUND) for x in {0, dx} for y in {0, dy}])

Links = tuple[tuple[int, float], ...]  # the number of each cell that is one step away, and the cost of entering it


class Gait(NamedTuple):
    """How a figure deals with the terrain."""

    rough: float = 2.0
    ladder: float = 3.0
    doors: bool = True  # passes shut doors
    gates: bool = False  # passes shut gates
    climbs: bool = False  # needs no ladder


class Steps:
    """The steps from each cell, with the cost of each. They are looked up when they are first needed."""

    def __init__(self, board: Board, gait: Gait, shut: frozenset[Cell] = frozenset()) -> None:
        self.cells, self._height, self._shut = numbered_cells(board.width, board.height), board.height, shut
        self._by_barriers = {(x + dx, y + dy) for x, y in shut for dx, dy in ((0, 0), *AROUND)}
        # Away from the shut cells, all the states of a board's doors share their steps.
        self._open = _with_all_open(board, gait) if shut else None
        self._open_costs = _open_costs(board, gait)
        self._known: dict[Cell, dict[Cell, float]] = {}
        self.known_links: dict[int, Links] = {}

    def of(self, cell: Cell) -> dict[Cell, float]:
        """Return the cells that are one legal step away, with the cost of entering each."""
        if (steps := self._known.get(cell)) is None:
            steps = self._known[cell] = self._look_up(cell)
        return steps

    def _look_up(self, cell: Cell) -> dict[Cell, float]:
        (x, y), shut = cell, self._shut
        if self._open is None:
            costs = zip(AROUND, self._open_costs[cell].tolist(), strict=True)
            return {self.cells[(x + dx) * self._height + y + dy]: cost for (dx, dy), cost in costs if cost < math.inf}
        steps = self._open.of(cell)
        if cell not in self._by_barriers:
            return steps
        # A shut cell blocks the steps out of it, into it, and past its corner.
        return {to: cost for to, cost in steps.items() if shut.isdisjoint((cell, to, (x, to[1]), (to[0], y)))}

    def links(self, number: int) -> Links:
        """Return the steps from a cell as numbers, which a search compares much faster than cells."""
        if (links := self.known_links.get(number)) is None:
            cell = self.cells[number]
            if self._open and cell not in self._by_barriers:
                links = self._open.links(number)
            else:
                links = tuple([(x * self._height + y, cost) for (x, y), cost in self.of(cell).items()])
            self.known_links[number] = links
        return links

    def costs(self) -> NDArray[np.float64]:
        """Return the cost of every step, indexed by x, y and the step's place in `AROUND`. A barred one is infinite."""
        costs = np.pad(self._open_costs, ((1, 1), (1, 1), (0, 0)))
        barred = np.array(list(self._shut), dtype=np.intp).reshape(-1, 1, 2) + 1 + _BARRED[:, :2]
        costs[barred[..., 0], barred[..., 1], _BARRED[:, 2]] = np.inf
        return costs[1:-1, 1:-1]


@battle_cache(4)
def numbered_cells(width: int, height: int) -> list[Cell]:
    """Return every cell at its number, which is `x * height + y`. Numbers sort in the same order as cells."""
    return list(product(range(width), range(height)))


def steps_of(board: Board, gait: Gait, shut: frozenset[Cell]) -> Steps:
    gait = gait._replace(doors=True, gates=True)
    return Steps(board, gait, shut) if shut else _with_all_open(board, gait)


@battle_cache(24)
def _with_all_open(board: Board, gait: Gait) -> Steps:
    return Steps(board, gait)


@battle_cache(24)
def _open_costs(board: Board, gait: Gait) -> NDArray[np.float64]:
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
    return costs
