"""Makes the particles of each brief effect. Distances are in inches, and times are in seconds."""

import math
from collections.abc import Iterator
from random import Random

from game.ui.render.camera import Point
from game.ui.render.effects import particle_styles
from game.ui.render.effects.particle_styles import ParticleStyle
from game.ui.render.effects.particles import Particle, ahead, bearing
from game.ui.render.pixels import Colour

Burst = Iterator[Particle]

GUN_HEIGHT = 0.4
BARREL = 0.65
BULLET_SPEED = 70.0
TRACER_LENGTH = 2.4
FLAME_REACH = 8.0
FLAME_WIDTH = 3.0
JET_LENGTH = 4.0
SOLID_RING = 4.0  # A ring with a larger radius is made of dashes, because one sprite would fill the screen.

BRASS = (255, 205, 90)
SOOT = (70, 62, 56)
SPLINTER = (170, 145, 110)


def muzzle(source: Point, facing: float) -> Point:
    return ahead(source, facing, BARREL, GUN_HEIGHT)


def flare(at: Point, width: float, colour: Colour, life: float, delay: float = 0.0) -> Burst:
    yield Particle(particle_styles.LIGHT, at, at, life, width, delay=delay, colour=colour)


def muzzle_flash(source: Point, facing: float, delay: float) -> Burst:
    at = muzzle(source, facing)
    yield from flare(at, 2.0, (200, 130, 50), 0.1, delay)
    yield Particle(particle_styles.MUZZLE_FLASH, at, at, 0.09, 2.0, delay=delay, degrees=_degrees(facing, 5))


def bullet(rng: Random, source: Point, target: Point, hit: bool, delay: float) -> Burst:
    facing = bearing(source, target)
    start, end = muzzle(source, facing), (target[0], target[1] - GUN_HEIGHT)
    if not hit:
        wide = rng.choice((-1, 1)) * rng.uniform(0.6, 1.1)
        end = ahead(ahead(target, facing, rng.uniform(0.8, 2.2)), facing + math.pi / 2, wide)
    course, way = bearing(start, end), math.dist(start, end)
    flight = max(0.07, way / BULLET_SPEED)
    if way > 0.8:
        length = min(TRACER_LENGTH, way * 0.6)
        first, last = ahead(start, course, length / 2), ahead(end, course, -length / 2)
        yield Particle(
            particle_styles.TRACER, first, last, flight, length, drag=1, delay=delay, degrees=_degrees(course, 1)
        )
    yield Particle(particle_styles.DUST, start, ahead(start, facing, 0.5, 0.3), 0.6, 0.35, 2.4, delay=delay + 0.04)
    landing = ahead(source, facing + rng.uniform(1.5, 2.1), rng.uniform(0.7, 1.2))
    yield Particle(
        particle_styles.CHIP, ahead(source, facing, 0.2, GUN_HEIGHT), landing, 0.9, 0.15, 1, 3, 0.4, delay, 0, BRASS
    )
    if not hit:
        for rise in 0.2, 0.55:
            yield Particle(
                particle_styles.DUST, end, ahead(end, course, 0.3, rise), 0.6, 0.5, 2.5, delay=delay + flight
            )
        yield from _chips(rng, end, 3, 0.6, SPLINTER, delay + flight)


def stone(rng: Random, source: Point, target: Point, hit: bool, delay: float) -> Burst:
    """Yield a thrown stone, which bounces once and raises dust."""
    end, flight = target if hit else ahead(target, rng.uniform(0, math.tau), 1), 0.4
    yield Particle(particle_styles.CHIP, source, end, flight, 0.45, drag=1, hop=1.2, delay=delay, colour=SPLINTER)
    yield from (particle._replace(delay=delay + flight) for particle in dust(rng, end))


def flame(rng: Random, source: Point, facing: float) -> Burst:
    """Yield a flamer's burst, whose billows fan out from the nozzle and fill the round end of its template."""
    nozzle = muzzle(source, facing)
    for index in range(32):
        aside = (index * 0.618 % 1 - 0.5) * 2
        reach = FLAME_REACH - 0.3 - 0.9 * aside * aside - rng.random() * 0.9
        end = ahead(ahead(source, facing, reach), facing + math.pi / 2, aside * (FLAME_WIDTH / 2 - 0.7))
        yield Particle(
            particle_styles.FIREBALL, ahead(nozzle, facing, 0.8), end, 0.42, 0.45, 5, drag=2.6, delay=index * 0.011
        )
    core = ahead(nozzle, facing, JET_LENGTH / 2)
    yield Particle(particle_styles.JET, core, core, 0.4, JET_LENGTH, degrees=_degrees(facing, 1))
    for _ in range(12):
        end = ahead(source, facing + rng.uniform(-0.22, 0.22), rng.uniform(4, FLAME_REACH), 0.5)
        yield Particle(
            particle_styles.EMBER, nozzle, end, rng.uniform(0.6, 1.0), 0.14, drag=3, delay=rng.random() * 0.3
        )


def flame_smoke(rng: Random, source: Point, facing: float) -> Burst:
    for reach in 3.5, 5.0, 6.0, 7.0:
        start = ahead(source, facing + rng.uniform(-0.1, 0.1), reach)
        yield Particle(particle_styles.SMOKE, start, ahead(start, 0, 0.6, 1.2), 1.5, 1.6, 1.7, delay=0.2 + reach * 0.03)


