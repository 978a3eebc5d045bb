"""Finds the shortest ways across a board."""

import copy
import heapq
import math
from collections.abc import Callable, Collection, Container, Iterable
from typing import Any, NamedTuple, Protocol, cast

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from game.board.board import Board, Cell
from game.board.steps import AROUND, Gait, steps_of
from game.caches import battle_cache

Path = tuple[Cell, ...]  # begins with the cell that the walker stands in
Targets = frozenset[Cell] | tuple[Cell, ...]

SLACK = 1e-6  # a tolerance, so that rounding in sums of √2 does not forbid an exact fit
_LEAN = 1 - 1e-8  # Of two equal paths, this makes the search prefer the one that has got further.
_GREED = 0.7
_NEAR_ENOUGH = 0.3
_DETOUR = 6.0


class Field(Protocol):
    """The inches left to walk from each cell to a target. The value is infinite where there is no way."""

    def __getitem__(self, cell: Cell, /) -> float: ...


class Reach:
    """The cells within an allowance, with the cheapest way to each."""

    def __init__(self, cost: dict[Cell, float], path: Callable[[Cell], Path]) -> None:
        self.cost, self.path = cost, path


class Paths:
    """Searches work on the cells' numbers, and take and give cells."""

    def __init__(self, board: Board, gait: Gait, shut: Iterable[Cell]) -> None:
        self.size, self._height = (board.width, board.height), board.height
        self._steps = steps_of(board, gait, frozenset(shut))
        self.steps, self._cells = self._steps.of, self._steps.cells

    def length(self, path: Path) -> float:
        return sum(self.steps(path[n])[cell] for n, cell in enumerate(path[1:]))

    def reach(self, starts: Iterable[Cell], allowance: float, blocked: Iterable[Cell] = ()) -> Reach:
        """Return the cells within the allowance. The answer may be shared, so the caller must not change it."""
        if len(starts := tuple(starts)) != 1:
            return self._reach(starts, allowance, frozenset(blocked))
        # Leaving out what blocks no way lets more questions share an answer.
        start, furthest = starts[0], allowance + 1
        near = frozenset([cell for cell in blocked if math.dist(cell, start) < furthest])
        return _reach_from(self, start, allowance, near)

    def _reach(self, starts: Iterable[Cell], allowance: float, blocked: Container[Cell]) -> Reach:
        cells, height, known_links = self._cells, self._height, self._steps.known_links.get
        cost, came_from = {x * height + y: 0.0 for x, y in starts}, dict[int, int]()
        queue = sorted((0.0, start) for start in cost)
        limit, known, push = allowance + 2 * SLACK, cost.get, heapq.heappush
        while queue:
            spent, at = heapq.heappop(queue)
            if spent > cost[at]:
                continue
            for step, toll in known_links(at) or self._steps.links(at):
                total = spent + toll
                if total + SLACK < known(step, limit) and cells[step] not in blocked:
                    cost[step], came_from[step] = total, at
                    if total + 1 <= limit:
                        push(queue, (total, step))
        inches = dict(zip(map(cells.__getitem__, cost), cost.values(), strict=True))
        return Reach(inches, lambda cell: self._trace(came_from, cell[0] * height + cell[1]))

    def approach(
        self, start: Cell, field: Field, allowance: float, blocked: Container[Cell], taken: Container[Cell]
    ) -> Path:
        """Return the path that gets nearest the field's target. It may cross `taken` cells, but not end in one."""
        cells, known_links, first = self._cells, self._steps.known_links.get, start[0] * self._height + start[1]
        cost, came_from = {first: 0.0}, dict[int, int]()
        best, least = first, field[start]
        queue, furthest = [(least, 0.0, first, least)], least + _DETOUR
        limit, known, push = allowance + 2 * SLACK, cost.get, heapq.heappush
        while queue:
            estimate, spent, at, left = heapq.heappop(queue)
            if best != first and (estimate - allowance >= least - _NEAR_ENOUGH or estimate > furthest):
                break  # Nothing still queued can end much nearer, unless it goes round a whole crowd.
            if spent > cost[at]:
                continue
            if left < least - SLACK and cells[at] not in taken:
                best, least = at, left
                if left == 0:
                    break
            for step, toll in known_links(at) or self._steps.links(at):
                total = spent + toll
                if total + SLACK < known(step, limit) and (cell := cells[step]) not in blocked:
                    cost[step], came_from[step], left = total, at, field[cell]
                    push(queue, (_LEAN * total + left, total, step, left))
        return self._trace(came_from, best)

    def into(
        self,
        starts: Iterable[Cell],
        left_from: Callable[[Cell], float],
        allowance: float,
        blocked: Container[Cell],
        goals: Collection[Cell],
    ) -> Path | None:
        """Return a path from any of the starts into one of the goals, which lie where `left_from` is lowest.

        Any path within the allowance will do, so the search is greedy. It still finds a path if there is one.
        """
        cells, height, known_links = self._cells, self._height, self._steps.known_links.get
        bound = allowance + max(map(left_from, goals), default=-math.inf) + 2 * SLACK
        queue = sorted([(left, 0.0, x * height + y) for x, y in starts if (left := left_from((x, y))) <= bound])
        cost, came_from = {start: 0.0 for _, _, start in queue}, dict[int, int]()
        ends, limit, known, push = {x * height + y for x, y in goals}, allowance + 2 * SLACK, cost.get, heapq.heappush
        while queue:
            _, spent, at = heapq.heappop(queue)
            if at in ends:
                return self._trace(came_from, at)
            if spent > cost[at]:
                continue
            for step, toll in known_links(at) or self._steps.links(at):
                total = spent + toll
                if (
                    total + SLACK < known(step, limit)
                    and total + (left := left_from(cell := cells[step])) <= bound
                    and cell not in blocked
                ):
                    cost[step], came_from[step] = total, at
                    push(queue, (_GREED * total + left, total, step))
        return None

    def _trace(self, came_from: dict[int, int], at: int) -> Path:
        cells = [self._cells[at]]
        while at in came_from:
            at = came_from[at]
            cells.append(self._cells[at])
        return tuple(reversed(cells))

    def downhill(self, cell: Cell, field: Field, avoiding: Container[Cell] = ()) -> Cell | None:
        """Return the next step of the shortest path, if any step brings the walker nearer."""
        here = field[cell]
        steps = self.steps(cell).items()
        options = [(toll + left, step) for step, toll in steps if (left := field[step]) < here and step not in avoiding]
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

    def tolled(self, avoiding: frozenset[Cell], tolls: NDArray[np.float64]) -> "TolledPaths":
        """Return these paths with each step out of a cell multiplied by that cell's toll."""
        graph = copy.copy(_backwards(self, avoiding))
        graph.data = tolls.ravel().take(graph.indices)
        graph.data *= _backwards(self, avoiding).data
        return TolledPaths(graph, self.size)


