"""Finds the shortest ways across a board."""

import copy
import heapq
import math
from collections.abc import Collection, Container, Iterable
from typing import Protocol, cast

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from game.board.board import Board, Cell
from game.board.steps import AROUND, Gait, open_steps
from game.caches import battle_cache

Path = tuple[Cell, ...]  # begins with the cell that the walker stands in
Targets = frozenset[Cell] | tuple[Cell, ...]

SLACK = 1e-6  # a tolerance, so that rounding in sums of √2 does not forbid an exact fit
_LEAN = 1 - 1e-8  # Of two equal paths, this makes the search prefer the one that has got further.
_GREED = 0.7
_NEAR_ENOUGH = 0.3
_DETOUR = 6.0
# The steps that a shut cell blocks: out of it, into it, or past its corner. Each is given as the offset of its start
# from that cell, and its direction.
_BARRED = np.array([(-x, -y, way) for way, (dx, dy) in enumerate(AROUND) for x in {0, dx} for y in {0, dy}])


class Field(Protocol):
    """The inches left to walk from each cell to a target. The value is infinite where there is no way."""

    def __getitem__(self, cell: Cell, /) -> float: ...


class Reach:
    """The cells within an allowance, with the cheapest way to each."""

    def __init__(self, cost: dict[Cell, float], came_from: dict[Cell, Cell]) -> None:
        self.cost = cost
        self._came_from = came_from

    def path(self, cell: Cell) -> Path:
        return _trace(self._came_from, cell)


class Paths:
    def __init__(self, board: Board, gait: Gait, shut: Collection[Cell]) -> None:
        self.size = board.width, board.height
        costs, self._open_steps = open_steps(board, gait._replace(doors=True, gates=True))
        self._costs = np.pad(costs, ((1, 1), (1, 1), (0, 0)))
        barred = np.array(list(shut), dtype=np.intp).reshape(-1, 1, 2) + 1 + _BARRED[:, :2]
        self._costs[barred[..., 0], barred[..., 1], _BARRED[:, 2]] = np.inf
        self._costs = self._costs[1:-1, 1:-1]
        self._by_barriers = {(x + dx, y + dy) for x, y in shut for dx, dy in ((0, 0), *AROUND)}
        self._steps: dict[Cell, dict[Cell, float]] = {}
        self._last_reach: tuple[object, Reach] | None = None

    def steps(self, cell: Cell) -> dict[Cell, float]:
        """Return the cells that are one legal step away, with the cost of entering each."""
        known = self._steps.get(cell)
        if known is None:
            kept = self._steps if cell in self._by_barriers else self._open_steps
            if cell not in kept:
                costs = zip(AROUND, self._costs[cell].tolist(), strict=True)
                kept[cell] = {(cell[0] + dx, cell[1] + dy): cost for (dx, dy), cost in costs if cost < math.inf}
            known = self._steps[cell] = kept[cell]
        return known

    def length(self, path: Path) -> float:
        return sum(self.steps(path[n])[cell] for n, cell in enumerate(path[1:]))

    def reach(self, starts: Iterable[Cell], allowance: float, blocked: Iterable[Cell] = ()) -> Reach:
        """Return the cells within the allowance.

        The last answer is cached, because choosing, previewing and making a move all ask the same question.
        """
        asked = tuple(starts), allowance, frozenset(blocked)
        if self._last_reach is None or self._last_reach[0] != asked:
            self._last_reach = asked, self._reach(*asked)
        return self._last_reach[1]

    def _reach(self, starts: Iterable[Cell], allowance: float, blocked: Container[Cell]) -> Reach:
        cost = dict.fromkeys(starts, 0.0)
        came_from: dict[Cell, Cell] = {}
        queue = sorted((0.0, cell) for cell in cost)
        limit, known, push = allowance + 2 * SLACK, cost.get, heapq.heappush
        while queue:
            spent, cell = heapq.heappop(queue)
            if spent > cost[cell] or spent + 1 > limit:
                continue
            for step, toll in (self._steps.get(cell) or self.steps(cell)).items():
                total = spent + toll
                if total + SLACK < known(step, limit) and step not in blocked:
                    cost[step], came_from[step] = total, cell
                    push(queue, (total, step))
        return Reach(cost, came_from)

    def approach(
        self, start: Cell, field: Field, allowance: float, blocked: Container[Cell], taken: Container[Cell]
    ) -> Path:
        """Return the path that gets nearest the field's target. It may cross `taken` cells, but not end in one."""
        cost, came_from = {start: 0.0}, dict[Cell, Cell]()
        best, least = start, field[start]
        queue, furthest = [(least, 0.0, start)], least + _DETOUR
        limit, known, push = allowance + 2 * SLACK, cost.get, heapq.heappush
        while queue:
            estimate, spent, cell = heapq.heappop(queue)
            if best != start and (estimate - allowance >= least - _NEAR_ENOUGH or estimate > furthest):
                break  # Nothing still queued can end much nearer, unless it goes round a whole crowd.
            if spent > cost[cell]:
                continue
            if cell not in taken and (left := field[cell]) < least - SLACK:
                best, least = cell, left
                if left == 0:
                    break
            for step, toll in (self._steps.get(cell) or self.steps(cell)).items():
                total = spent + toll
                if total + SLACK < known(step, limit) and step not in blocked:
                    cost[step], came_from[step] = total, cell
                    push(queue, (_LEAN * total + field[step], total, step))
        return _trace(came_from, best)

    def into(
        self, starts: Iterable[Cell], field: Field, allowance: float, blocked: Container[Cell], goals: Collection[Cell]
    ) -> Path | None:
        """Return a path from any of the starts into one of the goals, which lie where the field is lowest.

        Any path within the allowance will do, so the search is greedy. It still finds a path if there is one.
        """
        bound = allowance + max((field[goal] for goal in goals), default=-math.inf) + 2 * SLACK
        cost = {cell: 0.0 for cell in starts if field[cell] <= bound}
        came_from: dict[Cell, Cell] = {}
        queue = sorted((field[cell], 0.0, cell) for cell in cost)
        limit, known, push = allowance + 2 * SLACK, cost.get, heapq.heappush
        while queue:
            _, spent, cell = heapq.heappop(queue)
            if cell in goals:
                return _trace(came_from, cell)
            if spent > cost[cell]:
                continue
            for step, toll in (self._steps.get(cell) or self.steps(cell)).items():
                total = spent + toll
                if (
                    total + SLACK < known(step, limit)
                    and step not in blocked
                    and total + (left := field[step]) <= bound
                ):
                    cost[step], came_from[step] = total, cell
                    push(queue, (_GREED * total + left, total, step))
        return None

    def downhill(self, cell: Cell, field: Field) -> Cell | None:
        """Return the next step of the shortest path, if any step brings the walker nearer."""
        options = [(toll + field[step], step) for step, toll in self.steps(cell).items() if field[step] < field[cell]]
        return min(options)[1] if options else None

    def field(self, targets: Targets, avoiding: frozenset[Cell] = frozenset()) -> Field:
        return _field(self, targets, avoiding)

    def within(self, starts: NDArray[np.bool_], allowance: float, blocked: Iterable[Cell]) -> NDArray[np.bool_]:
        """Return the cells of `reach` as a grid indexed [x, y]. This is the faster when there are many."""
        graph, barred = copy.copy(_forwards(self)), np.zeros(self.size, dtype=bool)
        for cell in blocked:
            barred[cell] = True
        graph.data = np.where(barred.ravel().take(graph.indices), np.inf, graph.data)
        inches = dijkstra(graph, indices=np.flatnonzero(starts), min_only=True, limit=allowance + 2 * SLACK)
        reached: NDArray[np.bool_] = np.isfinite(inches).reshape(self.size)
        return reached

    def regions(self) -> NDArray[np.int32]:
        """Return a region number for each cell, indexed [x, y]. Connected cells have the same number."""
        labels: NDArray[np.int32] = connected_components(_backwards(self, frozenset()), directed=False)[1]
        return labels.reshape(self.size)

    def tolled_field(
        self, targets: Targets, avoiding: frozenset[Cell], tolls: NDArray[np.float64], limit: float = math.inf
    ) -> Field:
        """Compute the distances to the targets.

        Each step out of a cell is multiplied by that cell's toll, and distances beyond the limit are infinite.
        """
        graph = copy.copy(_backwards(self, avoiding))
        graph.data = graph.data * tolls.ravel().take(graph.indices)
        return _spread(graph, self.size, targets, limit)


