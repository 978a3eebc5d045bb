"""What each step costs, and the shortest ways that follow from it."""

import heapq
import math
from collections.abc import Collection, Container, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol, cast

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.board.board import Board, Cell, Terrain

Path = tuple[Cell, ...]  # begins with the cell that the walker stands in

AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
ROUGH = Terrain.RUBBLE + Terrain.BARRICADE
SLACK = 1e-6  # sums of √2 must not make an exact fit illegal


class Gait(NamedTuple):
    """How a figure deals with the terrain."""

    rough: float = 2.0
    ladder: float = 3.0
    doors: bool = True  # passes shut doors
    gates: bool = False  # passes shut gates
    climbs: bool = False  # needs no ladder


class Field(Protocol):
    """Inches left to walk from each cell; infinite where there is no way."""

    def __getitem__(self, cell: Cell, /) -> float: ...


class Reach:
    """The cells within an allowance, with the cheapest way to each."""

    def __init__(self, cost: dict[Cell, float], came_from: dict[Cell, Cell]) -> None:
        self.cost = cost
        self._came_from = came_from

    def path(self, cell: Cell) -> Path:
        cells = [cell]
        while cells[-1] in self._came_from:
            cells.append(self._came_from[cells[-1]])
        return tuple(reversed(cells))


class Paths:
    def __init__(self, board: Board, gait: Gait, shut: Collection[Cell]) -> None:
        width, height = board.width, board.height
        letters = np.pad(np.array([list(row) for row in board.terrain]).T, 1, constant_values=Terrain.WALL.value)
        floors = np.pad(np.array([list(row) for row in board.floors]).astype(int).T, 1)
        free = (letters != Terrain.WALL) & (letters != Terrain.WINDOW)
        for x, y in shut:
            free[x + 1, y + 1] = False
        toll = np.where(np.isin(letters, list(ROUGH)), gait.rough, 1.0)
        ladder = (letters == Terrain.LADDER) | gait.climbs

        def beside(dx: int, dy: int) -> tuple[slice, slice]:
            return slice(1 + dx, 1 + dx + width), slice(1 + dy, 1 + dy + height)

        here = beside(0, 0)
        self._costs = np.full((width, height, len(AROUND)), np.inf)
        for n, (dx, dy) in enumerate(AROUND):
            there, cost = beside(dx, dy), self._costs[:, :, n]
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
        self._steps: dict[Cell, dict[Cell, float]] = {}

    def steps(self, cell: Cell) -> dict[Cell, float]:
        """The cells one legal step away, and the cost of entering each."""
        known = self._steps.get(cell)
        if known is None:
            costs = zip(AROUND, self._costs[cell].tolist(), strict=True)
            known = {(cell[0] + dx, cell[1] + dy): cost for (dx, dy), cost in costs if cost < math.inf}
            self._steps[cell] = known
        return known

    def length(self, path: Path) -> float:
        return sum(self.steps(path[n])[cell] for n, cell in enumerate(path[1:]))

    def reach(self, starts: Iterable[Cell], allowance: float, blocked: Container[Cell] = ()) -> Reach:
        cost = dict.fromkeys(starts, 0.0)
        came_from: dict[Cell, Cell] = {}
        queue = sorted((0.0, cell) for cell in cost)
        limit = allowance + SLACK
        while queue:
            spent, cell = heapq.heappop(queue)
            if spent > cost[cell] or spent + 1 > limit:
                continue
            for step, toll in self.steps(cell).items():
                total = spent + toll
                if total < cost.get(step, limit + SLACK) - SLACK and step not in blocked:
                    cost[step], came_from[step] = total, cell
                    heapq.heappush(queue, (total, step))
        return Reach(cost, came_from)

    def approach(
        self,
        start: Cell,
        field: Field,
        allowance: float,
        blocked: Container[Cell],
        taken: Container[Cell],
        goals: Container[Cell] = (),
    ) -> Path:
        """The way to a goal, or else as far down the field as the allowance goes. It may cross `taken` cells."""
        cost, came_from = {start: 0.0}, dict[Cell, Cell]()
        best, least = start, field[start]
        queue = [(least, least, 0.0, start)]
        limit = allowance + SLACK
        while queue:
            estimate, left, spent, cell = heapq.heappop(queue)
            if estimate - limit >= least + (1.0 if goals else -2 * SLACK):
                break  # nothing still queued can end nearer
            if spent > cost[cell]:
                continue
            if cell == start or cell not in taken:
                if cell in goals:
                    best = cell
                    break
                if left < least - SLACK:
                    best, least = cell, left
            for step, toll in self.steps(cell).items():
                total = spent + toll
                if total < cost.get(step, limit + SLACK) - SLACK and step not in blocked:
                    cost[step], came_from[step] = total, cell
                    ahead = field[step]
                    heapq.heappush(queue, (round(total + ahead, 6), ahead, total, step))
        return Reach(cost, came_from).path(best)

    def downhill(self, cell: Cell, field: Field) -> Cell | None:
        """The next step of the shortest way, if any brings the walker nearer."""
        options = [(toll + field[step], step) for step, toll in self.steps(cell).items() if field[step] < field[cell]]
        return min(options)[1] if options else None

    def field(self, targets: frozenset[Cell] | tuple[Cell, ...]) -> Field:
        return _field(self, targets)

    @cached_property
    def _backwards(self) -> csr_array:
        width, height, _ = self._costs.shape
        x, y, way = np.nonzero(np.isfinite(self._costs))
        sources = x * height + y
        ends = sources + np.array([dx * height + dy for dx, dy in AROUND])[way]
        edges = (ends.astype(np.int32), sources.astype(np.int32))
        return csr_array((self._costs[x, y, way], edges), shape=(width * height, width * height))


@lru_cache(maxsize=192)
def _field(paths: Paths, targets: frozenset[Cell] | tuple[Cell, ...]) -> Field:
    width, height, _ = paths._costs.shape
    inches = dijkstra(paths._backwards, indices=[x * height + y for x, y in targets], min_only=True)
    # A memoryview reads one cell several times faster than the array does.
    return cast(Field, memoryview(inches.reshape(width, height)))


class Beeline:
    """A field that ignores the terrain, for when there is no way at all."""

    def __init__(self, target: Cell) -> None:
        self._target = target

    def __getitem__(self, cell: Cell, /) -> float:
        return math.dist(cell, self._target)
