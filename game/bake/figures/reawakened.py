"""Models the undead squad of the `paradise` ruleset, and the Orbrey that guards salvage."""

import math
import random
from dataclasses import replace

import numpy as np

from game.bake.figures import faces, headgear
from game.bake.figures.body import Body, Pose
from game.bake.figures.paints import BONE, GORE, LEATHER, STEEL, VOID, WEBBING, WOOD, carrion, enamel, fabric, lamp
from game.bake.figures.squad import cloak
from game.bake.renderer.maths import unit, vec
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt

HEAVE = Pose(((30, -40, 96), (22, 38, 112)), ((18, -22, 8), (-18, 24, 8)), (-6, 0, 84), (0, 0.22))
SLINK = Pose(((40, -20, 104), (30, 24, 96)), ((26, -10, 8), (-28, 12, 10)), (-10, 0, 82), (0.25, 0.4), (0, -0.05))
SNAP = Pose(((44, -30, 86), (44, 30, 92)), ((16, -22, 8), (-22, 22, 8)), (-16, 0, 70), (0, 0.6), (0, -0.1))
TEND = Pose(((36, -18, 112), (32, 22, 116)), lean=(0, 0.14), gaze=(0, 0, 0.12))
HOVER = Pose(TEND.hands, hips=(0, 0, 62), lean=())
AWAKE = "70e0ff"  # the light in their eyes


def _scarf(body: Body) -> None:
    """Add a scarf in the squad's blue, which no enemy wears."""
    scarf = Sculpt()
    cloth = scarf.clay(fabric("2c9cd4"), blend=1.5).ring((0.5, 0, 54), 8.4, 3.4, (0, 0.3))
    cloth.strand([(-8, 3, 56), (-19, 8, 54), (-27, 15, 42)], 3.6, 1.6)
    body.wear(scarf)


def brute(pose: Pose, look: Sculpt | None = None) -> Body:
    """Model the Brute, with huge shoulders, a docker's orange vest and a hammer made from a kerbstone."""
    body, flesh = Body(pose), carrion("708878", blood=0.12)
    body.flesh(flesh, 1.75)
    body.trousers(fabric("44506c", holes=0.15), 1.25)
    body.boots(girth=1.3)
    bulk = Sculpt()
    bulk.pair(flesh, blend=4).ball((-2, 21, 49), (11, 11, 10)).ball((-7, 0, 52), (11, 15, 9))
    vest = bulk.pair(fabric("e87420", holes=0.12), blend=4).ball((0, 0, 34), (21, 25, 21))
    vest.ball((2, 0, 13), (18, 20, 17))
    vest.ball((20, 0, 44), (10, 7, 30), carve=True, blend=1).stain((0, 13, 40), (30, 2.6, 40), "e4e8d8")
    body.wear(bulk)
    for arm in body.arms:
        body.sculpt.clay(flesh, blend=3).limb(arm.joint, arm.end, 8.5, 6.5).ball(arm.end, 8.5)
        body.sculpt.clay(STEEL).drum(arm.along(0.5), arm.along(0.72), 9)
    _scarf(body)
    head = faces.dead(flesh, AWAKE, gape=0.4)
    head.pair(flesh, blend=2).limb((8.4, 0, 2.2), (6.4, 4.6, 2.6), 1.5).block((4.4, 0, -10.4), (4.6, 5.4, 2.2), (), 2)
    head.pair(BONE).limb((8.2, 2.8, -9), (9.4, 3.4, -5), 0.8, 0.25)
    body.crown(head.put(look or Sculpt()))
    sledge = Sculpt()
    sledge.clay(WOOD).limb((-16, 0, 0), (58, 0, 0), 2.4)
    sledge.clay(Paint("7c786c", mottle=0.16, chips=0.3)).block((60, 0, 0), (9, 16, 9), rounding=1.6)
    body.hold(sledge, (0.2, -0.95))
    return body


def lurker(pose: Pose, look: Sculpt | None = None) -> Body:
    """Model the Lurker, a very thin figure with a violet hood and a long knife."""
    body, flesh, cloth = Body(pose), carrion("98a8a0", blood=0.05), fabric("585490", holes=0.12)
    body.flesh(flesh, 0.8)
    body.shirt(fabric("3c3c50"), 0.78, 0.4)
    body.trousers(fabric("3c3c50"), 0.7)
    body.boots(girth=0.8)
    body.claws(flesh, talon=3, hands=(0,))
    body.wear(cloak(cloth, 62, 15, 4))
    _scarf(body)
    head = faces.dead(flesh, AWAKE, gape=0.3).put(headgear.hood(replace(cloth, holes=0)), scale=1.04)
    head.clay(replace(cloth, holes=0)).strand([(-6, 0, 8), (-18, 0, 10), (-27, 0, -2)], 5, 0.8)
    body.crown(head.put(look or Sculpt()))
    knife = Sculpt()
    knife.clay(flesh).ball((0, 0, 0), 4)
    knife.clay(LEATHER).block((5, 0, 0), (1.2, 6, 1.6))
    knife.clay(replace(STEEL, blood=0.3)).limb((6, 0, 0), (38, -3, 0), 2.8, 0.3)
    body.hold(knife, (-0.2, -0.1))
    return body


