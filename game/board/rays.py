"""Finds which cells a line from centre to centre passes through."""

from typing import NamedTuple

from game.board.board import Cell
from game.caches import battle_cache


class Ray(NamedTuple):
    """A line's cells as offsets from its start, without either end. Fractions say how far along the line each is."""

    inside: tuple[tuple[Cell, float, float], ...]  # the cell, where the line enters it, and where it leaves
    corners: tuple[tuple[Cell, Cell, float], ...]  # two cells that the line slips between, and where


@battle_cache(None)
def ray(dx: int, dy: int) -> Ray:
    across, down = abs(dx), abs(dy)
    sx, sy = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    entered: list[tuple[Cell, float]] = []
    corners = []
    x = y = 0
    while x < across or y < down:
        # Whole numbers decide which cell edge comes first, so the line is the same from both ends.
        lead = (2 * x + 1) * down - (2 * y + 1) * across
        along = (x + 0.5) / across if lead <= 0 else (y + 0.5) / down
        if lead == 0:
            corners.append((((x + 1) * sx, y * sy), (x * sx, (y + 1) * sy), along))
        x += lead <= 0
        y += lead >= 0
        entered.append(((x * sx, y * sy), along))
    inside = tuple((cell, enters, entered[n + 1][1]) for n, (cell, enters) in enumerate(entered[:-1]))
    return Ray(inside, tuple(corners))


def between(a: Cell, b: Cell) -> list[Cell]:
    """Return the cells whose inside the line crosses, nearest to `a` first."""
    return [(a[0] + dx, a[1] + dy) for (dx, dy), _, _ in ray(b[0] - a[0], b[1] - a[1]).inside]
