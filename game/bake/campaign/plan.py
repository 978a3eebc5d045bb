"""A drawing of the city from above, before it is lit. Everything here is in pixels of the finished map."""

import math
import random
from collections.abc import Sequence

import numpy as np
import pygame

from game.bake.renderer import Array, Colour, rgb

WIDTH, HEIGHT = 1600, 1080
MARGIN = 14
FINE = 1.5  # The plan is drawn larger and then shrunk, to smooth its edges.
STEPS = 5  # the levels of the height picture to a pixel of height
SUN = np.array([-0.75, -0.66])
LAMP, FIRE, FLOOD = "ffb860", "ff5a14", "a8dcff"

Point = Sequence[float] | Array
Points = Sequence[Point] | Array


def arc(centre: Point, radius: float, start: float = 0, end: float = math.tau, count: int = 40) -> Array:
    angles = np.linspace(start, end, count)
    return np.asarray(np.column_stack([np.cos(angles), np.sin(angles)]) * radius + centre)


def curve(points: Points) -> Array:
    """Round the corners of a path."""
    path = np.array(points, float)
    for _ in range(4):
        cut = np.stack([path[:-1] * 0.75 + path[1:] * 0.25, path[:-1] * 0.25 + path[1:] * 0.75], 1)
        path = np.vstack([path[:1], cut.reshape(-1, 2), path[-1:]])
    return path


def oblong(x: float, y: float, length: float, breadth: float, angle: float = 0) -> Array:
    axes = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    return np.asarray(np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (length / 2, breadth / 2) @ axes + (x, y))


def ribbon(path: Points, width: float) -> Array:
    line = np.array(path, float)
    along = np.gradient(line, axis=0)
    across = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True) * width / 2
    return np.vstack([line + across, (line - across)[::-1]])


class Plan:
    """Shapes are placed relative to `origin`."""

    def __init__(self) -> None:
        size = (int(WIDTH * FINE), int(HEIGHT * FINE))
        self.colours, self.heights, self.lights, self.taken = (pygame.Surface(size, depth=32) for _ in range(4))
        self.origin = np.zeros(2)
        self.rng = random.Random(9)
        self.plumes: list[tuple[Array, float, Colour]] = []

    def _pixels(self, points: Points) -> list[list[float]]:
        return list(((np.asarray(points) + self.origin) * FINE).tolist())

    def shape(self, points: Points, colour: Colour, height: float = 0, shade: float = 1) -> None:
        pixels = self._pixels(points)
        pygame.draw.polygon(self.colours, np.minimum(rgb(colour) * shade * 255, 255).tolist(), pixels)
        pygame.draw.polygon(self.heights, (int(height * STEPS), 0, 0), pixels)

    def ground(self, points: Points, colour: Colour) -> None:
        """Lay ground on which no house will be built."""
        self.shape(points, colour)
        pygame.draw.polygon(self.taken, "white", self._pixels(points))

    def is_free(self, points: Points) -> bool:
        frame = self.taken.get_rect()
        return not any(frame.collidepoint(at) and self.taken.get_at(at).r for at in self._pixels(points))

    def line(self, path: Points, width: float, colour: Colour, height: float = 0) -> None:
        self.shape(ribbon(path, width), colour, height)

    def disc(self, at: Point, radius: float, colour: Colour, height: float = 0, shade: float = 1) -> None:
        self.shape(arc(at, radius, count=int(8 + radius * 2)), colour, height, shade)

    def cone(self, at: Point, radius: float, colour: Colour, height: float) -> None:
        for angle in np.linspace(0, math.tau, 16, endpoint=False):
            shade = 1 + 0.3 * float(SUN @ (math.cos(angle), math.sin(angle)))
            self.shape([at, *arc(at, radius, angle, angle + 0.42, 3)], colour, height, shade)

    def block(self, corners: Array, colour: Colour, height: float, shade: float = 1) -> None:
        """Add a flat roof with a parapet."""
        middle = corners.mean(0)
        inward = (middle - corners) / np.linalg.norm(middle - corners, axis=1, keepdims=True)
        self.shape(corners, colour, height + 0.6, shade * 1.25)
        self.shape(corners + inward * 1.8, colour, height, shade * 0.9)

    def house(self, corners: Array, colour: Colour, height: float, shade: float = 1) -> None:
        """Add a pitched roof on four corners, with its ridge along the longer side."""
        if math.dist(corners[0], corners[1]) < math.dist(corners[1], corners[2]):
            corners = np.roll(corners, 1, 0)
        first, second, third, fourth = corners
        ridge = (second + third) / 2, (first + fourth) / 2
        facing = 0.33 * float(SUN @ (first - fourth)) / math.dist(first, fourth)
        self.shape([first, second, *ridge], colour, height, shade * (1 + facing))
        self.shape([fourth, third, *ridge], colour, height, shade * (1 - facing))

    def tree(self, at: Point) -> None:
        radius, shade = self.rng.uniform(2.4, 4.6), self.rng.uniform(0.7, 1.2)
        self.disc(at, radius, "3c4c30", radius, shade)
        self.disc(at + SUN * radius * 0.3, radius * 0.55, "566640", radius + 0.6, shade)

    def light(self, at: Point, colour: Colour = LAMP, radius: float = 1.4) -> None:
        pygame.draw.circle(self.lights, (rgb(colour) * 255).tolist(), self._pixels([at])[0], radius * FINE)

    def smoke(self, at: Point, length: float, colour: Colour = "4a4644") -> None:
        self.plumes.append((self.origin + at, length, colour))

    def fire(self, at: Point, size: float) -> None:
        for _ in range(int(size * 2)):
            self.light([self.rng.gauss(axis, size * 0.6) for axis in at], FIRE, self.rng.uniform(0.8, 2.2))
