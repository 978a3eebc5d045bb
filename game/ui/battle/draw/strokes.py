"""Draws lines and rings on the board. They have dark edges, so that they can be seen on any ground."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from game.ui.core.theme import INK
from game.ui.render.camera import Camera, Point


def pen(camera: Camera) -> int:
    """Return the width of a line at this zoom, in pixels."""
    return max(2, round(camera.ppi / 18))


def line(screen: pygame.Surface, camera: Camera, points: Sequence[Point], colour: str) -> None:
    pixels = [camera.to_screen(point) for point in points]
    for ink, width in ((INK, pen(camera) + 3), (colour, pen(camera))):
        for start, end in pairwise(pixels):
            pygame.draw.aaline(screen, ink, start, end, width)


def route(screen: pygame.Surface, camera: Camera, points: Sequence[Point], colour: str) -> None:
    """Draw a path. A step longer than a cell is a leap, and is drawn as an arch."""
    drawn = list(points[:1])
    for (ax, ay), (bx, by) in pairwise(points):
        if max(abs(bx - ax), abs(by - ay)) > 1:
            length, shares = math.dist((ax, ay), (bx, by)), [n / 10 for n in range(1, 10)]
            bow = pygame.Vector2(by - ay, ax - bx) * (1.8 if bx > ax else -1.8) / length
            drawn += [(ax + (bx - ax + bow.x * (1 - t)) * t, ay + (by - ay + bow.y * (1 - t)) * t) for t in shares]
        drawn.append((bx, by))
    line(screen, camera, drawn, colour)


def dashes(screen: pygame.Surface, camera: Camera, start: Point, end: Point, colour: str, gap: float = 0.5) -> None:
    """Draw a dashed arrow from the rim of one figure's base to the rim of another."""
    length = math.dist(start, end)
    if length < 1.2:
        return
    origin, way = pygame.Vector2(camera.to_screen(start)), (pygame.Vector2(end) - start) / length * camera.ppi
    width, bounds, ink = pen(camera) - 1, screen.get_rect(), pygame.Color(colour)
    at, step, dash = origin + way * 0.5, way * gap, way * 0.26
    for _ in range(int((length - 1.2) / gap) + 1):
        if bounds.collidepoint(at):
            pygame.draw.line(screen, ink, at, at + dash, width)
        at += step
    tip, side = origin + way * (length - 0.45), way.rotate(90) * 0.13
    pygame.draw.polygon(screen, colour, [tip, tip - way * 0.3 + side, tip - way * 0.3 - side])


def cross(screen: pygame.Surface, camera: Camera, at: Point, inches: float, colour: str) -> None:
    (x, y), arm = at, inches
    line(screen, camera, [(x - arm, y - arm), (x + arm, y + arm), at, (x - arm, y + arm), (x + arm, y - arm)], colour)


def wide_ring(screen: pygame.Surface, camera: Camera, centre: Point, inches: float, colour: str) -> None:
    """Draw a dotted circle, which may be larger than the screen."""
    (x, y), dot = camera.to_screen(centre), disc(max(2, pen(camera) * 3 // 4), colour)
    left, top = x - dot.width // 2, y - dot.height // 2
    shown = screen.get_rect(topleft=(-left, -top)).collideobjectsall(_dots(inches, camera.ppi))
    screen.fblits([(dot, (left + spot.x, top + spot.y)) for spot in shown])


def circle(screen: pygame.Surface, camera: Camera, centre: Point, inches: float, colour: str) -> None:
    """Draw an unbroken circle, which may be larger than the screen."""
    at, radius = camera.to_screen(centre), inches * camera.ppi
    pygame.draw.circle(screen, INK, at, radius + 1, pen(camera) + 2)
    pygame.draw.circle(screen, colour, at, radius, pen(camera))


@lru_cache(maxsize=8)
def _dots(inches: float, ppi: int) -> list[pygame.Rect]:
    angles = np.linspace(0, math.tau, round(inches * min(18, ppi / 2)), endpoint=False)
    corners = np.rint(inches * ppi * np.array([np.cos(angles), np.sin(angles)])).astype(int).T.tolist()
    return [pygame.Rect(x, y, 8, 8) for x, y in corners]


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


def centred(screen: pygame.Surface, camera: Camera, image: pygame.Surface, at: Point) -> None:
    screen.blit(image, image.get_rect(center=camera.to_screen(at)))


def ring(screen: pygame.Surface, camera: Camera, at: Point, inches: float, colour: str) -> None:
    centred(screen, camera, disc(round(inches * camera.ppi), colour, pen(camera)), at)