class TolledPaths(NamedTuple):
    graph: csr_array
    size: tuple[int, int]

    def field(self, targets: Targets, limit: float = math.inf) -> Field:
        """Compute the distances to the targets. Those beyond the limit are infinite."""
        return _spread(self.graph, self.size, targets, limit)


@battle_cache(256)
def _reach_from(paths: Paths, start: Cell, allowance: float, blocked: frozenset[Cell]) -> Reach:
    return paths._reach([start], allowance, blocked)


@battle_cache(48)
def _backwards(paths: Paths, avoiding: frozenset[Cell]) -> csr_array:
    """Return the steps into each cell. Those into a cell to avoid have an infinite cost."""
    if not avoiding:
        return _forwards(paths).T.tocsr()
    graph, height = copy.copy(_backwards(paths, frozenset())), paths.size[1]
    graph.data = graph.data.copy()
    for x, y in avoiding:
        graph.data[graph.indptr[x * height + y] : graph.indptr[x * height + y + 1]] = np.inf
    return graph


@battle_cache(12)
def _forwards(paths: Paths) -> csr_array:
    width, height = paths.size
    costs = paths._steps.costs().reshape(width * height, len(AROUND))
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


class Beeline:
    """A field that ignores the terrain, for when there is no way at all."""

    def __init__(self, target: Cell) -> None:
        self._target = target

    def __getitem__(self, cell: Cell, /) -> float:
        return math.dist(cell, self._target)


def inches_at(field: Field, cells: NDArray[np.intp]) -> NDArray[np.float64]:
    """Read many cells of a field from `Paths` at once. Each is given as `x * height + y`."""
    inches: NDArray[np.float64] = cast(Any, field).obj.take(cells)
    return inches
