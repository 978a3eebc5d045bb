"""Models the bosses. Each has a shape and a colour that no other figure has."""

import math
import random
from dataclasses import replace

import numpy as np

from game.bake.figures import faces, headgear, weapons
from game.bake.figures.body import Body, Pose
from game.bake.figures.paints import BONE, GORE, LEATHER, SIDES, VOID, WOOD, carrion, fabric, hair, lamp
from game.bake.figures.squad import cloak
from game.bake.figures.undead import spines
from game.bake.renderer.maths import vec
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt

POUNCE = Pose(((34, -36, 104), (34, 36, 104)), ((-10, -26, 8), (-14, 26, 8)), (-22, 0, 58), (0, 0.8), (0, -0.05))
SCREAM = Pose(((6, -56, 160), (6, 56, 160)), hips=(0, 0, 90), lean=(0, -0.1), gaze=(0, -0.3))
BUTCHER = Pose(((26, -36, 102), (24, 34, 124)), lean=(0, 0.15), gaze=(0, 0, 0.15))
STALK = Pose(((48, -28, 14), (36, 32, 18)), ((-24, -24, 8), (-12, 25, 8)), (-22, 0, 62), (0, 1.05), (0, -0.1, 0.25))
INVOKE = Pose(((38, -30, 132), (26, 32, 118)), lean=(0, 0.14))
DRIFT = Pose(((38, -40, 134), (42, 36, 126)), hips=(-4, 0, 96), lean=(0, 0.2), gaze=(0, -0.1))


def _skirt(paint: Paint) -> Sculpt:
    skirt = Sculpt()
    folds = skirt.clay(paint, blend=4)
    for index, bearing in enumerate(np.linspace(0, math.tau, 22, endpoint=False)):
        way = vec(math.cos(bearing), math.sin(bearing), 0)
        folds.limb(way * 8 + vec(0, 0, 20), way * 29 + vec(2, 0, -56 - index * 7 % 16), 4, 1.8)
    return skirt


def hunter(pose: Pose) -> Body:
    """Model the Hunter, crouched to leap, with scythes for hands."""
    body, flesh = Body(pose), carrion("7c8cb4", blood=0.25, bruise="242440")
    body.flesh(flesh, 1.25)
    body.bare_legs(flesh, 1.35)
    body.wear(spines(8, 17, 4))
    for side, arm in zip(SIDES, body.arms, strict=True):
        scythe = [
            arm.along(0.6),
            arm.end + vec(10, side * 6, 16),
            arm.end + vec(38, 0, 6),
            arm.end + vec(44, -side * 18, -30),
        ]
        body.sculpt.clay(replace(BONE, blood=0.4)).strand(scythe, 5, 0.6)
    head = faces.dead(flesh, "ff4028", gape=4, fangs=2.4)
    crest = head.pair(BONE, blend=1.5).strand([(8.4, 0, 3), (5, 0, 12), (-8, 0, 13), (-22, 0, 12)], 1.9, 0.5)
    crest.strand([(7, 4, 3.4), (1, 8, 8), (-14, 11, 8)], 1.4, 0.3)
    body.crown(head)
    return body


def howler(pose: Pose) -> Body:
    """Model the Howler, with its arms flung wide, a white mane and a glowing throat."""
    body, flesh = Body(pose), carrion("dcd0dc", blood=0.2, bruise="6c4484")
    body.flesh(flesh, 0.95)
    body.claws(flesh, talon=10)
    body.bare_legs(flesh)
    body.wear(_skirt(fabric("8048a8", holes=0.45)))
    head, rng = faces.dead(flesh, "f0c0ff", gape=9, fangs=2), random.Random(2)
    head.clay(lamp("c050f0", 0.8)).ball((1.2, 0, -10.5), (1, 1.1, 2.2))
    veins = head.pair(lamp("c050f0", 0.6))
    for across in (2, 3.4, 4.6):
        veins.strand([(2 - across * 0.5, across, -8), (2.4 - across * 0.7, across + 1.4, -13), (1, across, -18)], 0.3)
    for bearing in np.linspace(-2, 2, 70):
        way, reach = vec(0, math.sin(bearing), math.cos(bearing)), rng.uniform(15, 26)
        bend = way * 13 + vec(-5, 0, 3 + rng.uniform(-2, 2))
        path = [
            way * 6.5 + vec(2, 0, 3),
            bend,
            way * reach * 0.8 + vec(-14, 0, -3),
            way * reach + vec(-22, 0, rng.uniform(-16, -4)),
        ]
        head.clay(hair("eceaf2")).strand(path, 1.3, 0.15)
    body.crown(head)
    return body


