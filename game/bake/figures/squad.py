"""Models the survivors and their turret.

Each class has one colour and one shape, whatever `weapon` or `head` it is given.
"""

import math
import random
from itertools import product

import numpy as np

from game.bake.figures import headgear, weapons
from game.bake.figures.body import Body, Pose
from game.bake.figures.paints import BRASS, GUNMETAL, LEATHER, RUBBER, SIDES, STEEL, WEBBING, WOOD, enamel, fabric, lamp
from game.bake.renderer.maths import vec
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt

AIMING = Pose(hands=((46, 6, 119), (19, 9, 118)), lean=(0.3, 0.1))
FROM_THE_HIP = Pose(hands=((42, 7, 103), (14, 11, 101)), lean=(0.3, 0.04))
SWINGING = Pose(hands=((39, -1, 113), (19, 17, 101)), lean=(0.1, 0.1), aim=(-0.73, -0.42))
EMPLACED = Pose(hands=AIMING.hands, hips=(12, 0, 10), lean=())


def uniform(body: Body, cloth: Paint, armour: Paint, pads: Paint | None = None) -> None:
    """Add fatigues, a breastplate, pads and webbing."""
    body.shirt(cloth)
    body.trousers(cloth)
    body.boots()
    kit = Sculpt()
    kit.pair(armour, blend=2).block((5.5, 0, 37), (9, 13.5, 12), rounding=6).limb((13, 0, 46), (14, 0, 30), 1.2)
    collar = kit.pair(cloth, blend=1).ring((0.5, 0, 55), 7.6, 2.3, (0, 0.35)).ring((0, 0, 57.6), 7.4, 1.5, (0, 0.45))
    collar.block((10, 0, 56), (3, 0.5, 5), carve=True)
    for drop in (0, 1):
        plate = kit.pair(pads or armour).ball((0, 20 + 3 * drop, 50 - 5 * drop), (9 - drop, 8.6, 5.6), (0, 0, -0.5))
        plate.block((0, 17 + 3 * drop, 44.5 - 5 * drop), (12, 13, 5), (0, 0, -0.5), carve=True, blend=0.6)
    kit.pair(LEATHER).drum((0, 2.6, 5), (0, 2.6, 10), 13.2)
    kit.clay(STEEL).block((13.2, 0, 7.5), (0.8, 3, 2.4))
    straps = kit.pair(WEBBING)
    for across in (10, 11.2, 12.4):
        straps.strand(
            [(14.2, across - 2, 26), (15, across - 1, 48), (2, across, 59), (-11, across, 53), (-13, across, 36)], 0.8
        )
    straps.block((14.5, 5, 22), (3, 3.8, 5.4), (), 1.2).block((7, 16, 5), (4.4, 3, 5.4), (), 1.2)
    kit.pair(STEEL).block((14.3, 10.2, 44), (1, 2.4, 1.5)).ball((7, 19.5, 53), 0.7).ball((13.9, 4, 45.5), 0.6)
    body.wear(kit)
    for side, leg in zip(SIDES, body.legs, strict=True):
        pocket = (leg.root + leg.joint) / 2 + vec(0, side * 7, 0)
        body.sculpt.clay(cloth).block(pocket, (5.6, 3, 7), (), 1.5).block(pocket + vec(0, 0, 5), (6, 3.5, 2), (), 1)
        body.sculpt.clay(armour).ball(leg.joint + vec(3.5, 0, 0), (5.6, 6.2, 7.5))


def cloak(paint: Paint, length: float, flare: float, seed: int = 0) -> Sculpt:
    """Model a cloak that hangs in folds from the shoulders."""
    rng, kit = random.Random(seed), Sculpt()
    cloth = kit.clay(paint, blend=3.5)
    for bearing in np.linspace(-1.25, 1.25, 19):
        back, across, billow = -math.cos(bearing), math.sin(bearing), flare * rng.uniform(0.8, 1.15)
        nape, shoulder = (back * 7, across * 9, 55), (back * 14 - 1, across * 19, 47)
        hem = (back * billow - 8, across * billow * 0.8, 50 - length * rng.uniform(0.9, 1.05))
        cloth.limb(nape, shoulder, 2).limb(shoulder, hem, 2.8, 1.7)
    return kit