def fireball(rng: Random, at: Point, radius: float) -> Burst:
    yield from _chips(rng, at, 14, radius * 1.5, SOOT, width=0.26)
    for index in range(13):
        # The outer billows come first, so that the hot centre is drawn over them.
        out = 0.66 if index < 9 else 0.24
        end = ahead(at, index * 2.4 + rng.uniform(-0.3, 0.3), radius * out, radius * 0.12)
        life = rng.uniform(0.5, 0.65) if index < 9 else rng.uniform(0.7, 0.85)
        yield Particle(particle_styles.FIREBALL, at, end, life, radius * 0.35, 3, drag=5)
    yield from _sparks(rng, at, 18, radius * 1.6, 0.8, 0.5)


def blast_wave(rng: Random, at: Point, radius: float) -> Burst:
    yield Particle(particle_styles.RING, at, at, 0.3, radius * 0.9, 3, colour=(255, 225, 180))
    for index in range(4):
        start = ahead(at, index * 1.57 + rng.random(), radius * 0.42)
        end = ahead(start, 0, rng.uniform(0.5, 1.4), rng.uniform(0.8, 1.8))
        yield Particle(particle_styles.SMOKE, start, end, rng.uniform(2.0, 2.8), radius * 0.9, 1.4, delay=0.2)


def blood(rng: Random, at: Point, facing: float) -> Burst:
    wound = at[0], at[1] - GUN_HEIGHT
    for reach in 0.3, 0.8:
        yield Particle(particle_styles.RED_MIST, wound, ahead(wound, facing, reach), 0.45, 0.5, 2.4, drag=3)
    for _ in range(14):
        course = facing + rng.gauss(0, 0.4)
        end = ahead(at, course, rng.uniform(0.5, 1.7), 0.1)
        width = rng.choice((0.14, 0.2, 0.3))
        yield Particle(
            particle_styles.DROPLET, wound, end, rng.uniform(0.3, 0.55), width, drag=3, degrees=_degrees(course)
        )


def slash(at: Point, facing: float) -> Burst:
    start, end = ahead(at, facing, -0.65, GUN_HEIGHT), ahead(at, facing, -0.45, GUN_HEIGHT)
    yield Particle(particle_styles.ARC, start, end, 0.24, 1.9, degrees=_degrees(facing))


def sparks(rng: Random, at: Point) -> Burst:
    yield from _sparks(rng, (at[0], at[1] - GUN_HEIGHT), 12, 1.2, 0.4, 0.32)


def dust(rng: Random, at: Point) -> Burst:
    for index in range(6):
        end = ahead(at, index * 1.05 + rng.random(), rng.uniform(0.5, 1.0), 0.15)
        yield Particle(particle_styles.DUST, at, end, rng.uniform(0.6, 0.9), 0.7, 2.3, drag=3)
    yield from _chips(rng, at, 6, 1.1, SPLINTER)


def cloud(rng: Random, at: Point, style: ParticleStyle) -> Burst:
    for _ in range(2):
        end = ahead(at, rng.uniform(0, math.tau), 0.6, rng.uniform(0.3, 0.9))
        yield Particle(style, at, end, rng.uniform(1.1, 1.6), 1.6, 2.2, drag=2, delay=rng.uniform(0, 0.25))


def splinters(rng: Random, at: Point) -> Burst:
    yield from dust(rng, at)
    yield from _chips(rng, at, 5, 1.5, SPLINTER, width=0.5)
    yield from _chips(rng, at, 10, 2.0, SPLINTER, width=0.25)


def flare_up(rng: Random, at: Point, delay: float) -> Burst:
    for index in range(4):
        start = ahead(at, rng.uniform(0, math.tau), 0.2)
        end = ahead(start, 0, 0.1, rng.uniform(0.7, 1.3))
        yield Particle(particle_styles.FIREBALL, start, end, 0.5, 0.55, 2.2, delay=delay + index * 0.05)
    for _ in range(5):
        end = ahead(at, rng.uniform(0, math.tau), 0.6, rng.uniform(1.2, 2.0))
        yield Particle(particle_styles.EMBER, at, end, rng.uniform(0.6, 1.0), 0.14, drag=2, delay=delay)
    yield Particle(particle_styles.SMOKE, at, ahead(at, 0, 0.5, 1.6), 1.3, 0.9, 1.7, delay=delay + 0.2)


def pulse(at: Point, radius: float, colour: Colour) -> Burst:
    if radius <= SOLID_RING:
        yield Particle(particle_styles.RING, at, at, 0.6, radius * 0.4, 5, colour=colour)
        return
    for degrees in range(0, 360, 4 if radius > 10 else 8):
        end = ahead(at, math.radians(degrees), radius)
        yield Particle(particle_styles.DASH, at, end, 1.0, 0.25, degrees=degrees, colour=colour)


def _sparks(rng: Random, at: Point, count: int, reach: float, length: float, life: float) -> Burst:
    for _ in range(count):
        course = rng.uniform(0, math.tau)
        start, end = ahead(at, course, length / 2), ahead(at, course, reach * rng.uniform(0.5, 1))
        yield Particle(particle_styles.STREAK, start, end, life * rng.uniform(0.6, 1), length, degrees=_degrees(course))


def _chips(
    rng: Random, at: Point, count: int, reach: float, colour: Colour, delay: float = 0.0, width: float = 0.15
) -> Burst:
    for _ in range(count):
        end = ahead(at, rng.uniform(0, math.tau), reach * rng.uniform(0.4, 1))
        life = rng.uniform(0.7, 1.1)
        yield Particle(
            particle_styles.CHIP, at, end, life, width, drag=2.5, hop=reach * 0.3, delay=delay, colour=colour
        )


def _degrees(facing: float, step: int = 15) -> int:
    """Round a facing to coarse steps of degrees, so that particles can share their rotated sprites."""
    return round(math.degrees(facing) / step) * step % 360
