"""Shapes that several kits build from rods."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.bake.renderer import Colour, Model, Vector


def around(count: int, radius: float) -> list[tuple[float, float, float]]:
    """Return the x, y and bearing of points that are spaced evenly on a circle."""
    ways = (step * math.tau / count for step in range(count))
    return [(radius * math.cos(way), radius * math.sin(way), way) for way in ways]


def cord(model: Model, points: Sequence[Vector], radius: float, colour: Colour) -> None:
    for start, end in pairwise(points):
        model.rod(start, end, radius, colour, capped=radius > 0.025, gloss=0.3)


def hoop(model: Model, height: float, reach: float, radius: float, colour: Colour, sides: int = 16) -> None:
    """Add a level ring round the origin."""
    points = [(x, y, height) for x, y, _ in around(sides, reach)]
    cord(model, [*points, points[0]], radius, colour)