def sergeant(pose: Pose, weapon: Sculpt | None = None, head: Sculpt | None = None) -> Body:
    body = Body(pose)
    uniform(body, fabric("3a5488"), enamel("34486e"), BRASS)
    body.wear(cloak(fabric("b02824"), 92, 30 if pose.armed else 16))
    body.crown(head or headgear.sergeant())
    body.fists()
    body.hold(weapon or weapons.shotgun())
    return body


def rifleman(pose: Pose, weapon: Sculpt | None = None, head: Sculpt | None = None) -> Body:
    body, pack = Body(pose), Sculpt()
    uniform(body, fabric("4c5c74"), enamel("8fa4bc"))
    pack.clay(fabric("56606c")).block((-17, 0, 32), (6, 12, 13), rounding=4)
    pack.clay(fabric("c4b088")).drum((-20, -19, 48), (-20, 19, 48), 6.4)
    pack.pair(LEATHER).drum((-20, 9, 48), (-20, 11.5, 48), 6.8)
    body.wear(pack)
    body.crown(head or headgear.rifleman())
    body.fists()
    body.hold(weapon or weapons.bayonet_carbine())
    return body


def medic(pose: Pose, weapon: Sculpt | None = None, head: Sculpt | None = None) -> Body:
    body, pack, white = Body(pose), Sculpt(), enamel("ece9dc", blood=0.2)
    uniform(body, fabric("46887e"), white)
    pack.clay(white).block((-23, 0, 33), (11, 15, 17), rounding=3)
    pack.put(headgear.cross(headgear.MEDIC_GREEN, 8), (-24, 0, 50))
    pack.put(headgear.cross(headgear.MEDIC_GREEN, 11), (-34, 0, 33), (0, headgear.UPRIGHT))
    body.wear(pack)
    body.crown(head or headgear.medic())
    body.fists(RUBBER.tinted("84c4c8"))
    body.hold(weapon or weapons.carbine())
    return body


def engineer(pose: Pose, weapon: Sculpt | None = None, head: Sculpt | None = None) -> Body:
    body, pack = Body(pose), Sculpt()
    uniform(body, fabric("585c64"), enamel("e8b42a"))
    pack.clay(enamel("6e6040")).block((-20, 0, 33), (8, 14, 16), rounding=2)
    pack.clay(enamel("e8b42a")).block((-28, 0, 33), (1.5, 10, 10)).block((-20, 0, 49), (5, 9, 1.5))
    pack.clay(STEEL).limb((-22, -11, 48), (-30, -20, 108), 1.3, 0.8)
    pack.clay(lamp("ff4030")).ball((-30, -20, 109), 2.8)
    pack.put(weapons.wrench(), (-26, 4, 38), (1.75, -0.75, 0.3))
    body.wear(pack)
    body.crown(head or headgear.engineer())
    body.fists()
    body.hold(weapon or weapons.carbine(WOOD))
    return body


def pyro(pose: Pose, weapon: Sculpt | None = None, head: Sculpt | None = None) -> Body:
    body = Body(pose)
    uniform(body, fabric("6c4a32"), enamel("ec7a22"))
    body.wear(_coiled_hose() if weapon else _fuel_tanks())
    body.crown(head or headgear.pyro())
    body.fists()
    body.hold(weapon or weapons.flamer())
    return body


def _fuel_tanks() -> Sculpt:
    pack = Sculpt()
    pack.pair(enamel("d0301e")).limb((-23, 10, 14), (-23, 10, 54), 9.5)
    pack.pair(GUNMETAL).drum((-23, 10, 20), (-23, 10, 24), 10).drum((-23, 10, 44), (-23, 10, 48), 10)
    pack.pair(BRASS).drum((-23, 10, 62), (-23, 10, 68), 2).ring((-23, 10, 68), 3.2, 0.8)
    pack.clay(RUBBER).strand([(-22, 14, 8), (-14, 36, -8), (12, 28, -4), (16, 8, 12)], 2.2)
    return pack


