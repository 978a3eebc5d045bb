"""Draws the Bloater, which the example mod brings as a picture of its own."""

import math
import random
from dataclasses import replace

import pygame

from game.bake.figures import faces, sprites
from game.bake.figures.body import Body, Pose
from game.bake.figures.paints import GORE, VOID, carrion, fabric
from game.bake.figures.undead import PUSTULE
from game.bake.renderer.maths import unit, vec
from game.bake.renderer.sculpting import Sculpt

WADDLE = Pose(((34, -50, 100), (44, 46, 108)), ((10, -24, 8), (-4, 25, 8)), (0, 0, 76), (0, -0.04), (0.1, -0.1, 0.15))
_SIZE = 2.2  # It is drawn larger than a miniature, as an author's picture would be.


def bloater(pose: Pose) -> Body:
    body, trunk, rng = Body(pose), Sculpt(), random.Random(2)
    flesh = carrion("94b070", blood=0.12, bruise="6c4c78")
    body.flesh(flesh, 1.5)
    body.claws(flesh)
    body.bare_legs(flesh, 1.7)
    body.trousers(fabric("4c4438", blood=0.3, holes=0.25), 1.5)
    belly, reach = vec(9, 0, 13), vec(28, 30, 27)
    fat = trunk.pair(flesh, blend=5).ball(belly, reach).ball((10, 11, 39), (12, 13, 10)).ball((-2, 0, 44), (15, 23, 14))
    fat.ball((38, 0, 8), 2.4, carve=True, blend=2).stain((37, 0, 8), 6, "4c2c48").stain(
        (34, 0, 16), (9, 4, 22), "70282c"
    )
    trunk.clay(GORE).strand([(27, 0, 34), (37, 1.5, 22), (37.4, -1, 12)], 1.3)
    for rise in (0.15, 0.3, 0.45, 0.6, 0.75):
        middle = belly + vec(math.cos(rise), 0, math.sin(rise)) * (reach + 1.2)
        trunk.clay(VOID).limb(middle + vec(0, -3.4, 0.6), middle + vec(0, 3.4, -0.6), 0.5)
    boils = trunk.clay(PUSTULE, blend=0.8)
    for _ in range(16):
        way = unit((rng.uniform(0.2, 1), rng.choice((-1, 1)) * rng.uniform(0.35, 1), rng.uniform(-0.4, 0.6)))
        boils.ball(belly + way * reach, rng.uniform(1.4, 3.8))
    body.wear(trunk)
    head = faces.dead(flesh, gape=3.4, seed=3)
    head.pair(flesh, blend=2).ball((0, 5, -9), (7, 5.5, 6)).ball((1, 0, -15), (9, 10, 4))
    body.crown(head)
    return body


def bloater_picture() -> pygame.Surface:
    """Return the Bloater on a clear background. It is turned to the right, and tipped back to show its face."""
    turned = Sculpt().put(bloater(replace(WADDLE, head_scale=1.45)).sculpt, turn=(-0.45,), scale=(1.25, 1.4, 0.95))
    return sprites.cutout(Sculpt().put(turned, (0, 0, 60), (math.pi / 2, -0.5), _SIZE))