@battle_cache(48)
def _backwards(paths: Paths, avoiding: frozenset[Cell]) -> csr_array:
    width, height = paths.size
    x, y, way = np.nonzero(np.isfinite(paths._costs))
    sources = x * height + y
    ends = sources + np.array([dx * height + dy for dx, dy in AROUND])[way]
    kept = ~np.isin(ends, [column * height + row for column, row in avoiding])
    edges = ends[kept].astype(np.int32), sources[kept].astype(np.int32)
    return csr_array((paths._costs[x, y, way][kept], edges), shape=(width * height, width * height))


@battle_cache(12)
def _forwards(paths: Paths) -> csr_array:
    width, height = paths.size
    costs = paths._costs.reshape(width * height, len(AROUND))
    legal = np.isfinite(costs)
    ends = np.arange(width * height)[:, None] + np.array([dx * height + dy for dx, dy in AROUND])
    firsts = np.concatenate([[0], legal.sum(axis=1).cumsum()])
    return csr_array((costs[legal], ends[legal].astype(np.int32), firsts.astype(np.int32)), shape=(len(costs),) * 2)


@battle_cache(192)
def _field(paths: Paths, targets: Targets, avoiding: frozenset[Cell]) -> Field:
    graph = _backwards(paths, avoiding if avoiding.isdisjoint(targets) else avoiding.difference(targets))
    return _spread(graph, paths.size, targets)


def _spread(graph: csr_array, size: tuple[int, int], targets: Targets, limit: float = math.inf) -> Field:
    inches = dijkstra(graph, indices=[x * size[1] + y for x, y in targets], min_only=True, limit=limit)
    # A memoryview reads one cell several times faster than the array does.
    return cast(Field, memoryview(inches.reshape(size)))


def _trace(came_from: dict[Cell, Cell], cell: Cell) -> Path:
    cells = [cell]
    while cells[-1] in came_from:
        cells.append(came_from[cells[-1]])
    return tuple(reversed(cells))


class Beeline:
    """A field that ignores the terrain, for when there is no way at all."""

    def __init__(self, target: Cell) -> None:
        self._target = target

    def __getitem__(self, cell: Cell, /) -> float:
        return math.dist(cell, self._target)
