"""The board as it stands in play, with some of its doors and gates open."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain, filterfalse

import numpy as np
from numpy.typing import NDArray

from game.board.board import DOORWAYS, Board, Cell, Terrain
from game.board.paths import Paths
from game.board.rays import ray
from game.board.sight import Sight
from game.board.steps import AROUND, ROUGH, Gait
from game.caches import battle_cache

SHIELDS = Terrain.BARRICADE + Terrain.WINDOW
_HIDING = ROUGH + Terrain.WINDOW + Terrain.WALL
_WITHIN_ARM = Gait(doors=False)


class Ground:
    """The board with a given set of open doors. Get one from `ground_of`, so that battles share its caches."""

    def __init__(self, board: Board, opened: frozenset[Cell]) -> None:
        self.board = board
        self.opened = opened
        self.shut = _barriers(board) - opened
        self._floor_cells = _floor_cells(board)
        self._by_barriers = _beside(board, DOORWAYS)
        self._by_shields = _beside(board, SHIELDS)
        self._adjacent_in_the_open = _adjacency_of(board)
        self.sight = Sight(board, opened)
        self.sees = self.sight.sees
        self._paths: dict[Gait, Paths] = {}
        self._adjacent: dict[Cell, list[Cell]] = {}

    def with_open(self, cell: Cell) -> "Ground":
        return ground_of(self.board, self.opened | {cell})

    def after(self, path: Iterable[Cell]) -> "Ground":
        """Return the ground as it will be once a survivor has opened the doors on this path."""
        return ground_of(self.board, self.opened.union(filter(self.is_shut, path)))

    def is_shut(self, cell: Cell) -> bool:
        return cell in self.shut

    def is_by_a_barrier(self, cell: Cell) -> bool:
        """Return whether the cell is a door or a gate, or touches one."""
        return cell in self._by_barriers

    def can_stand(self, cell: Cell) -> bool:
        return cell in self._floor_cells and cell not in self.shut

    def paths(self, gait: Gait) -> Paths:
        if gait not in self._paths:
            passes = (Terrain.DOOR if gait.doors else "") + (Terrain.GATE if gait.gates else "")
            shut = frozenset(c for c in self.shut if self.board.letter(c) not in passes)
            self._paths[gait] = _paths(self.board, gait, shut)
        return self._paths[gait]

    def adjacent(self, cell: Cell) -> list[Cell]:
        """Return the cells that are one legal step away on the same floor."""
        known = self._adjacent if cell in self._by_barriers else self._adjacent_in_the_open
        if cell not in known:
            floor = self.board.floor
            known[cell] = [step for step in self.paths(_WITHIN_ARM).steps(cell) if floor(step) == floor(cell)]
        return known[cell]

    def footing(self, cells: Iterable[Cell]) -> list[Cell]:
        """Return those of the cells in which a figure can stand."""
        return list(filterfalse(self.shut.__contains__, filter(self._floor_cells.__contains__, cells)))

    def footing_within(self, cell: Cell, inches: float) -> list[Cell]:
        """Return the cells within a distance in which a figure can stand, column by column."""
        (x, y), columns = cell, _columns(self.board)
        strips = (
            columns[x + dx][max(0, y - half) : y + half + 1] for dx, half in _disc(inches) if 0 <= x + dx < len(columns)
        )
        return list(filterfalse(self.shut.__contains__, filter(None, chain.from_iterable(strips))))

    def around(self, cell: Cell) -> list[Cell]:
        (x, y), width, height = cell, self.board.width, self.board.height
        return [(x + dx, y + dy) for dx, dy in AROUND if 0 <= x + dx < width and 0 <= y + dy < height]

    def cover(self, cell: Cell, shooter: Cell) -> Terrain | None:
        """Return the best terrain that shelters a figure from this shooter."""
        board = self.board
        own = board.letter(cell)
        if own == Terrain.BARRICADE:
            return Terrain.BARRICADE
        if cell not in self._by_shields:
            return Terrain.RUBBLE if own == Terrain.RUBBLE else None
        if shield := _shield(board, cell, _first_crossed(shooter[0] - cell[0], shooter[1] - cell[1])):
            return shield
        return Terrain.RUBBLE if own == Terrain.RUBBLE else None

    def landing(self, aim: Cell, toward: Cell) -> Cell:
        """Return where a blast lands that strays from `aim`. It falls short of anything that blocks level sight."""
        (x, y), board = aim, self.board
        dx, dy = min(max(toward[0], 0), board.width - 1) - x, min(max(toward[1], 0), board.height - 1) - y
        inside, corners = ray(dx, dy)
        way = [(offset, enters) for offset, enters, _ in inside] + [((dx, dy), 1.0)]

        def blocks(offset: Cell) -> bool:
            return self.sight.blocks((x + offset[0], y + offset[1]), aim)

        stops = [enters for offset, enters in way if blocks(offset)]
        stops += [along for one, other, along in corners if blocks(one) and blocks(other)]
        flown = [(x + offset[0], y + offset[1]) for offset, enters in way if enters < min(stops, default=math.inf)]
        # From a roof it may pass over a lower wall, but it cannot burst inside one.
        return next((cell for cell in reversed(flown) if not self.sight.blocks(cell, cell)), aim)

    def conceals(self, cell: Cell) -> bool:
        """Return whether the cell is in or beside cover or a wall."""
        return cell in _beside(self.board, _HIDING)

    def shelters_near(self, cell: Cell) -> Iterator[Cell]:
        """Yield every cell that gives cover from some direction, nearest first."""
        cells, grid = _shelters(self.board)
        return map(cells.__getitem__, np.argsort(((grid - cell) ** 2).sum(axis=1), kind="stable").tolist())

    @cached_property
    def shelters(self) -> frozenset[Cell]:
        return frozenset(_shelters(self.board)[0])

    @cached_property
    def standable(self) -> list[Cell]:
        return list(self.board.cells_of(Terrain.OPEN + ROUGH + Terrain.LADDER))


@battle_cache(48)
def ground_of(board: Board, opened: frozenset[Cell] = frozenset()) -> Ground:
    return Ground(board, opened)


@battle_cache(16)
def altered(board: Board, changes: tuple[tuple[Cell, Terrain], ...]) -> Board:
    """Return the board with other terrain in these cells."""
    rows = [list(row) for row in board.terrain]
    for (x, y), terrain in changes:
        rows[y][x] = terrain
    return Board(tuple(map("".join, rows)), board.floors, board.sites)


@battle_cache(48)
def _paths(board: Board, gait: Gait, shut: frozenset[Cell]) -> Paths:
    return Paths(board, gait, shut)


@battle_cache(8)
def _floor_cells(board: Board) -> frozenset[Cell]:
    return frozenset(board.cells_of("".join(set(Terrain) - {Terrain.WALL, Terrain.WINDOW})))


@battle_cache(None)
def _first_crossed(dx: int, dy: int) -> tuple[tuple[Cell, ...], ...]:
    """Return the offsets of the first cells that a line crosses, and of the first pair that it slips between."""
    inside, corners = ray(dx, dy)
    crossed: list[tuple[Cell, ...]] = [(offset,) for offset, _, _ in inside[:2]]
    crossed += [(one, other) for one, other, _ in corners[:1]]
    return tuple(offsets for offsets in crossed if all(max(map(abs, offset)) == 1 for offset in offsets))


@battle_cache(2048)
def _shield(board: Board, cell: Cell, crossed: tuple[tuple[Cell, ...], ...]) -> Terrain | None:
    """Return the first barricade or window that is crossed. A line between two cells is stopped only by both."""
    for offsets in crossed:
        near = [(cell[0] + dx, cell[1] + dy) for dx, dy in offsets]
        if all(board.floor(one) == board.floor(cell) and board.letter(one) in SHIELDS for one in near):
            return Terrain(board.letter(near[-1]))
    return None


@battle_cache(8)
def _columns(board: Board) -> list[list[Cell | None]]:
    """Return each column's cells, with None for a wall or a window."""
    floor = _floor_cells(board)
    return [[(x, y) if (x, y) in floor else None for y in range(board.height)] for x in range(board.width)]


