"""Positions particles. A particle's whole flight is fixed when it starts, so a slow frame cannot change it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ui.render.camera import Camera, Point
from game.ui.render.effects.particle_styles import ParticleStyle
from game.ui.render.effects.sprites import WHITE, Sprites
from game.ui.render.layer import Stamp
from game.ui.render.pixels import Colour


class Particle(NamedTuple):
    style: ParticleStyle
    start: Point
    end: Point
    life: float  # seconds
    width: float  # inches, at birth
    growth: float = 1.0  # This is its final width, as a multiple of its first.
    drag: float = 2.0  # At 1 its speed is constant. With more, it starts faster and slows down.
    hop: float = 0.0  # It is thrown up this many inches, and then bounces once.
    delay: float = 0.0
    degrees: int = 0
    colour: Colour = WHITE


class Flight(NamedTuple):
    particle: Particle
    born: float
    variant: int


def ahead(at: Point, facing: float, inches: float, up: float = 0.0) -> Point:
    return at[0] + math.cos(facing) * inches, at[1] + math.sin(facing) * inches - up


def bearing(source: Point, target: Point) -> float:
    return math.atan2(target[1] - source[1], target[0] - source[0])


def place(flights: Sequence[Flight], clock: float, camera: Camera, sprites: Sprites) -> Iterator[Stamp]:
    (left, top), (right, bottom), ppi = camera.origin, camera.size, camera.ppi
    for (style, start, end, life, width, growth, drag, hop, _, degrees, colour), born, variant in flights:
        age = (clock - born) / life
        if not 0 <= age < 1:
            continue
        way = 1 - (1 - age) ** drag
        x = (start[0] + (end[0] - start[0]) * way) * ppi
        y = (start[1] + (end[1] - start[1]) * way) * ppi
        if hop:
            y -= hop * ppi * abs(math.sin(math.tau * way * way)) * (1 if way * way < 0.5 else 0.25)
        # Its size changes only with its animation frame, so that each frame needs only one sprite.
        grown = 1 - (1 - (int(age * style.frames) + 0.5) / style.frames) ** drag
        pixels = width * (1 + (growth - 1) * grown) * ppi
        if -pixels < left + x < right + pixels and -pixels < top + y < bottom + pixels:
            yield sprites.place(style, age, x, y, pixels, variant, degrees, colour)
