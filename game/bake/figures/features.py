"""Models an unmasked face and its hair, finely enough for a portrait.

The origin is between the ears, level with the eyes.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.interpolate import make_interp_spline

from game.bake.figures.faces import ears
from game.bake.figures.paints import SIDES, hair, skin
from game.bake.renderer.maths import Array, Colour, Vector, rgb, vec
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Clay, Sculpt


@dataclass(frozen=True)
class Features:
    """What makes one face differ from another. The numbers run from 0 to about 1."""

    tone: Colour
    hair: Colour
    iris: Colour
    lip: Colour
    build: float  # how heavy the jaw, brow and neck are
    nose: float = 0.4  # its length
    nostrils: float = 0.3
    lips: float = 0.5
    eyes: float = 0.6  # how wide they open
    cheeks: float = 0.5
    age: float = 0.0
    stubble: float = 0.0


def face(of: Features) -> Sculpt:
    head = Sculpt()
    flesh = head.pair(
        replace(skin(of.tone), gloss=0.26 * (1 - of.stubble), mottle=0.035, creases=0.02 + 0.09 * of.age), blend=1.6
    )
    _skull(flesh, of)
    ears(head.pair(flesh.paint))
    _eyes(head, flesh, of)
    _nose(flesh, of)
    _mouth(flesh, of)
    if of.age:
        _lines(flesh, of)
    flesh.stain((5.5, 0, -9.6), (7.5, 7.5, 3.4 + of.build), of.hair, of.stubble)
    flesh.stain((9, 0, -5), (2, 2.7, 0.6), of.hair, of.stubble)
    flesh.stain((-4.5, 0, 3), (8.5, 10, 8), of.hair, 0.95).stain((1, 7, 2.4), (3.4, 3, 3.6), of.hair, 0.95)
    return head


def _skull(flesh: Clay, of: Features) -> None:
    build = of.build
    flesh.ball((-0.6, 0, 2.5), (9.3, 7.1, 8.1)).ball((2.9, 0, -3 - 0.6 * build), (5.6, 5.6 + 0.4 * build, 6 + build))
    chin = vec(6.6, 0.6 + 1.1 * build, -8.4 - 1.6 * build)
    angle = vec(0.8, 4 + build, -5.2 - 1.9 * build)
    flesh.limb(angle, chin, 1.4, 1.25 + 0.25 * build).limb((0, 5.2, -2), angle, 1.3)
    flesh.ball((5.2, 3.1, -3.2), vec(2, 1.9, 1.9) + 0.45 * of.cheeks).limb((5.4, 4.2, -2), (1.5, 5.6, -1.2), 1.1, 1)
    flesh.ball((4.6, 2.5, -5.9), (2.7, 1.9 + 0.4 * build + 0.3 * of.cheeks, 2.6))
    flesh.ball((6.6, 0, -5.7), (2.1, 2.6, 2.1))
    flesh.limb((-2, 0, -5), (-3, 0, -17), 4.1 + 1.2 * build, 4.5 + 1.4 * build)
    flesh.stain((7.2, 4.2, -3.2), (2.6, 2.2, 1.8), of.lip, 0.3)


def _eyes(head: Sculpt, flesh: Clay, of: Features) -> None:
    gap, weight = 0.36 + 0.26 * of.eyes, of.build
    flesh.ball((9.1, 3.1, 0), (1.7, 2, 1.1), carve=True, blend=1.2)
    flesh.limb((7.9 + 0.4 * weight, 1.2, 1.5), (6.7 + 0.3 * weight, 4.6, 2), 0.6 + 0.3 * weight, blend=0.9)
    flesh.ball((6.7, 3.1, -0.1), (1.5, 1.8, 1.35), blend=0.4)
    flesh.ball((8.1, 3.15, -0.08), (1.4, 1.45, gap), (0, 0, 0.1), carve=True, blend=0.15)
    flesh.stain((7.8, 3, 0.1), (2.2, 2.2, 1.4), rgb(of.tone) * vec(0.45, 0.36, 0.38), 0.6)
    ball = head.pair(Paint("dcd4c4", gloss=0.9, mottle=0)).ball((6.55, 3.1, -0.1), 1.38)
    for side in SIDES:
        pupil = (7.9, side * 3.1 + 0.28, 0)  # The eyes look towards the camera.
        for radius, colour in ((0.78, rgb(of.iris) * 0.3), (0.58, rgb(of.iris)), (0.32, rgb("050505"))):
            ball.stain(pupil, radius, colour, lone=True)
    lashes = [(7.75, 1.75, -0.1), (8.3, 2.6, gap + 0.05), (8.05, 3.9, gap + 0.1), (7, 4.85, 0.2)]
    head.pair(Paint("120c0a", gloss=0)).strand(lashes, 0.08, 0.17 - 0.09 * weight)
    brow = [(8.6 + 0.5 * weight, 1.2, 1.3), (8.4 + 0.4 * weight, 3.6, 2.15 - 0.3 * weight), (6.8, 5.4, 1.55)]
    head.pair(hair(rgb(of.hair) * 0.6)).strand(brow, 0.3 + 0.16 * weight, 0.12 + 0.12 * weight)


def _nose(flesh: Clay, of: Features) -> None:
    tip, wing = vec(9.35 + 0.9 * of.nose, 0, -2.9 - 0.5 * of.nose), 0.85 + 0.6 * of.nostrils
    flesh.limb((7.9 + 0.6 * of.nose, 0, 0.4), tip, 0.5, 0.68 + 0.25 * of.nostrils, blend=0.8)
    flesh.ball((8.9, wing, tip[2] - 0.4), (0.8, 0.55 + 0.2 * of.nostrils, 0.58), blend=0.4)
    flesh.ball((9.3, wing - 0.25, tip[2] - 0.95), (0.45, 0.34, 0.26), carve=True, blend=0.2)


def _mouth(flesh: Clay, of: Features) -> None:
    full, z, wide = 0.34 + 0.3 * of.lips, -5.8 - 0.6 * of.build, 2.1 + 0.3 * of.build
    flesh.limb((9, 0.45, z + full * 0.8), (8.1, wide, z), full * 0.9, 0.16, blend=0.3)
    flesh.limb((8.85, 0.3, z - full * 0.9), (8.1, wide - 0.2, z - 0.15), full * 1.1, 0.16, blend=0.3)
    flesh.strand([(9.5, 0, z), (9.2, 1.2, z + 0.05), (8.2, wide + 0.15, z - 0.08)], 0.11, carve=True, blend=0.12)
    flesh.stain((9.2, 0, z - 0.05), (1.7, wide + 0.2, full * 1.9), of.lip, 0.95)
    flesh.stain((9, 0, z), (1.7, wide + 0.4, 0.17), "24100e")


def _lines(flesh: Clay, of: Features) -> None:
    shade = rgb(of.tone) * 0.5
    flesh.limb((8.95, 2.2, -3.7), (8.05, 3.5, -6.8), 0.13 * of.age, carve=True, blend=0.5 * of.age)
    flesh.strand([(8.5, 1.9, -1.1), (8.4, 3.3, -1.9), (7.1, 5, -1.3)], 0.1, carve=True, blend=0.35 * of.age)
    for rise in (-0.7, 0, 0.6):
        flesh.limb((6.7, 5.2, rise * 0.3), (5.4, 6.25, rise * 1.3), 0.07, carve=True, blend=0.2 * of.age)
    flesh.stain((8, 3.1, -1.5), (1.6, 1.8, 0.5), shade, 0.45 * of.age)


def _lock(wig: Sculpt, colour: Colour, rng: random.Random) -> Clay:
    return wig.clay(replace(hair(rgb(colour) * rng.uniform(0.75, 1.2)), gloss=0.22, mottle=0.06, creases=0.45))


def straight_hair(colour: Colour, length: float, tuck: float = 0.0) -> Sculpt:
    """Model hair that falls from under a hat to `length` below the eyes, where it turns in by `tuck`."""
    rng, wig = random.Random(1), Sculpt()
    for side in SIDES:
        for bearing in np.linspace(0.85, 2.9, 24):
            x, y = math.cos(bearing), side * math.sin(bearing)
            end = -length * rng.uniform(0.88, 1.08)
            path = [(7.8 * x, 6.4 * y, 5), (9.2 * x - 0.6, 8.2 * y, 0), (9.4 * x - 1, 8.9 * y, end * 0.7)]
            path.append((9 * x - 1 + tuck, (8.6 - tuck) * y + rng.uniform(-0.5, 0.5), end))
            _lock(wig, colour, rng).strand(path, 0.85, 0.3)
    return wig


def fringe(colour: Colour, sweep: float) -> Sculpt:
    """Model a fringe across the forehead. Its ends are shifted to the right by `sweep`."""
    rng, wig = random.Random(2), Sculpt()
    for bearing in np.linspace(-1.1, 1.1, 26):
        end = bearing + sweep * rng.uniform(0.7, 1.2)
        low = (2.5 if abs(end) < 0.75 else 0) + rng.uniform(-0.3, 0.3)
        path = [_on_brow(bearing, 6, -0.9), _on_brow((bearing + end) / 2, 4, 0.3), _on_brow(end, low, 0.3)]
        _lock(wig, colour, rng).strand(path, 0.55, 0.16)
    return wig


def _on_brow(bearing: float, height: float, proud: float) -> Array:
    return vec((9.4 + proud) * math.cos(bearing) - 0.6, (7.3 + proud) * math.sin(bearing), height)


def plait(colour: Colour, path: Sequence[Vector], radius: float) -> Sculpt:
    """Model a plait of three strands that wind along a curve."""
    rng, wig, points = random.Random(3), Sculpt(), np.array(path, np.float32)
    steps = np.linspace(0, 1, round(float(np.linalg.norm(np.diff(points, axis=0), axis=1).sum()) / radius * 1.6))
    spine = make_interp_spline(np.linspace(0, 1, len(points)), points, k=2)(steps)
    for strand in range(3):
        phase = np.arange(len(steps)) * 0.8 + strand * math.tau / 3
        wound = spine + radius * 0.6 * np.column_stack([np.sin(2 * phase) * 0.6, np.sin(phase), 0 * phase])
        clay = _lock(wig, colour, rng)
        for start, end in pairwise(wound):
            clay.limb(start, end, radius * 0.52)
    return wig


def curls(colour: Colour, length: float) -> Sculpt:
    rng, wig = random.Random(4), Sculpt()
    for _ in range(260):
        bearing, drop = rng.choice(SIDES) * rng.uniform(1, 2.7), rng.random()
        reach = rng.uniform(7.6, 9 + 3 * math.sin(drop * 2.4))
        centre = (reach * math.cos(bearing) - 0.6, reach * math.sin(bearing), 2 - drop * (length + 2))
        turn = rng.uniform(0, 3), rng.uniform(0, 3), rng.uniform(0, 3)
        _lock(wig, colour, rng).ring(centre, rng.uniform(0.7, 1.1), 0.48, turn)
    return wig


def moustache(colour: Colour, droop: float, bulk: float) -> Sculpt:
    wig = Sculpt()
    wig.pair(hair(colour), 0.3).strand([(9.45, 0.4, -5.1), (9.1, 2.6, -5.3), (7.9, 3.1, -6 - droop)], bulk, bulk * 0.6)
    return wig


def beard(colour: Colour, length: float, spread: float) -> Sculpt:
    """Model a beard. `spread` is how far it runs up the jaw, in radians from the chin."""
    rng, wig = random.Random(5), Sculpt()
    for _ in range(round(170 * spread)):
        bearing, up = rng.uniform(-spread, spread), rng.random()
        side = abs(bearing) / 1.5
        outward = vec(math.cos(bearing), math.sin(bearing), 0)
        height = -10.8 + 3 * side**2 + up * (2.7 + 3.4 * side)
        root = outward * vec(6.9, 5.5 + 1.2 * up * side, 0) + vec(1.6, 0, height)
        fall = length * rng.uniform(0.6, 1.1) * (1 - 0.55 * side)
        path = [root, root + outward * fall * 0.25 - vec(0, 0, fall * 0.5), root + vec(0.2, -0.15 * bearing, -1) * fall]
        _lock(wig, colour, rng).strand(path, 0.4 + 0.07 * length, 0.15)
    return wig