@lru_cache(maxsize=16)
def _disc(inches: float) -> list[tuple[int, int]]:
    """Return each column of a disc, with how many cells it reaches above and below the middle."""
    return [(dx, math.isqrt(int(inches * inches - dx * dx))) for dx in range(-int(inches), int(inches) + 1)]


@battle_cache(32)
def footing_in(ground: Ground, area: frozenset[Cell]) -> frozenset[Cell]:
    """Return the cells of the area in which a figure can stand."""
    return frozenset(ground.footing(area))


@battle_cache(24)
def _beside(board: Board, letters: str) -> frozenset[Cell]:
    """Return the cells that hold such terrain or touch it."""
    return frozenset((x + dx, y + dy) for x, y in board.cells_of(letters) for dx, dy in ((0, 0), *AROUND))


@battle_cache(8)
def _adjacency_of(board: Board) -> dict[Cell, list[Cell]]:
    """Return a cache of the adjacent cells that no door or gate affects, for all of a board's grounds to share."""
    return {}


@battle_cache(8)
def _barriers(board: Board) -> frozenset[Cell]:
    return frozenset(board.cells_of(DOORWAYS))


@battle_cache(8)
def _shelters(board: Board) -> tuple[list[Cell], NDArray[np.int64]]:
    ground = ground_of(board)
    beside = {near for cell in board.cells_of(SHIELDS) for near in ground.around(cell) if ground.can_stand(near)}
    cells = sorted(beside.union(board.cells_of(ROUGH)))
    return cells, np.array(cells, dtype=np.int64).reshape(-1, 2)
