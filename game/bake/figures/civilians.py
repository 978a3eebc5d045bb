"""Models the civilians. They wear no armour and hold no weapon, so their outlines are softer than the squad's."""

import math

import numpy as np

from game.bake.figures import headgear
from game.bake.figures.body import Body, Pose
from game.bake.figures.features import Features, beard, face, fringe, moustache
from game.bake.figures.paints import BRASS, LEATHER, RUBBER, SIDES, STEEL, enamel, fabric, hair, skin
from game.bake.renderer.maths import Colour, rgb, vec
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt

_AT_REST = (12, -13, 8), (-12, 15, 8)
HUDDLED = Pose(hands=((24, -5, 92), (24, 5, 91)), feet=_AT_REST, lean=(0, 0.1), gaze=(0.15, 0))
ON_CALL = Pose(hands=((26, -20, 91), (6, 30, 82)), feet=_AT_REST, lean=(0, 0.03))
HAULING = Pose(hands=((10, -27, 83), (4, 33, 83)), feet=((12, -17, 8), (-10, 18, 8)), lean=(0, 0.04, -0.05))


def civilian(pose: Pose) -> Body:
    """Model a young man in a pink hooded top and a woollen hat, with a rucksack."""
    he = Features("c8946c", "3a281c", "5c4424", "9c6454", 0.55, nose=0.5, lips=0.6, eyes=1, stubble=0.25)
    body, kit, top = Body(pose), Sculpt(), fabric("d8608c")
    body.shirt(top, 1.06)
    body.trousers(fabric("4c6c9c"), 0.94)
    body.boots(RUBBER.tinted("dcd8cc"), 0.85)
    body.fists(skin(he.tone))
    hood = kit.pair(top, blend=2).ring((-1.5, 0, 55.5), 8.6, 3, (0, 0.4)).ball((-11, 0, 55), (6, 10, 5.5))
    hood.block((11, 0, 14), (2.4, 9, 5), rounding=2)
    kit.pair(fabric("f0ece0")).strand([(8.6, 2.6, 52), (12.4, 3, 47), (13.8, 3.4, 38)], 0.4)
    canvas = fabric("4c7c74")
    kit.clay(canvas).block((-19, 0, 29), (7.5, 12, 15), rounding=6).block((-26, 0, 23), (3, 8, 7), rounding=2.5)
    for across in (11, 12.2, 13.4):
        kit.pair(canvas).strand([(8, across + 3, 24), (14, across, 46), (1, across, 60), (-14, across - 2, 44)], 0.9)
    body.wear(kit)
    head, wool = face(he).put(fringe(he.hair, 0.3)), fabric("f0e4c8")
    hat = head.pair(wool, blend=0.6).ball((-1.2, 0, 5.4), (9.8, 8.2, 7.6), (0, -0.25))
    hat.block((0, 0, -3.4), (16, 12, 7), (0, -0.25), carve=True)
    for bearing in np.linspace(0, math.pi, 22):
        x, y = math.cos(bearing), math.sin(bearing)
        foot = vec(9.6 * x - 0.9, 8 * y, 3 + 2.1 * x)
        hat.limb(foot, foot + vec(-0.6 - 0.3 * x, -0.3 * y, 2.8), 0.85, blend=0.1)
    head.clay(hair("d8608c")).ball((-3.6, 0, 14.2), 3)
    body.crown(head)
    return body


def doctor(pose: Pose) -> Body:
    """Model a woman in a long white coat, with a stethoscope and a doctor's bag."""
    she = Features("d8a888", "6c3420", "4c7c64", "a85450", 0.05, nose=0.4, nostrils=0.2, lips=0.7, eyes=0.9, age=0.3)
    body, kit = Body(pose), Sculpt()
    white, scrubs = Paint("fcfcfc", gloss=0.03, mottle=0.01, creases=0.6), fabric("58b0c0")
    body.shirt(white, 0.94)
    body.trousers(scrubs, 0.8)
    body.boots(LEATHER, 0.75)
    body.fists(skin(she.tone))
    skirts = kit.pair(white, blend=4)
    for bearing in np.linspace(0.5, math.pi, 9):
        x, y = math.cos(bearing), math.sin(bearing)
        skirts.limb((8 * x, 11.5 * y, 14), ((18 if pose.armed else 11) * x - 2, 21 * y, -42), 3.6, 2.6)
    kit.pair(scrubs, blend=2).limb((6, 0, 49), (8.6, 0, 36), 4.6, 3.6).limb((8.6, 0, 36), (8, 0, 6), 3.6)
    lapels = kit.pair(white, blend=0.8).strand([(-6, 0, 57), (-3, 8, 57), (7, 7, 52), (12, 3.4, 36)], 1.9, 0.8)
    lapels.ball((10, 6.4, 45), (0.9, 3, 7), (0.5, -0.4, -0.3))
    tube = kit.pair(RUBBER).strand([(-8, 0, 58), (-4, 10, 58), (7, 10.5, 54), (11.6, 9, 42)], 0.45)
    tube.strand([(11.6, -9, 42), (12, -11, 38), (12, -10, 34)], 0.4, lone=True)
    kit.clay(STEEL).drum((11, 9, 40.5), (12.8, 9.3, 40.5), 2)
    body.wear(kit)
    head = face(she).put(_combed_back(she.hair))
    head.clay(hair(she.hair), blend=0.5).ball((-10, 0, 8.5), 4.4).ring((-9.4, 0, 8), 3.8, 1.4, (0, -0.9))
    body.crown(head)
    bag = Sculpt()
    bag.clay(LEATHER.tinted("7c4426"), blend=3).block((0, 0, -19), (15, 6.5, 8), rounding=3)
    bag.clay(BRASS).limb((-13, 0, -10.5), (13, 0, -10.5), 1.2)
    bag.clay(LEATHER).ring((0, 0, -7), 6, 1.1, (0, 0, headgear.UPRIGHT))
    for side in SIDES:
        bag.put(headgear.cross(enamel("f4f4f0"), 5), (0, side * 6.5, -19), (0, 0, headgear.UPRIGHT))
    _carry(body, bag)
    return body


