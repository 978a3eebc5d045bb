"""Finds where the focus goes when a direction is pressed."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.ui.core.input.events import WAYS, Pixel
from game.ui.widgets.canvas import Hotspot

_Rect = pygame.Rect | pygame.FRect


class Stop(NamedTuple):
    """A hotspot that a gamepad's focus can rest on."""

    spot: Hotspot
    pixel: Pixel  # No other hotspot covers this one here.
    area: pygame.Rect  # Directions are measured from this, which overlaps no other stop's.


def stops_of(spots: Sequence[Hotspot]) -> list[Stop]:
    """Return a stop for each hotspot that the earlier ones do not cover."""
    stops, rects = [], list[pygame.Rect]()
    for spot in spots:
        inner = spot.rect.inflate(-4, -4)
        tried = inner.center, inner.midtop, inner.midbottom, inner.midleft, inner.midright
        free = (dot for pixel in tried if (dot := pygame.Rect(pixel, (1, 1))).collidelist(rects) < 0)
        if (spot.click or spot.tip) and (found := next(free, None)):
            stops.append(Stop(spot, found.topleft, inner if inner.collidelist(rects) < 0 else found))
        rects.append(spot.rect)
    return stops


def stop_toward(way: str, here: Stop, stops: Sequence[Stop]) -> Stop | None:
    others = [stop for stop in stops if stop.pixel != here.pixel]
    nearest = nearest_toward(way, here.area, [stop.area for stop in others])
    return None if nearest is None else others[nearest]


def closest_to(pixel: Pixel, stops: Sequence[Stop]) -> Stop | None:
    return min(stops, key=lambda stop: math.dist(stop.pixel, pixel), default=None)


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
