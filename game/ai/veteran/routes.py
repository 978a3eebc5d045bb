"""Distance fields in which some cells cost more than they do in the rules."""

import numpy as np

from game.board.board import Cell
from game.board.ground import Ground
from game.board.paths import Field, Paths, Targets, TolledPaths
from game.caches import battle_cache

AVOID_WITHIN = 14  # A step costs more within this many inches of a mob.
BREAKING = 8.0  # A shut door or gate counts as this many inches.


def roughly(cell: Cell) -> Cell:
    """Round a cell to a coarse grid, so that a mob's small moves do not require a new route."""
    return cell[0] // 3 * 3 + 1, cell[1] // 3 * 3 + 1


@battle_cache(8)
def field_around_mobs(
    paths: Paths, targets: Targets, obstacles: frozenset[Cell], mobs: tuple[tuple[Cell, float], ...]
) -> Field:
    """Return distances to the targets along routes that keep away from mobs.

    Each mob comes with the extra cost of a step right beside it.
    """
    width, height = paths.size
    tolls, span = np.ones((width + 2 * AVOID_WITHIN + 1, height + 2 * AVOID_WITHIN + 1)), 2 * AVOID_WITHIN + 1
    for (x, y), toll in mobs:
        tolls[x : x + span, y : y + span] += toll * _CONE
    return paths.tolled(obstacles, tolls[AVOID_WITHIN : -AVOID_WITHIN - 1, AVOID_WITHIN : -AVOID_WITHIN - 1]).field(
        targets
    )


@battle_cache(32)
def field_from_mob(
    ground: Ground, paths: Paths, mob: tuple[Cell, ...], obstacles: frozenset[Cell], limit: float
) -> Field:
    """Return the inches from a mob to each cell within the limit."""
    return _breaking_in(paths, ground.shut, obstacles).field(mob, limit)


@battle_cache(16)
def _breaking_in(paths: Paths, shut: frozenset[Cell], obstacles: frozenset[Cell]) -> TolledPaths:
    tolls = np.ones(paths.size)
    for cell in shut:
        tolls[cell] = BREAKING
    return paths.tolled(obstacles, tolls)


_CONE = np.maximum(
    0,
    1
    - np.sqrt((np.mgrid[-AVOID_WITHIN : AVOID_WITHIN + 1, -AVOID_WITHIN : AVOID_WITHIN + 1] ** 2).sum(axis=0))
    / AVOID_WITHIN,
)