def mechanic(pose: Pose) -> Body:
    """Model a heavy man in oily dungarees and a cap, with a toolbox."""
    he = Features("8c5c3c", "8c8882", "3c2414", "64382e", 1.1, 0.4, 1, lips=0.8, cheeks=0.9, age=0.8, stubble=0.5)
    body, kit = Body(pose), Sculpt()
    denim = Paint("2c8c88", gloss=0.05, mottle=0.16, mottle_colour="14201e", creases=0.8)
    body.shirt(fabric("e0d4b4"), 1.1, sleeves=0.05)
    body.trousers(denim, 1.08)
    body.boots(LEATHER.tinted("8a6238"))
    for arm in body.arms:
        body.sculpt.clay(skin(he.tone)).limb(arm.joint, arm.end, 5.2, 3.6)
    body.fists(skin(he.tone))
    bib = kit.pair(denim, blend=2).ball((1.5, 0, 12), (14.5, 17.6, 17)).block((10.6, 0, 33), (4, 9.5, 11), rounding=2)
    for across in (8, 9.3, 10.6):
        kit.pair(denim).strand(
            [(14, across - 1.5, 42), (11, across, 54), (-5, across, 60), (-16, 5, 42), (-13, 3, 20)], 1
        )
    bib.block((14.6, 0, 34), (0.8, 5, 4), blend=0.2)
    kit.pair(BRASS).ball((14.8, 7.6, 42), (0.8, 1.5, 1.5))
    kit.clay(STEEL).limb((15.4, 2, 36), (15.4, 3, 44), 0.6).ring((15.4, 3.2, 45), 1.2, 0.5, (0, headgear.UPRIGHT))
    kit.clay(fabric("c8402a"), blend=2).limb((-12, -11, 4), (-16, -14, -16), 2.6, 3.6)
    body.wear(kit)
    head = face(he).put(moustache(he.hair, 1.4, 0.75)).put(beard(he.hair, 1.2, 1.4))
    cap = head.pair(denim, blend=0.5).ball((-0.6, 0, 4.6), (10, 8.1, 7.6)).block((0, 0, -3), (14, 12, 6.6), carve=True)
    cap.ball((-0.6, 0, 12.1), 0.9).stain((8, 0, 8), (3.4, 4, 2.6), "f0e8d0")
    head.pair(fabric("e0d4b4")).ball((9.5, 0, 5), (7.4, 6.8, 0.6), (0, -0.16))
    body.crown(head)
    box = Sculpt()
    box.clay(enamel("c8362a")).block((0, 0, -15), (18, 7.5, 6.5), rounding=1).block((0, 0, -8), (18.5, 8, 1.6), (), 1)
    box.pair(STEEL).strand([(-8, 0, -7), (-8, 0, 0), (8, 0, 0), (8, 0, -7)], 1.1).block((0, 8, -10), (2, 0.6, 2.6))
    _carry(body, box)
    return body


def _combed_back(colour: Colour) -> Sculpt:
    """Model the hair on top of a head that wears no hat."""
    wig = Sculpt()
    wig.clay(hair(colour)).ball((-1.4, 0, 4.4), (9.2, 7.6, 6.8))
    for n, tilt in enumerate(np.linspace(-1.7, 1.7, 35)):
        y, z = math.sin(tilt), math.cos(tilt)
        path = [
            (4 + 3.2 * z, 5.8 * y, 2 + 4.4 * z),
            (4 * z, 8.4 * y, 3 + 9 * z),
            (-5, 8.4 * y, 3 + 9 * z),
            (-10, 2 * y, 7),
        ]
        wig.clay(hair(rgb(colour) * (0.85, 1.15, 1)[n % 3])).strand(path, 0.7, 0.5)
    return wig


def _carry(body: Body, luggage: Sculpt) -> None:
    """Hang luggage from the right hand. If the figure has fallen, drop it at its side."""
    if body.pose.armed:
        body.sculpt.put(luggage, body.arms[1].end)
    else:
        body.sculpt.put(luggage, (6, 34, 110), (0.2, 1.3, -1.4))
