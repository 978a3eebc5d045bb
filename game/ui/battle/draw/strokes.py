"""Draws lines and rings on the board. They have dark edges, so that they can be seen on any ground."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui.core.theme import INK
from game.ui.render.camera import Point
from game.ui.render.layer import Layer, Stamp, Stamps, grouped

_CIRCLE_STEP = 0.5  # A circle is made of straight lines of about this many inches.

Pixel = tuple[int, int]


def pen(ppi: int) -> int:
    """Return the width of a line at this zoom, in pixels."""
    return max(2, round(ppi / 18))


def line(layer: Layer, points: Sequence[Point], colour: str) -> None:
    layer.groups += _line(tuple(points), colour, layer.camera.ppi)


@lru_cache(maxsize=32)
def _line(points: tuple[Point, ...], colour: str, ppi: int) -> list[Stamps]:
    pixels = [(round(x * ppi), round(y * ppi)) for x, y in points]
    inks = (INK, pen(ppi) + 3), (colour, pen(ppi))
    return grouped([_between(start, end, ink, width) for ink, width in inks for start, end in pairwise(pixels)])


def _between(start: Pixel, end: Pixel, colour: str, width: int) -> Stamp:
    image, x, y = _straight(end[0] - start[0], end[1] - start[1], colour, width)
    return image, start[0] + x, start[1] + y


@lru_cache(maxsize=512)
def _straight(across: int, down: int, colour: str, width: int) -> Stamp:
    """Return a line that starts at the origin."""
    x, y = min(0, across) - width, min(0, down) - width
    image = pygame.Surface((abs(across) + 2 * width + 1, abs(down) + 2 * width + 1), pygame.SRCALPHA)
    image.fill((*pygame.Color(colour)[:3], 0))  # Otherwise its smoothed edge would be blended with black.
    pygame.draw.aaline(image, colour, (-x, -y), (across - x, down - y), width)
    return image, x, y


def route(layer: Layer, points: Sequence[Point], colour: str) -> None:
    """Draw a path. A step longer than a cell is a leap, and is drawn as an arch."""
    drawn = list(points[:1])
    for (ax, ay), (bx, by) in pairwise(points):
        if max(abs(bx - ax), abs(by - ay)) > 1:
            length, shares = math.dist((ax, ay), (bx, by)), [n / 10 for n in range(1, 10)]
            bow = pygame.Vector2(by - ay, ax - bx) * (1.8 if bx > ax else -1.8) / length
            drawn += [(ax + (bx - ax + bow.x * (1 - t)) * t, ay + (by - ay + bow.y * (1 - t)) * t) for t in shares]
        drawn.append((bx, by))
    line(layer, drawn, colour)


def dashes(layer: Layer, start: Point, end: Point, colour: str, gap: float = 0.5) -> None:
    """Draw a dashed arrow from the rim of one figure's base to the rim of another."""
    if math.dist(start, end) >= 1.2:
        layer.groups += _dashes(start, end, colour, gap, layer.camera.ppi)


@lru_cache(maxsize=64)
def _dashes(start: Point, end: Point, colour: str, gap: float, ppi: int) -> list[Stamps]:
    length = math.dist(start, end)
    origin, way = pygame.Vector2(start) * ppi, (pygame.Vector2(end) - start) / length * ppi
    dash, x, y = _straight(round(way.x * 0.26), round(way.y * 0.26), colour, pen(ppi) - 1)
    starts = (origin + way * (0.5 + n * gap) for n in range(int((length - 1.2) / gap) + 1))
    stamps = [(dash, round(at.x) + x, round(at.y) + y) for at in starts]
    head = pygame.Surface((ppi, ppi), pygame.SRCALPHA)
    tip, side = pygame.Vector2(ppi // 2, ppi // 2), way.rotate(90) * 0.13
    pygame.draw.polygon(head, colour, [tip, tip - way * 0.3 + side, tip - way * 0.3 - side])
    corner = origin + way * (length - 0.45) - tip
    return grouped([*stamps, (head, round(corner.x), round(corner.y))])


def cross(layer: Layer, at: Point, inches: float, colour: str) -> None:
    (x, y), arm = at, inches
    line(layer, [(x - arm, y - arm), (x + arm, y + arm), at, (x - arm, y + arm), (x + arm, y - arm)], colour)


def wide_ring(layer: Layer, centre: Point, inches: float, colour: str) -> None:
    """Draw a dotted circle, which may be larger than the screen."""
    layer.groups += _dots(centre, inches, colour, layer.camera.ppi)


@lru_cache(maxsize=16)
def _dots(centre: Point, inches: float, colour: str, ppi: int) -> list[Stamps]:
    dot = disc(max(2, pen(ppi) * 3 // 4), colour)
    left, top = round(centre[0] * ppi) - dot.width // 2, round(centre[1] * ppi) - dot.height // 2
    return grouped([(dot, left + x, top + y) for x, y in _round(inches, ppi)])


@lru_cache(maxsize=16)
def _round(inches: float, ppi: int) -> list[Pixel]:
    dots = round(inches * min(18, ppi / 2))
    offsets = (pygame.Vector2(inches * ppi, 0).rotate(360 * n / dots) for n in range(dots))
    return [(round(x), round(y)) for x, y in offsets]


def circle(layer: Layer, centre: Point, inches: float, colour: str) -> None:
    """Draw an unbroken circle, which may be larger than the screen."""
    sides = max(24, round(math.tau * inches / _CIRCLE_STEP))
    turns = (math.tau * n / sides for n in range(sides + 1))
    line(layer, [(centre[0] + inches * math.cos(turn), centre[1] + inches * math.sin(turn)) for turn in turns], colour)


@lru_cache(maxsize=64)
def disc(radius: int, colour: str, hollow: int = 0) -> pygame.Surface:
    """Return a filled disc, or a ring that is `hollow` pixels thick.

    It is drawn large and shrunk to smooth its edge.
    """
    size = 3 * (2 * radius + 2)
    large = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.circle(large, INK, (size / 2, size / 2), size / 2, 3 * (hollow + 2) if hollow else 0)
    pygame.draw.circle(large, colour, (size / 2, size / 2), size / 2 - 3, 3 * hollow)
    return pygame.transform.smoothscale(large, (size // 3, size // 3))


def ring(layer: Layer, at: Point, inches: float, colour: str) -> None:
    ppi = layer.camera.ppi
    layer.centre(disc(round(inches * ppi), colour, pen(ppi)), at)
