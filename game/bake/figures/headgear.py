"""Models the squad's headgear. Seen from above, it is the main thing that tells one class from another."""

import math
import random

import numpy as np

from game.bake.figures.faces import living, veteran
from game.bake.figures.paints import BRASS, GUNMETAL, LEATHER, RUBBER, STEEL, VOID, enamel, fabric, lamp
from game.bake.renderer.maths import Colour, Vector, unit, vec
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt

UPRIGHT = math.pi / 2
MEDIC_GREEN = Paint("14a05c", gloss=0.3, chips=0.15)
LEAVES = ("7c9448", "4c6432", "9aa458", "64803c")


def helmet(paint: Paint, strap: bool = True) -> Sculpt:
    gear = Sculpt()
    shell = gear.pair(paint, blend=1.5).ball((-0.4, 0, 4), (11.4, 9.6, 9.4)).ball((-2.5, 0, -0.5), (10.4, 10.2, 5))
    shell.ball((4, 0, 3.3), (9.2, 8, 1.1)).block((12, 0, -4.6), (10, 14, 7), rounding=2.5, carve=True, blend=0.5)
    shell.block((0, 0, -9), (16, 14, 5.6), carve=True, blend=0.4)
    gear.pair(GUNMETAL).ball((0.5, 9.9, 2), 0.7).ball((-5, 9.2, 2), 0.7)
    if strap:
        gear.pair(LEATHER).strand([(1, 7.8, -1), (2.4, 7, -8), (6.6, 2.6, -12), (7.2, 0, -12)], 0.5)
    return gear


def _goggles(head: Sculpt, at: Vector, glass: Paint, frame: Paint, radius: float = 2.3) -> None:
    centre, ahead = vec(*at), vec(0.96, 0.28, 0)
    head.pair(frame).drum(centre - ahead * 2.5, centre, radius).ring(centre, radius - 0.1, 0.42, (0.28, UPRIGHT))
    lens = head.pair(glass).ball(centre, (0.55, radius - 0.3, radius - 0.3), (0.28,))
    lens.stain(centre + vec(0, 0, radius * 0.7), (3, radius * 1.3, radius * 0.95), "080604", 0.9)


def _filter(head: Sculpt, start: Vector, way: Vector, radius: float, paint: Paint) -> None:
    root, axis = vec(*start), unit(way)
    can = head.pair(paint).drum(root, root + axis * 3.6, radius)
    for step in (1.4, 3):
        can.drum(root + axis * step, root + axis * (step + 0.5), radius + 0.25)
    can.drum(root + axis * 3.2, root + axis * 5, radius * 0.7, carve=True)
    head.pair(VOID).drum(root + axis * 3, root + axis * 3.3, radius * 0.72)
    head.pair(GUNMETAL).drum(root + axis * 3, root + axis * 3.7, radius * 0.3)


def _scarf(head: Sculpt, colour: Colour) -> None:
    cloth = head.pair(fabric(colour), blend=1.2).ball((1.6, 0, -7), (8.6, 7.5, 5.4)).ball((2, 0, -4), (8, 7.6, 2.2))
    cloth.limb((9.8, 0, -3), (8.4, 0, -11), 1.4, 1.6, blend=3).ball((0.5, 0, -13), (8, 7.6, 4))
    for drop in (0, 2, 4.2, 6.5):
        cheek = (8, 7.4 - drop * 0.15, -2.8 - drop * 1.1)
        fold = [(-3, 7, -2.5 - drop * 0.6), cheek, (11 - drop * 0.2, 0, -2.6 - drop * 1.5)]
        cloth.strand(fold, 0.6, blend=0.25)


def cross(paint: Paint, arm: float) -> Sculpt:
    """Model a cross that lies flat, facing up."""
    badge = Sculpt()
    badge.clay(paint).block((0, 0, 0), (arm, arm / 3, 0.6)).block((0, 0, 0), (arm / 3, arm, 0.6))
    return badge


def sergeant() -> Sculpt:
    return veteran().put(_peaked_cap())


