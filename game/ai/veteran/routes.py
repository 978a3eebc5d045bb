"""Distance fields in which some cells are dearer than the rules make them."""

import numpy as np

from game.board.board import Cell
from game.board.ground import Ground
from game.board.paths import Field, Paths, Targets
from game.caches import battle_cache

BERTH = 14  # inches from a mob within which a step costs more
BREAKING = 8.0  # inches that a shut door or gate is as good as


def roughly(cell: Cell) -> Cell:
    """So that a mob's smaller shuffles do not call for a new route."""
    return cell[0] // 3 * 3 + 1, cell[1] // 3 * 3 + 1


@battle_cache(8)
def skirting(paths: Paths, targets: Targets, obstacles: frozenset[Cell], mobs: tuple[tuple[Cell, float], ...]) -> Field:
    """The way to the targets that gives mobs a wide berth. Each mob has the toll of a step right beside it."""
    width, height = paths.size
    tolls, span = np.ones((width + 2 * BERTH + 1, height + 2 * BERTH + 1)), 2 * BERTH + 1
    for (x, y), toll in mobs:
        tolls[x : x + span, y : y + span] += toll * _CONE
    return paths.tolled_field(targets, obstacles, tolls[BERTH : BERTH + width, BERTH : BERTH + height])


@battle_cache(32)
def closing_in(ground: Ground, paths: Paths, mob: tuple[Cell, ...], obstacles: frozenset[Cell], limit: float) -> Field:
    """Inches from a mob to each cell within the limit."""
    tolls = np.ones(paths.size)
    for cell in ground.shut:
        tolls[cell] = BREAKING
    return paths.tolled_field(mob, obstacles, tolls, limit)


_CONE = np.maximum(0, 1 - np.sqrt((np.mgrid[-BERTH : BERTH + 1, -BERTH : BERTH + 1] ** 2).sum(axis=0)) / BERTH)
