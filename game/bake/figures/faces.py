"""Models bare heads, living and dead. The origin is between the ears, level with the eyes."""

import random

import numpy as np

from game.bake.figures.paints import BONE, GORE, LEATHER, hair, lamp, skin
from game.bake.renderer.maths import Colour, rgb
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Clay, Sculpt

CLOT = "2c0507"


def living(tone: Colour, iris: Colour = "4c5c58", whiskers: Colour = "2a221c", stubble: float = 0.55) -> Sculpt:
    """Model a scowling face with tired eyes."""
    head = Sculpt()
    face = head.pair(skin(tone), blend=1.4)
    face.ball((-0.6, 0, 2.5), (9.4, 7.3, 8.2)).ball((3, 0, -3.6), (5.6, 5.9, 6.8))
    face.limb((0.4, 4.9, -7), (6.8, 1.7, -10.2), 1.5).limb((0, 5.4, -2), (0.4, 4.9, -7), 1.3)
    face.block((7.4, 0, -10), (1.5, 2.1, 1.5), rounding=1.3)
    face.limb((6.3, 4.2, -2.4), (1.5, 5.9, -1.2), 1.5, 1.0)
    face.ball((7.2, 6.6, -6), (2.4, 1.9, 2.2), carve=True, blend=2)
    face.ball((7, 0, -6.5), (2.3, 2.9, 2.5))
    face.ball((9.1, 3.1, -0.1), (1.8, 2.0, 1.1), carve=True, blend=1.1)
    face.limb((8.4, 1.1, 1.15), (7.1, 4.7, 1.9), 0.95, 0.85, blend=0.8)
    face.ball((6.75, 3.15, -0.2), (1.5, 1.75, 1.35), blend=0.3)
    face.ball((8.1, 3.15, -0.1), (1.2, 1.35, 0.42), (0, 0, 0.1), carve=True, blend=0.15)
    face.limb((8.5, 0, 0.6), (10.4, 0, -3.4), 0.6, 0.88, blend=0.7).ball((9.3, 1.2, -3.9), (0.9, 0.7, 0.7), blend=0.4)
    face.ball((9.8, 0.85, -4.55), (0.5, 0.36, 0.3), carve=True, blend=0.2)
    face.limb((9.15, 0.3, -6.25), (8.1, 2.3, -6.9), 0.45, 0.22, blend=0.4)
    face.limb((9, 0, -7.2), (8.2, 1.9, -7.2), 0.5, 0.22, blend=0.4)
    face.limb((9.65, 0, -6.7), (8.4, 2.55, -7.1), 0.17, carve=True, blend=0.2)
    face.limb((8.95, 2.3, -3.9), (7.9, 3.7, -7.2), 0.12, carve=True, blend=0.45)
    face.limb((9.45, 0.55, 1.3), (9.1, 0.7, 3.4), 0.12, carve=True, blend=0.3)
    ears(face)
    face.limb((-2.5, 0, -5), (-3.5, 0, -17), 5.3, 5.9).limb((-1.5, 4, -5), (1.5, 1.4, -17), 1.4)
    face.stain((5.5, 0, -9.4), (6.5, 7.5, 4.6), whiskers, stubble).stain((9, 0, -5.4), (2, 2.9, 0.8), whiskers, stubble)
    face.stain((7.8, 3, -0.4), (2.2, 2.4, 1.7), "38201e", 0.7).stain((7, 4.6, -3), (2.4, 2, 1.5), "a04c3c", 0.25)
    face.stain((9.2, 0, -7), (1.2, 2.1, 0.7), "7c443c", 0.7).stain((9, 0, -6.8), (1.6, 2.7, 0.22), "1c0e0c")
    face.stain((-4, 0, 3), (8.5, 10, 9), whiskers, 0.9)
    head.pair(hair(whiskers)).strand([(9.15, 1.2, 1), (8.8, 3.4, 1.8), (7.3, 5.3, 1.6)], 0.42, 0.24)
    eyes = head.pair(Paint("b0a694", gloss=0.9, mottle=0)).ball((6.6, 3.15, -0.15), 1.35)
    eyes.stain((7.9, 3.15, 0), 0.72, rgb(iris) * 0.4).stain((7.95, 3.15, -0.05), 0.5, iris)
    eyes.stain((7.95, 3.15, 0), 0.3, "050505").stain((7.7, 3.15, 0.45), (1.5, 2, 0.35), "140e0c")
    return head


def veteran() -> Sculpt:
    """Model a grey-haired face with an eye patch and a cigar."""
    head = living("c69474", whiskers="4c4844", stubble=0.75)
    head.pair(hair("77726a"), 0.4).strand([(9.7, 0.4, -5.3), (9.3, 2.6, -5.5), (8.1, 3.3, -8.6)], 0.68, 0.35)
    head.clay(LEATHER.tinted("18140f")).ball((8.3, -3.2, -0.2), (0.8, 2.2, 1.8), (-0.3,)).strand(
        [(8.6, 1, 3.4), (9.2, -2, 0.8), (6.4, -6.8, -0.8), (0, -7.6, -0.6)], 0.25
    )
    head.clay(Paint("8a4a42", gloss=0.3)).strand([(7.6, 4.5, -1.4), (7.4, 5, -3), (6.2, 5, -6.4)], 0.22, 0.12)
    head.clay(LEATHER.tinted("5c3a20")).drum((8.4, -1.2, -6.9), (13.6, -3.2, -8), 0.72)
    head.clay(lamp("ff6a1c", 1.3)).ball((13.7, -3.25, -8), 0.62)
    return head