def _peaked_cap() -> Sculpt:
    head = Sculpt()
    head.pair(fabric("1d2230")).ball((0, 0, 5.4), (10.2, 8.3, 9)).block((0, 0, -3), (14, 12, 6.2), carve=True).block(
        (0, 0, 14), (14, 12, 6), carve=True
    )
    crown = head.pair(Paint("c42a26", gloss=0.08, mottle=0.1, creases=0.25), blend=2)
    crown.ball((0.8, 0, 10.4), (12.4, 10.8, 2.3), (0, -0.2)).ball((0.4, 0, 8.6), (9.6, 8, 2.4))
    head.pair(Paint("141416", gloss=0.8)).ball((8, 0, 3.5), (6.4, 7.4, 0.55), (0, 0.28))
    brass = head.pair(BRASS).strand([(3, 8.2, 4.6), (8.6, 6, 4.6), (10.6, 0, 4.6)], 0.36).ball((3, 8.2, 4.6), 0.75)
    for height in (7.2, 8.2, 9.2):
        brass.limb((8.6 + height * 0.28, 0, height + 0.9), (8.3 + height * 0.28, 2, height - 0.2), 0.34)
    return head


def rifleman() -> Sculpt:
    head = living("a87858", iris="6a5434").put(_striped_helmet())
    _scarf(head, "4a525c")
    return head


def _striped_helmet(strap: bool = True) -> Sculpt:
    head = helmet(enamel("8fa4bc"), strap)
    _goggles(head, (10.9, 3.2, 6.6), Paint("3c8ca4", gloss=1, mottle=0), RUBBER, 2.4)
    head.pair(RUBBER).strand([(9, 5.6, 6.6), (3, 10.6, 6), (-9, 9, 5), (-12, 0, 5)], 0.8)
    head.clay(enamel("e8e4d4")).ball((-0.4, 0, 4.2), (11.5, 9.7, 9.5)).block(
        (0, 8, 4), (14, 6.6, 12), carve=True
    ).block((0, -8, 4), (14, 6.6, 12), carve=True).block((0, 0, -3), (14, 14, 10), carve=True)
    return head


def medic() -> Sculpt:
    head = living("d2a486", iris="4c8468", whiskers="3c2818", stubble=0).put(_white_helmet()).put(_respirator())
    head.pair(RUBBER).limb((6, 5, -5), (-1, 7.6, -2.5), 0.5).limb((5, 4.8, -9), (-3, 5.8, -8), 0.5)
    return head


def _white_helmet(strap: bool = True) -> Sculpt:
    head = helmet(enamel("ece9dc"), strap)
    return head.put(cross(MEDIC_GREEN, 4.8), (-0.6, 0, 12.7)).put(cross(MEDIC_GREEN, 2.5), (9.9, 0, 7.4), (0, 1.1))


def _respirator() -> Sculpt:
    head = Sculpt()
    mask = head.pair(RUBBER.tinted("4c6a68"), blend=2.5).ball((6.2, 0, -7.2), (5.2, 5.2, 4.8))
    mask.limb((9.2, 0, -2.2), (10.4, 0, -6.5), 1.1, 2.2)
    _filter(head, (8, 3.6, -8), (0.7, 0.75, -0.3), 2.6, enamel("d8d6c8"))
    _filter(head, (9.4, 0, -7.4), (1, 0, -0.35), 1.6, GUNMETAL)
    return head


def engineer() -> Sculpt:
    head = living("b98462", whiskers="54301a", stubble=0).put(_hard_hat())
    _goggles(head, (9.6, 3.2, -0.1), lamp("3c8c64", 0.15), GUNMETAL, 2.1)
    head.pair(LEATHER).strand([(8, 5.4, 0), (4, 8, 0.4), (-4, 7.6, 1)], 0.7)
    _scarf(head, "33484e")
    head.pair(RUBBER).drum((-0.8, 7, -1.4), (-0.8, 10, -1.4), 3.3)
    return head


def _hard_hat() -> Sculpt:
    head = Sculpt()
    hat = head.pair(enamel("f0bc28"), blend=0.8).ball((0, 0, 4.6), (10.6, 9, 8.8))
    hat.block((0, 0, -4), (14, 12, 7.6), carve=True).ball((1.6, 0, 3.9), (13.6, 10.8, 0.7))
    hat.ball((0, 0, 5.6), (10.8, 1.5, 8.9), blend=0.4).block((0, 0, -4), (15, 12, 7.2), carve=True, blend=0.1)
    head.clay(GUNMETAL).drum((9, 0, 8), (12.4, 0, 8), 2.3)
    head.clay(lamp("ffe0a0", 0.7)).ball((12.3, 0, 8), (0.6, 1.8, 1.8))
    return head


