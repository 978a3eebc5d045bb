"""Models the common undead.

Zombies reach out, Infected crouch and have spines, and the Turned still carry their rifles.
"""

import random

from game.bake.figures import faces, headgear, weapons
from game.bake.figures.body import Body, Pose
from game.bake.figures.paints import BONE, GORE, WOOD, carrion, enamel, fabric
from game.bake.figures.squad import uniform
from game.bake.renderer.maths import unit, vec
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt

SHAMBLES = (
    Pose(((58, -20, 128), (62, 17, 138)), lean=(0, 0.2, 0.08), gaze=(0.1, 0, 0.25)),
    Pose(((16, -32, 84), (64, 14, 134)), ((-20, -15, 8), (18, 15, 8)), lean=(-0.3, 0.22, 0.12), gaze=(0, 0, -0.3)),
    Pose(((60, -14, 140), (52, 27, 116)), lean=(0.15, 0.16, -0.1), gaze=(-0.15, -0.1, 0.3)),
    Pose(((56, -28, 122), (57, 27, 126)), ((-16, -18, 8), (16, 19, 8)), lean=(0, 0.26), gaze=(0, 0.05, -0.2)),
)
SPRINTS = (  # The elbows are tucked in, so that each figure in a mob stays over its own base.
    Pose(((42, -24, 80), (24, 28, 86)), ((18, -14, 8), (-26, 14, 10)), (-18, 0, 68), (0.1, 0.62), (0, -0.1)),
    Pose(((16, -29, 84), (44, 20, 92)), ((-26, -14, 10), (16, 15, 8)), (-18, 0, 70), (-0.2, 0.58), (0, -0.1, 0.2)),
    Pose(((38, -23, 66), (38, 25, 70)), ((-12, -18, 8), (-6, 19, 8)), (-20, 0, 64), (0, 0.7), (0, -0.15, -0.2)),
)
PATROLS = (
    Pose(((42, 3, 108), (16, 12, 104)), lean=(0.25, 0.2, 0.1), gaze=(0, 0, 0.3)),
    Pose(((20, -34, 88), (26, 22, 106)), ((-18, -15, 8), (18, 16, 8)), lean=(-0.15, 0.18, -0.12), gaze=(0, 0, -0.3)),
    Pose(((44, 4, 116), (18, 10, 114)), lean=(0.3, 0.24, -0.08), gaze=(-0.1, 0.05, -0.25)),
)
PUSTULE = Paint("b9d63e", gloss=0.8, mottle=0.1, mottle_colour="6c7c1c")


def spines(count: int, length: float, seed: int) -> Sculpt:
    """Model spines of bone that have burst through the back."""
    rng, kit = random.Random(seed), Sculpt()
    for index in range(count):
        height, side, size = 52 - index * 40 / count, (-1) ** index, length * rng.uniform(0.7, 1.1)
        path = [
            (-7, side * 3, height),
            (-9 - size * 0.6, side * size * 0.3, height + 3),
            (-9 - size, side * size * 0.55, height - 4),
        ]
        kit.clay(BONE).strand(path, 2.9, 0.5).stain(path[0], 7, "6c0e10")
    return kit


def zombie(pose: Pose, variant: int) -> Body:
    body = Body(pose)
    flesh = carrion(("98c070", "a4c484", "8cbc7c", "a0bc70")[variant], blood=0.2)
    body.flesh(flesh)
    body.claws(flesh)
    shirt = fabric(("9c7c50", "5c8cac", "986488", "bcb49c")[variant], blood=0.32, holes=0.28)
    body.shirt(shirt, (1.04, 1.02, 0.98, 1.14)[variant], (0.1, 0.5, 0.05, 0.3)[variant])
    body.bare_legs(flesh, 0.9)
    body.trousers(fabric(("56648a", "74624a", "62626c", "505c70")[variant], blood=0.3, holes=0.3), 0.92)
    head = faces.dead(flesh, gape=(3, 2, 3.6, 2.4)[variant], seed=variant)
    if variant in (1, 2):
        head.put(faces.lank_hair(("6c6458", "8c6034")[variant - 1], (5, 22)[variant - 1], variant))
    if variant == 3:
        wound = Sculpt()
        wound.clay(GORE, blend=3).ball((9, 2, 16), (6, 8, 7)).strand([(12, 0, 14), (19, 4, 4), (15, 1, -14)], 2.4)
        body.wear(wound)
    body.crown(head)
    return body


def infected(pose: Pose, variant: int) -> Body:
    body, rng = Body(pose), random.Random(variant)
    flesh = carrion(("c08460", "b87868", "c09070")[variant], blood=0.06, bruise="8c4840")
    body.flesh(flesh, 1.12)
    body.claws(flesh, talon=4)
    body.bare_legs(flesh.tinted("7c5444"))
    body.trousers(fabric(("3c2c30", "2e323c", "3c3428")[variant], holes=0.15), 0.98)
    growths = spines(3, 19, variant)
    boils = growths.clay(PUSTULE, blend=0.6)
    for _ in range(3):
        boils.ball((rng.uniform(-8, 3), (-1) ** variant * rng.uniform(9, 20), rng.uniform(50, 54)), rng.uniform(1.4, 3))
    body.wear(growths)
    head = faces.dead(flesh, "ffb020", gape=4.2, fangs=1.9, seed=variant)
    sores = head.clay(PUSTULE, blend=0.4)
    for _ in range(4):
        sores.ball(
            unit((rng.uniform(-0.3, 0.7), 0.7, rng.uniform(0.2, 1))) * 7.4 + vec(0, 0, 2.6), rng.uniform(0.5, 1.4)
        )
    body.crown(head)
    return body


def turned(pose: Pose, variant: int) -> Body:
    body, flesh = Body(pose), carrion("c4dca8")
    armour = enamel(("8c8a58", "7c8462", "98885a")[variant], blood=0.55)
    body.flesh(flesh)
    uniform(body, fabric("84805e", blood=0.45, holes=0.4), armour)
    body.fists(flesh)
    head = faces.dead(flesh, "c8f060", seed=variant)
    body.crown(head.put(headgear.helmet(armour), (-0.6, 0, 0.6), (0, -0.15, (0.15, -0.2, 0.05)[variant])))
    body.hold(weapons.carbine(WOOD), ((-0.2, 0.05), (0, 0.25), (-0.1, 0))[variant])
    return body