def skinner(pose: Pose) -> Body:
    """Model the Skinner, which is flayed and wears human skins. More skins dry on a rack on its back."""
    body, hide = Body(pose), replace(carrion("dcb888", blood=0.4, bruise="7c5030"), holes=0.25)
    flesh = replace(GORE, colour="b83430", crease_size=(1.4, 1.4, 9), mottle=0.13)
    body.flesh(flesh, 1.4)
    body.bare_legs(flesh, 1.3)
    body.fists(flesh)
    rack = cloak(hide, 84, 24, 5)
    rack.clay(hide).ball((13, 0, -4), (3, 15, 38))
    rack.pair(WOOD).limb((-17, 6, 10), (-24, 34, 94), 2).limb((-23, 0, 82), (-23, 38, 82), 1.7)
    rack.pair(hide, blend=5).ball((-22, 0, 54), (1.5, 19, 12)).limb((-22, 12, 58), (-23, 30, 82), 4, 1)
    for side in SIDES:
        rack.put(faces.dead(BONE, "000000", gape=0.5), (-23, side * 34, 97), scale=0.72)
    body.wear(rack)
    head = faces.dead(flesh, "ffe070", gape=2, fangs=1.4)
    mask = (
        head.pair(replace(hide, holes=0), blend=1).ball((0.4, 0, 2), (9.8, 7.9, 9.4)).ball((4.6, 0, -2), (5.4, 6.4, 4))
    )
    mask.limb((9.2, 1, 1.3), (7.4, 5, 2.8), 0.9).limb((9.4, 0, 0), (10.6, 0, -3), 0.6, 1)
    mask.ball((8.6, 3.1, 0), (4, 2, 1.1), (0, 0, 0.4), carve=True, blend=0.4).block(
        (0, 0, -10), (14, 12, 5.4), carve=True
    )
    mask.stain((8.6, 3.1, -0.6), (3, 2.6, 2.8), "3c0a0c", 0.9).stain((9, 0, 4), (9, 0.4, 12), "3c0a0c")
    stitches = head.clay(VOID)
    for rise in np.linspace(-0.3, 1.5, 10):
        x, z = 0.4 + 9.9 * math.cos(rise), 2 + 9.5 * math.sin(rise)
        stitches.limb((x, -1, z - 0.3), (x, 1, z + 0.3), 0.2)
    body.crown(head)
    body.hold(weapons.cleaver(), (0.1, -0.5))
    body.hold(weapons.meat_hook(), (-0.1, 0.1), hand=0)
    return body


def prowler(pose: Pose) -> Body:
    """Model the Prowler, on all fours and covered in scales."""
    body, flesh = Body(pose), carrion("4c8c84", blood=0, bruise="10202c")
    body.flesh(flesh, 1.2)
    body.bare_legs(flesh, 1.1)
    body.claws(flesh, talon=7)
    coat, rng = Sculpt(), random.Random(6)
    for height in range(0, 58, 6):
        for bearing in np.linspace(1.5, math.tau - 1.5, 8) + rng.uniform(-0.15, 0.15):
            girth = 12 + 8 * math.sin(height / 22)
            scale = Paint(rng.choice(("2c6c6c", "44a898", "24404c", "68c8a8")), gloss=0.6)
            centre = (girth * 0.85 * math.cos(bearing), girth * math.sin(bearing), height)
            coat.clay(scale).ball(centre, (8, 4.4, 1.3), (bearing, 0.95))
    coat.clay(flesh).strand([(-4, 0, 2), (-14, 0, -22), (-6, 26, -34), (2, 38, -12)], 6, 1)
    body.wear(coat)
    head = faces.dead(flesh, "c8ff70", gape=1.6, fangs=1.8)
    head.pair(lamp("c8ff70", 0.9)).ball((7.6, 2.4, 4.6), 0.6).ball((6, 5, 4.4), 0.5)
    frill = head.pair(Paint("44a898", gloss=0.5, mottle=0.16, mottle_colour="10202c"), blend=1.5)
    frill.ball((-5, 0, 1), (0.7, 13, 13)).stain((-5, 0, 1), (9, 14, 14), "0c1c24")
    for bearing in np.linspace(0, 2, 6):
        way = vec(0, math.sin(bearing), math.cos(bearing))
        frill.limb(way * 6 + vec(-2, 0, 1), way * 21 + vec(-5, 0, 1), 1.3, 0.1)
    body.crown(head)
    return body


