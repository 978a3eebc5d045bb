"""Works out line of sight over walls and roofs."""

from collections.abc import Collection
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board, Cell, Terrain
from game.board.grids import grids_of
from game.board.rays import ray
from game.caches import battle_cache

STOREY = 3.0
EYES = 1.5
_SLACK = 1e-6  # a top that exactly meets the line does not block it


class Sight:
    def __init__(self, board: Board, opened: Collection[Cell]) -> None:
        letters, floors = grids_of(board)
        ground = STOREY * floors
        solid = (letters == Terrain.WALL) | (letters == Terrain.DOOR)
        for cell in opened:
            solid[cell] = False
        self._height = board.height
        self._top_grid = ground + STOREY * solid - _SLACK
        self._eye_grid = ground + EYES
        # A memoryview reads one cell several times faster than the array does.
        self._tops, self._eyes = self._top_grid.ravel().data, self._eye_grid.ravel().data
        # Most lines run level along the street. For those a cell is one bit, and a whole line is checked at once.
        self._screens = screens = int.from_bytes(np.packbits(self._top_grid > EYES, bitorder="little"), "little")
        self._pinches = {apart: screens & screens >> apart for apart in (board.height - 1, board.height + 1)}

    def sees(self, a: Cell, b: Cell) -> bool:
        height, tops = self._height, self._tops
        start = a[0] * height + a[1]
        eye = self._eyes[start]
        rise = self._eyes[b[0] * height + b[1]] - eye
        if eye == EYES and not rise:
            if b < a:  # The line is the same from both ends, so only half of the rays are needed.
                a, b, start = b, a, b[0] * height + b[1]
            lowest, crossed, slipped, apart = _bits(b[0] - a[0], b[1] - a[1], height)
            shift = start + lowest
            return not (self._screens >> shift & crossed or (slipped and self._pinches[apart] >> shift & slipped))
        inside, corners = _kept_strided(b[0] - a[0], b[1] - a[1], height)
        for offset, enters, leaves in inside:
            if tops[start + offset] > (eye + rise * (enters if rise > 0 else leaves) if rise else eye):
                return False
        for one, other, along in corners:  # noqa: SIM110 (a generator would double the cost of a short line)
            if min(tops[start + one], tops[start + other]) > eye + rise * along:
                return False
        return True

    def blocker(self, a: Cell, b: Cell) -> Cell | None:
        """Return the cell nearest to `a` that blocks the line, if any does."""
        eye, (inside, corners) = self._eye_grid[a], ray(b[0] - a[0], b[1] - a[1])
        rise = self._eye_grid[b] - eye

        def is_above(offset: Cell, along: float) -> bool:
            return bool(self._top_grid[a[0] + offset[0], a[1] + offset[1]] > eye + rise * along)

        hits = [(enters, at) for at, enters, leaves in inside if is_above(at, enters if rise > 0 else leaves)]
        hits += [(along, one) for one, other, along in corners if is_above(one, along) and is_above(other, along)]
        return next(((a[0] + dx, a[1] + dy) for _, (dx, dy) in sorted(hits)), None)

    def blocks(self, cell: Cell, level_with: Cell) -> bool:
        """Return whether the cell blocks a level line at the eye height of the cell `level_with`."""
        return bool(self._top_grid[cell] > self._eye_grid[level_with])

    def view(self, cell: Cell, radius: int) -> NDArray[np.bool_]:
        """Return the result of `sees` for every cell within `radius` at once, as a grid indexed [x, y]."""
        ends, owner, one, other, enters, leaves = _fan(radius)
        tops = np.pad(self._top_grid, radius)[cell[0] : cell[0] + 2 * radius + 1, cell[1] : cell[1] + 2 * radius + 1]
        tops = tops.ravel()
        targets = ends + cell
        on_board = np.all((targets >= 0) & (targets < self._eye_grid.shape), axis=1)
        eye = self._eye_grid[cell]
        rise = np.zeros(len(ends))
        rise[on_board] = self._eye_grid[tuple(targets[on_board].T)] - eye
        slope = rise[owner]
        blocked = np.minimum(tops[one], tops[other]) > eye + np.minimum(slope * enters, slope * leaves)
        on_board[owner[blocked]] = False
        seen = np.zeros(self._eye_grid.shape, dtype=bool)
        seen[tuple(targets[on_board].T)] = True
        return seen


def _strided(
    dx: int, dy: int, height: int
) -> tuple[tuple[tuple[int, float, float], ...], tuple[tuple[int, int, float], ...]]:
    inside, corners = ray(dx, dy)
    return (
        tuple((x * height + y, enters, leaves) for (x, y), enters, leaves in inside),
        tuple((ax * height + ay, bx * height + by, along) for (ax, ay), (bx, by), along in corners),
    )


_kept_strided = battle_cache(None)(_strided)


@battle_cache(None)
def _bits(dx: int, dy: int, height: int) -> tuple[int, int, int, int]:
    """Return a ray as bit masks.

    The values are the ray's lowest offset, a mask of the cells that it crosses, a mask of the pairs of cells that it
    slips between, and the offset between the two cells of a pair. The masks count from the lowest offset.
    """
    inside, corners = _strided(dx, dy, height)
    crossed, slipped = [offset for offset, _, _ in inside], [min(one, other) for one, other, _ in corners]
    lowest, apart = min(crossed + slipped, default=0), abs(corners[0][0] - corners[0][1]) if corners else 0
    return lowest, sum(1 << n - lowest for n in crossed), sum(1 << n - lowest for n in slipped), apart


_Indices = NDArray[np.intp]


@cache
def _fan(radius: int) -> tuple[_Indices, _Indices, _Indices, _Indices, NDArray[np.float64], NDArray[np.float64]]:
    """Return every ray within `radius` as arrays, with a row for each pair of cells that may block it.

    A cell that the ray crosses is paired with itself.
    """
    span, side = range(-radius, radius + 1), 2 * radius + 1
    centre = radius * side + radius
    ends = [(dx, dy) for dx in span for dy in span if dx * dx + dy * dy <= radius * radius]
    rows = []
    for owner, end in enumerate(ends):
        inside, corners = _strided(*end, side)
        rows += [(owner, centre + offset, centre + offset, enters, leaves) for offset, enters, leaves in inside]
        rows += [(owner, centre + one, centre + other, along, along) for one, other, along in corners]
    table = np.array(rows, dtype=float).reshape(-1, 5).T.copy()
    owners, ones, others = table[:3].astype(np.intp)
    return np.array(ends), owners, ones, others, table[3], table[4]