def _fire_helmet() -> Sculpt:
    head = Sculpt()
    cap = head.pair(enamel("ec7a22"), blend=1).ball((-0.6, 0, 4), (11.2, 9.3, 9)).ball((-5, 0, -2), (9, 10, 6))
    cap.ball((-0.5, 0, 7), (11.8, 1.1, 8)).block((12, 0, -4), (11, 14, 7.4), rounding=3, carve=True, blend=0.4)
    cap.stain((10, 0, 4), (5, 9, 4), "1a120c", 0.8)
    return head


def pyro() -> Sculpt:
    head = _fire_helmet()
    mask = head.pair(RUBBER, blend=2).ball((0, 0, 1.4), (10, 8, 9.6)).ball((4.4, 0, -5.6), (6, 5.8, 6.2))
    mask.limb((8, 0, -2), (10.4, 0, -7.4), 1.4, 3).limb((-2.5, 0, -6), (-3.5, 0, -17), 6.4, 7.4)
    mask.limb((9.4, 0.8, 2), (7.6, 5.8, 3.4), 1, blend=0.6)
    _goggles(head, (9.4, 3.5, -0.2), lamp("ff8418", 0.7), GUNMETAL, 2.4)
    _filter(head, (11, 0, -7.6), (1, 0, -0.5), 2.7, STEEL)
    _filter(head, (6, 4.6, -7.6), (0.4, 0.9, -0.3), 2.3, GUNMETAL)
    hose = head.clay(RUBBER, blend=0.2)
    for share in np.linspace(0, 1, 13):
        hose.ring((10 - 3 * share**2, -7 * share**2, -10.5 - 13 * share), 1.3, 0.65, (0, 0, -0.7 * share))
    return head


def hood(paint: Paint) -> Sculpt:
    gear = Sculpt()
    cowl = gear.pair(paint, blend=3).ball((-0.5, 0, 2), (12.4, 10.4, 11.6)).ball((-1, 0, -9), (10.4, 10.6, 9))
    cowl.limb((2, 0, 10), (12, 0, 5.6), 3.4, 1.6).limb((-6, 0, 6), (-13, 0, -4), 5, 2)
    cowl.ball((8, 0, -4), (11, 7.4, 8.4), carve=True, blend=1).stain((0, 0, -4), (7, 8, 9), "060706")
    return gear


def sniper() -> Sculpt:
    head = living("b08a68", iris="8aa0a8").put(hood(fabric("62803e"))).put(_leaves())
    head.pieces[0].clay.stain((8, 0, 0), (5, 9, 2.2), "20261a", 0.6)
    _scarf(head, "38442c")
    return head


def _leaves() -> Sculpt:
    head, rng = Sculpt(), random.Random(3)
    for _ in range(70):
        bearing, rise = rng.uniform(0.7, math.tau - 0.7), rng.uniform(-0.6, 1.35)
        outward = vec(math.cos(bearing) * math.cos(rise), math.sin(bearing) * math.cos(rise), math.sin(rise))
        turn = (bearing + rng.uniform(-0.5, 0.5), 1.2 - rise * 0.8, rng.uniform(-0.5, 0.5))
        centre = outward * vec(12.8, 11, 12) + vec(-0.5, 0, 2)
        head.clay(fabric(rng.choice(LEAVES))).ball(centre, (rng.uniform(3, 5), 1.1, 0.45), turn)
    return head


def unmasked(kind: str) -> Sculpt:
    """Model a class's headgear as it is worn for a portrait: pushed back, with the mask down."""
    hat, neck = Sculpt(), Sculpt()
    match kind:
        case "sergeant":
            hat.put(_peaked_cap(), (0, 0, -0.7), (0, 0.04))
        case "rifleman":
            hat = _striped_helmet(strap=False)
        case "medic":
            hat = _white_helmet(strap=False)
            neck.put(_respirator(), (1.5, 0, -10.5), (0, 0.25), 0.85)
        case "engineer":
            hat = _hard_hat()
            _goggles(neck, (10.4, 3, -16), lamp("3c8c64", 0.15), GUNMETAL, 2.1)
        case "pyro":
            hat = _fire_helmet()
            _goggles(hat, (10.9, 3.4, 6.4), lamp("ff8418", 0.7), GUNMETAL, 2.3)
            _filter(neck, (7, 0, -16), (1, 0, -0.35), 2.9, STEEL)
        case "sniper":
            hat = hood(fabric("62803e")).put(_leaves())
            hat.pieces[0].clay.ball((9, 0, -7), (12, 9.6, 11.6), carve=True, blend=1)
    return neck.put(hat, (0, 0, 0.5), (0, -0.13))
