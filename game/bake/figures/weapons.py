"""Models the weapons. Each has its origin at the grip, and points along +x."""

import math
from dataclasses import replace

import numpy as np

from game.bake.figures.paints import BLADE, BRASS, GUNMETAL, RUBBER, STEEL, WOOD, enamel, lamp
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt

BORE = 7  # the barrel's height above the grip
HAFT = WOOD.tinted("c8985c")


def _receiver(furniture: Paint) -> Sculpt:
    gun = Sculpt()
    gun.clay(GUNMETAL).block((8, 0, BORE - 1), (14, 2.4, 3.6)).block((-1, 0, 0), (2, 1.7, 5), (0, 0.3))
    gun.clay(furniture).block((-15, 0, 4), (11, 2.1, 4), (0, -0.12), 1.5).block(
        (30, 0, BORE - 1), (10, 2.8, 3), (), 1.6
    )
    return gun


def carbine(furniture: Paint = GUNMETAL) -> Sculpt:
    gun = _receiver(furniture)
    gun.clay(GUNMETAL).block((14, 0, -3), (3.2, 1.6, 8), (0, -0.25)).block((41, 0, BORE + 3), (0.8, 0.6, 3))
    steel = gun.clay(STEEL).drum((38, 0, BORE), (56, 0, BORE), 1.5).drum((52, 0, BORE), (58, 0, BORE), 2.1)
    for notch in range(-2, 38, 3):
        steel.block((notch, 0, BORE + 2.8), (1.1, 1.3, 0.7))
    return gun


def bayonet_carbine() -> Sculpt:
    gun = carbine()
    gun.clay(STEEL).ball((62, 0, BORE - 3), (13, 1.3, 2))
    gun.clay(RUBBER).drum((2, 0, BORE + 6), (14, 0, BORE + 6), 2.3)
    return gun


def shotgun() -> Sculpt:
    gun = _receiver(WOOD)
    gun.pair(STEEL).drum((18, 1.9, BORE + 2), (52, 1.9, BORE + 2), 2.1)
    gun.clay(BRASS).block((6, 0, BORE + 1), (6, 2.7, 2))
    return gun


def long_rifle() -> Sculpt:
    gun = _receiver(WOOD)
    gun.clay(STEEL).drum((38, 0, BORE), (84, 0, BORE), 1.4)
    black = gun.clay(GUNMETAL).drum((74, 0, BORE), (90, 0, BORE), 2.4).drum((0, 0, 13), (24, 0, 13), 2)
    black.drum((20, 0, 13), (28, 0, 13), 3).block((10, 0, 10), (5, 1, 2))
    gun.clay(lamp("ff5030", 0.6)).ball((28, 0, 13), (0.6, 2.3, 2.3))
    return gun


def flamer() -> Sculpt:
    gun = _receiver(RUBBER)
    shroud = gun.clay(BRASS).drum((36, 0, BORE), (56, 0, BORE), 4.4).drum((54, 0, BORE), (59, 0, BORE), 5.4)
    for vent in (41, 46, 51):
        shroud.drum((vent, -6, BORE), (vent, 6, BORE), 1.4, carve=True)
    shroud.stain((59, 0, BORE), 8, "1a1410", 0.8)
    gun.clay(enamel("c8321f")).limb((12, 0, -3), (22, 0, -3), 4.2)
    gun.clay(lamp("ffa030", 1.4)).limb((61, 0, BORE), (69, 0, BORE + 2), 2.6, 0.5)
    return gun


def heavy_gun() -> Sculpt:
    """Model a ring of barrels, fed by a brass belt."""
    gun = Sculpt()
    body = gun.clay(GUNMETAL).block((6, 0, BORE), (19, 6, 6.5), rounding=2).block((-1, 0, 0), (2, 1.7, 5), (0, 0.3))
    barrels, belt = gun.clay(STEEL), gun.clay(BRASS)
    for bearing in np.linspace(0, math.tau, 6, endpoint=False):
        y, z = 4.6 * math.cos(bearing), BORE + 4.6 * math.sin(bearing)
        barrels.drum((24, y, z), (66, y, z), 1.7)
    for along in (25, 42, 58):
        body.drum((along, 0, BORE), (along + 4, 0, BORE), 7)
    for link in range(8):
        y, z = 6 + link * 2.7, BORE + 5 - 0.3 * link**2
        belt.limb((7, y, z), (19, y, z), 1.4, 0.9)
    return gun


def fire_axe() -> Sculpt:
    """Model a fire axe. Its head lies flat, so that it shows from above."""
    axe = Sculpt()
    axe.clay(HAFT).limb((-12, 0, 0), (66, 0, 0), 2.3)
    axe.clay(enamel("d0301e")).block((60, 0, 0), (5, 5, 3.2)).limb((60, 4, 0), (58, 14, 0), 3, 0.6)
    blade = axe.clay(replace(BLADE, blood=0.3), blend=1)
    for flare in (-0.4, 0, 0.4):
        blade.block((60 + 14 * flare, -10 + 1.5 * abs(flare), 0), (4.2, 9, 1.5), (flare,))
    return axe


def sledgehammer() -> Sculpt:
    hammer = Sculpt()
    hammer.clay(HAFT).limb((-12, 0, 0), (68, 0, 0), 2.3)
    hammer.clay(GUNMETAL).block((60, 0, 0), (6.5, 9, 6), rounding=1.2)
    hammer.pair(replace(STEEL, blood=0.3)).block((60, 10, 0), (7.5, 4.5, 7), rounding=1.6)
    return hammer


def wrench() -> Sculpt:
    tool = Sculpt()
    steel = tool.clay(STEEL, blend=1).block((16, 0, 0), (20, 2.2, 1.4)).drum((39, 0, -1.6), (39, 0, 1.6), 7.5)
    steel.block((44, 0, 0), (6, 3.2, 4), carve=True)
    return tool


def cleaver() -> Sculpt:
    blade = Sculpt()
    blade.clay(WOOD).limb((-6, 0, 0), (14, 0, 0), 2)
    blade.clay(BLADE).block((32, 5, 0), (21, 9, 0.9)).drum((47, 0, -2), (47, 0, 2), 2, carve=True)
    return blade


def meat_hook() -> Sculpt:
    hook = Sculpt()
    hook.clay(BLADE).strand([(-4, 0, 0), (24, 0, 0), (38, -4, 0), (36, 16, 0), (22, 14, 0)], 2.4, 0.6)
    return hook
