"""Finds where the focus goes when a direction is pressed."""

from collections.abc import Sequence

import pygame

from game.ui.core.input.events import WAYS

_Rect = pygame.Rect | pygame.FRect


def nearest_toward(way: str, here: _Rect, others: Sequence[_Rect]) -> int | None:
    """Return the index of the nearest rectangle in that direction, if there is any."""
    reaches = {n: reach for n, there in enumerate(others) if (reach := _reach(here, there, *WAYS[way])) is not None}
    return min(reaches, key=reaches.__getitem__, default=None)


def _reach(here: _Rect, there: _Rect, dx: int, dy: int) -> float | None:
    """Return how far away `there` is, or None if it is not in that direction. Sideways distance counts for more."""
    gaps = {
        (1, 0): there.left - here.right,
        (-1, 0): here.left - there.right,
        (0, 1): there.top - here.bottom,
        (0, -1): here.top - there.bottom,
    }
    if gaps[dx, dy] < -1:
        return None
    aside = max(0, gaps[dy, dx], gaps[-dy, -dx])
    skew = abs(there.centery - here.centery) if dx else abs(there.centerx - here.centerx)
    return gaps[dx, dy] + 4 * aside + skew / 100