def gnawer(pose: Pose, look: Sculpt | None = None) -> Body:
    """Model the Gnawer, with a red crest, a steel jaw and a torn straitjacket."""
    body, flesh, rng = Body(pose), carrion("94a074", blood=0.15), random.Random(3)
    body.flesh(flesh, 1.05)
    body.shirt(fabric("b8a874", blood=0.25, holes=0.12), 1.0, 0.3)
    body.trousers(fabric("5c4838", holes=0.35), 0.95)
    body.bare_legs(flesh)
    body.claws(flesh, talon=5)
    straps = Sculpt()
    for height in (18, 30, 42):
        straps.pair(LEATHER).ring((0, 3.6, height), 12.6, 1.5)
    body.wear(straps)
    _scarf(body)
    head = faces.dead(flesh, AWAKE, gape=4.4, fangs=2.2, seed=5)
    jaw = head.pair(STEEL, blend=0.3).strand([(0, 7.2, -4), (2, 7, -13), (8.6, 4.4, -15), (10, 0, -15)], 1.3)
    for bearing in np.linspace(0.2, 1.5, 4):
        x, y = 3.6 + 6.2 * math.cos(bearing), 6.2 * math.sin(bearing)
        jaw.limb((x, y, -14), (x + 0.6, y, -9.4), 1, 0.15)
    for rise in np.linspace(0.9, 3.1, 16):
        way = vec(math.cos(rise), rng.uniform(-0.16, 0.16), math.sin(rise))
        head.clay(fabric("d83424")).limb(way * 8 + vec(0, 0, 2), way * rng.uniform(16, 20) + vec(0, 0, 2), 2.2, 0.4)
    body.crown(head.put(look or Sculpt()))
    return body


def mender(pose: Pose, look: Sculpt | None = None) -> Body:
    """Model the Mender, sewn from several people, in a surgeon's green and with a large spool and needle."""
    body, flesh, gown = Body(pose), carrion("ac9884", blood=0.05), fabric("44907c", blood=0.15)
    body.flesh(flesh)
    body.shirt(gown, 1.04, 0.15)
    body.trousers(gown)
    body.boots()
    body.fists(carrion("8ca4b4"))
    kit = Sculpt()
    kit.clay(fabric("e4e0d0", blood=0.35)).ball((12, 0, 6), (3, 14, 42))
    kit.pair(WOOD).drum((-23, 14, 44), (-23, 17, 44), 15)
    for across in np.linspace(1.5, 12.5, 5):
        kit.pair(enamel("e8e0cc")).ring((-23, across, 44), 9.5, 2.2, (0, 0, math.pi / 2))
    kit.pair(WEBBING).strand([(13, 9, 30), (13, 11, 50), (0, 12, 58), (-14, 11, 52)], 1.3)
    body.wear(kit)
    _scarf(body)
    head = faces.dead(flesh, AWAKE, gape=0.3, seed=2)
    head.pieces[0].clay.stain((4, 6.4, 0), (12, 6, 14), "6c8ca0", 0.7, lone=True)
    head.clay(gown).ball((-1.4, 0, 7.4), (9.8, 8.2, 5))
    head.put(headgear.cross(enamel("f0ece0"), 4.4), (-1, 0, 12.2))
    for y in np.linspace(-4.4, 4.4, 7):
        x = 9.2 - 0.11 * y * y
        head.clay(VOID).limb((x, y - 0.2, 2.6), (x - 0.2, y + 0.2, 4.2), 0.2)
    body.crown(head.put(look or Sculpt()))
    needle = Sculpt()
    needle.clay(STEEL).limb((-10, 0, 0), (44, 0, 0), 1.9, 0.3).ring((-13, 0, 0), 3.4, 1)
    body.hold(needle, (-0.1, -0.35))
    return body


def orbrey(pose: Pose) -> Body:
    """Model the Orbrey, one large eye in a bladder of gas, with a ring of bone and trailing feelers."""
    body, orb, rng = Body(pose), Sculpt(), random.Random(4)
    hide = replace(carrion("845874", blood=0.22, bruise="2c1434"), gloss=0.55)
    bladder = orb.pair(hide, blend=4).ball((0, 0, 0), (30, 27, 36)).ball((-14, 12, 16), 14)
    bladder.ball((27, 0, 8), (14, 17, 14), carve=True, blend=2).ring((22, 0, 8), 16, 2.6, (0, 1.3))
    eye = orb.clay(Paint("f0e8d0", gloss=0.9, mottle=0.06, mottle_colour="a02020")).ball((13, 0, 7), (16, 16, 17))
    eye.stain((28, 0, 11), 11.5, "3c1c08").stain((28, 0, 11), 9.5, "ffb020").stain((28, 0, 11), (9, 2.6, 9), "050505")
    for bearing in np.linspace(0.9, math.tau - 0.9, 9):
        way = vec(math.cos(bearing), math.sin(bearing), 0)
        orb.clay(BONE).strand([way * 25, way * 40 + vec(0, 0, 4), way * 45 + vec(0, 0, 20)], 3.6, 0.5)
        orb.clay(lamp("ffc860", 0.9)).ball(unit(way + vec(0, 0, 1.1)) * vec(30, 28, 36), 2.6)
    for bearing in np.linspace(0, math.tau, 9, endpoint=False):
        way, sway = vec(math.cos(bearing), math.sin(bearing), 0), rng.uniform(-10, 10)
        path = [way * 13 - vec(0, 0, 26), way * 26 - vec(0, 0, 50), way * 12 + vec(sway, 0, -72)]
        orb.clay(replace(GORE, colour="a04870")).strand([*path, way * 24 + vec(0, sway, -84)], 4, 0.7)
    body.sculpt.put(orb, body.eye_level)
    return body
