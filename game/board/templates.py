"""The shapes that area weapons lay on the board."""

import math

from game.board.board import Cell

BASE_RADIUS = 0.5


def under_teardrop(source: Cell, toward: Cell, cell: Cell, length: float, width: float) -> bool:
    """Return whether a cell's centre is under a teardrop whose point touches `source`."""
    span = math.dist(source, toward)
    ux, uy = (toward[0] - source[0]) / span, (toward[1] - source[1]) / span
    dx, dy = cell[0] - source[0], cell[1] - source[1]
    along, aside = dx * ux + dy * uy, abs(dx * uy - dy * ux)
    radius = width / 2
    bulb = length - radius
    if along > bulb:
        return math.hypot(along - bulb, aside) <= radius + 1e-9
    return along > 0 and aside <= max(BASE_RADIUS, radius * along / bulb) + 1e-9


def under_blast(centre: Cell, cell: Cell, width: float) -> bool:
    return math.dist(centre, cell) <= width / 2