def dead(flesh: Paint, eyes: Colour = "e8e0a0", gape: float = 2.5, fangs: float = 1.0, seed: int = 0) -> Sculpt:
    """Model a skull under shrunken skin. `gape` is how far the jaw hangs."""
    head, chin = Sculpt(), -9.6 - gape
    face = head.pair(flesh, blend=1.2)
    face.ball((-0.6, 0, 2.6), (9.3, 7.1, 8)).ball((3.4, 0, -2.6), (5, 5.3, 4.6))
    face.limb((6, 4.2, -2.4), (1, 6, -1.2), 1.3, 0.8).ball((6.6, 0, -4.9), (2.6, 3, 1.9))
    face.limb((0.4, 4.9, -2.5), (0.6, 4.4, -7 - gape * 0.4), 1.2)
    face.limb((0.6, 4.4, -7 - gape * 0.4), (6.6, 1.3, chin), 1.2, 1.45).ball((3, 0, chin + 1.6), (4, 3.4, 2))
    face.limb((5.4, 3.5, -4), (4.6, 3.2, chin + 1), 0.7)
    face.ball((4.6, 7, -5.6), (2.8, 2.2, 2.2), carve=True).ball((4.4, 8.3, 2.6), (2.6, 1.9, 2.6), carve=True)
    face.ball((8.2, 3.1, -0.2), (2.6, 1.95, 1.65), (0, 0, 0.25), carve=True, blend=0.7)
    face.limb((8.4, 0.9, 1.2), (6.3, 4.6, 2.3), 0.9, 0.75, blend=1.1).limb(
        (8.3, 0, 0.6), (9.2, 0, -1.6), 0.6, blend=0.6
    )
    face.ball((9, 0.5, -3.1), (1.7, 0.55, 1.15), (0, 0, 0.35), carve=True, blend=0.3)
    face.ball((7.6, 0, -6.6 - gape / 2), (5, 2.9, 1.3 + gape / 2), carve=True, blend=0.5)
    face.ball((6, 4, -6.6), (2.4, 2, 1.8), carve=True, blend=0.4, lone=True)
    ears(face)
    face.limb((-3, 0, -5), (-4, 0, -17), 3.7, 4.3).limb((-2, 4, -4), (1, 1.3, -17), 1.1)
    face.stain((7, 3.1, -0.3), (3, 2.8, 2.5), "1a1014", 0.97).stain((8.4, 0, -3), (1.8, 1.3, 1.6), "1a0a0a")
    face.stain((4.6, 5.4, -5.6), (3, 2, 2.6), "3a3432", 0.55).stain((7.5, 0.6, chin), (3.4, 2.6, 4), "5c0a0c", 0.9)
    face.stain((5.4, 0, -6.8 - gape / 2), (5, 3.9, 2.3 + gape / 2), "58090c")
    face.stain((3, 0, -6.6 - gape / 2), (3.6, 2.8, 1.6 + gape / 2), "0c0203")
    face.stain((2.5, -4, 8.6), (4, 3, 3), "6c0e10", lone=True).stain((2.5, -4, 8.6), (2.2, 1.6, 2), CLOT, lone=True)
    head.pair(lamp(eyes, 0.9)).ball((6.35, 3.1, -0.1), (0.7, 0.5, 0.36))
    _teeth(head, chin, fangs, random.Random(seed))
    return head


def ears(face: Clay) -> None:
    face.ball((-0.8, 7.3, -1.2), (1.6, 0.6, 2.8), (-0.4, -0.2), blend=0.4)
    face.ball((-0.4, 7.9, -1.3), (0.9, 0.6, 1.7), carve=True, blend=0.3)


def _teeth(head: Sculpt, chin: float, length: float, rng: random.Random) -> None:
    teeth = head.clay(BONE.tinted("cdbb8c"))
    for bearing in np.linspace(-1.45, 1.45, 11):
        x, y = 2.7 * np.cos(bearing), 2.6 * np.sin(bearing)
        for root, way in (((5.9 + x, y, -5.5), -1), ((4.7 + x, y * 0.85, chin + 1.1), 1)):
            if rng.random() < 0.88:
                tip = (
                    root[0] + 0.15,
                    root[1] + rng.uniform(-0.15, 0.15),
                    root[2] + way * length * rng.uniform(0.7, 1.3),
                )
                teeth.limb(root, tip, 0.4, 0.28 / length**2)
    head.clay(GORE).strand([(7.6, 1, chin + 0.6), (8.2, 1.1, chin - 1), (7.8, 1.1, chin - 4.5)], 0.35, 0.1)


def lank_hair(colour: Colour, length: float, seed: int, locks: int = 30) -> Sculpt:
    """Model matted hair that is parted to leave the face clear."""
    rng, wig = random.Random(seed), Sculpt()
    for bearing in np.linspace(0.85, 2 * np.pi - 0.85, locks):
        x, y = np.cos(bearing), np.sin(bearing)
        fall, stray = length * rng.uniform(0.5, 1.1), rng.uniform(-2, 2)
        path = [(2.5 * x, y, 10.4), (8.4 * x - 0.6, 6.8 * y, 10), (11 * x - 1, 8.8 * y, 3)]
        path.append((10 * x - 2 + stray, 8.6 * y + stray, 3 - fall))
        wig.clay(hair(rgb(colour) * rng.uniform(0.75, 1.15))).strand(path, rng.uniform(0.8, 1.3), 0.2)
    return wig