def witch_doctor(pose: Pose) -> Body:
    """Model the Witch Doctor, with antlers, feathers and a censer that spills red mist."""
    body, flesh, rng = Body(pose), carrion("a8b49c"), random.Random(8)
    body.flesh(flesh, 1.15)
    body.bare_legs(flesh)
    body.claws(flesh, talon=5, hands=(0,))
    mantle = cloak(fabric("5c4c54", holes=0.3), 110, 26, 2)
    mantle.put(_skirt(fabric("5c2c28", holes=0.4)))
    for bearing in np.linspace(0.9, math.tau - 0.9, 40):
        reach, feather = rng.uniform(15, 22), fabric(rng.choice(("26222a", "26222a", "d02c28")))
        centre = (reach * 0.8 * math.cos(bearing), reach * math.sin(bearing), rng.uniform(52, 57))
        mantle.clay(feather).ball(centre, (10, 2.4, 0.8), (bearing, rng.uniform(-0.5, 0.3)))
    for bearing in np.linspace(-1.1, 1.1, 9):
        x, y, z = 6 + 7 * math.cos(bearing), 11 * math.sin(bearing), 54 - 9 * math.cos(bearing)
        mantle.clay(BONE).limb((x, y, z), (x + 1.5, y * 1.1, z - 6), 1, 0.3)
    body.wear(mantle)
    head = faces.dead(BONE, "ff3020", gape=1.4, fangs=1.3).put(faces.lank_hair("221e20", 24, 1), (-2, 0, -1))
    head.pieces[0].clay.stain((8, 3.2, 0), (4, 0.9, 8), "a01414", 0.9)
    antlers = head.pair(BONE, blend=0.6).strand([(2, 5, 7), (0, 15, 10), (-2, 23, 18), (2, 21, 30)], 1.8, 0.5)
    antlers.limb((0.5, 12, 10), (6, 11, 19), 1.2, 0.3).limb((-1, 19, 15), (-2, 30, 19), 1.1, 0.3)
    body.crown(head)
    staff = Sculpt()
    staff.clay(WOOD).strand([(-110, 0, 0), (-20, 2, 0), (30, -2, 0), (56, 0, 0)], 2, 2.4)
    staff.clay(lamp("ff3424", 1.3)).ball((63, 0, 0), 6.4)
    staff.pair(BONE).strand([(52, 0, 0), (60, 12, 0), (76, 4, 0)], 1.7, 0.4)
    staff.clay(LEATHER).drum((44, 0, 0), (52, 0, 0), 3.4)
    body.hold(staff, (0, -1.5))
    return body


def eidolon(pose: Pose) -> Body:
    """Model the Eidolon, an empty shroud that tapers away to nothing."""
    body, rng = Body(pose), random.Random(9)
    shroud = replace(fabric("a4dce4", holes=0.2), mottle_colour="2c5c78", crease_size=(5, 5, 20))
    pallor = Paint("d4f4f4", mottle_colour="2c5c78", mottle=0.12)
    body.shirt(shroud, 1.0, 0.7)
    body.claws(pallor, talon=6)
    wisps = cloak(shroud, 60, 20, 3)
    for bearing in np.linspace(0, math.tau, 12, endpoint=False):
        way, sway = vec(math.cos(bearing), math.sin(bearing), 0), rng.uniform(-12, 12)
        path = [way * 8 + vec(0, 0, 16), way * 16 + vec(0, 0, -24), way * 12 + vec(-8, sway, -56)]
        wisps.clay(shroud).strand([*path, way * 22 + vec(-26, -sway, rng.uniform(-84, -60))], 6.5, 0.6)
    body.wear(wisps)
    for arm in body.arms:
        body.sculpt.clay(pallor).limb(arm.joint, arm.end, 2.6, 2)
        for share in (0, 0.3, 0.6):
            top = arm.along(share)
            body.sculpt.clay(shroud).strand([top, top + vec(-4, 0, -16), top + vec(-20, 0, -34)], 4.6, 0.5)
    head = faces.dead(pallor.tinted("587880"), "80f8ff", gape=6).put(
        headgear.hood(replace(shroud, holes=0)), scale=1.08
    )
    head.pair(lamp("80f8ff", 1.5)).ball((6.8, 3.1, -0.1), 0.9)
    body.crown(head)
    return body