def _coiled_hose() -> Sculpt:
    pack = Sculpt()
    pack.clay(enamel("ec7a22")).block((-15, 0, 32), (4, 12, 14), rounding=2)
    for back, radius in product((-21, -26), (4, 9, 14)):
        pack.clay(fabric("c8402a")).ring((back, 0, 33), radius, 2.7, (0, headgear.UPRIGHT))
    return pack


def sniper(pose: Pose, weapon: Sculpt | None = None, head: Sculpt | None = None) -> Body:
    body, ghillie, rng = Body(pose), cloak(fabric("4c6432"), 80, 25), random.Random(1)
    uniform(body, fabric("5c7440"), fabric("6c8846"))
    for _ in range(150):
        bearing, drop = rng.uniform(1.2, math.tau - 1.2), rng.random() ** 1.5
        reach = rng.uniform(18, 23) + 13 * drop
        centre = (reach * math.cos(bearing) - 2, reach * math.sin(bearing), 55 - 76 * drop)
        turn = (bearing + rng.uniform(-0.5, 0.5), rng.uniform(0.5, 1.1), rng.uniform(-0.5, 0.5))
        ghillie.clay(fabric(rng.choice(headgear.LEAVES))).ball(centre, (rng.uniform(5, 9), 2.2, 0.8), turn)
    body.wear(ghillie)
    body.crown(head or headgear.sniper())
    body.fists()
    body.hold(weapon or weapons.long_rifle())
    return body


def sentry(pose: Pose) -> Body:
    """Model the sentry: twin guns behind a shield, on a tripod.

    Its sensor is where the head of the pose `EMPLACED` would be.
    """
    body, turret, casing = Body(pose), Sculpt(), enamel("7f94a4")
    legs = turret.clay(GUNMETAL).drum((0, 0, 30), (0, 0, 70), 6)
    for bearing in (1.05, math.pi, -1.05):
        way = vec(math.cos(bearing), math.sin(bearing), 0)
        legs.limb((0, 0, 44), way * 22 + vec(0, 0, 32), 3.6).limb(way * 22 + vec(0, 0, 32), way * 31, 3.4, 2.6)
    turret.clay(casing).block((-2, 0, 78), (19, 12, 11), rounding=3).block((6, 0, 93), (8, 5.5, 5), rounding=2)
    turret.pair(enamel("e8b42a")).block((16, 15, 78), (1.6, 11, 15), (0.45, -0.25), 1)
    turret.pair(enamel("5c6a44")).block((-12, 18, 74), (9, 6, 9), rounding=1)
    guns = turret.pair(STEEL).drum((16, 6, 79), (66, 6, 79), 2)
    guns.drum((60, 6, 79), (69, 6, 79), 3.2).drum((61, 6, 79), (70, 6, 79), 1.7, carve=True)
    jackets, belt = turret.pair(GUNMETAL), turret.pair(BRASS)
    for step in range(7):
        jackets.drum((20 + step * 4, 6, 79), (22.8 + step * 4, 6, 79), 3.8)
        across, height = 20 - step * 2.6, 84 + 8 * math.sin(step * 0.36)
        belt.limb((-16, across, height), (-7, across, height), 1.3, 0.9)
    turret.clay(GUNMETAL).ring((14, 0, 93), 3.6, 0.9, (0, headgear.UPRIGHT))
    turret.clay(lamp("4cd8ff", 1.2)).ball((13.5, 0, 93), (2, 3.2, 3.2))
    if pose.armed:
        body.sculpt.put(turret)
    else:
        body.sculpt.put(turret, (-4, -10, 40), (1.4, 0, 0.15))
    return body
