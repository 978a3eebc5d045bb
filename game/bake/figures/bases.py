"""Models the figures' bases.

Each side has its own outline as well as its own colour, so colour is never the only cue.
"""

import math
from enum import Enum

import numpy as np

from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt

RADIUS = 54  # in centimetres at the figure's scale, which is 0.47 inches on the board
TOP = 6
EARTH = Paint("2a2825", gloss=0, mottle=0.16, mottle_colour="4a453c", creases=0.7, crease_size=(6, 6, 6))


class BaseRim(Enum):
    """The style of a side's base. Each value is the rim's colour."""

    SQUAD = "2fb4e8"  # an unbroken double ring
    ZOMBIE = "e04434"  # a ring with eight ticks
    INFECTED = "e88424"  # a saw blade
    TURNED = "c4d648"  # a square
    BOSS = "b468e8"  # a wide, studded hexagon
    CIVILIAN = "f6f2e6"  # a broad, scalloped ring


def base(side: BaseRim) -> Sculpt:
    stand, paint = Sculpt(), Paint(side.value, gloss=0.15, mottle=0.02)
    rim, ground = stand.clay(paint), stand.clay(EARTH)
    floor, top = (0, 0, 0), (0, 0, TOP)
    match side:
        case BaseRim.SQUAD:
            rim.drum(floor, top, RADIUS)
            stand.clay(paint.tinted("e4f6ff")).ring(top, RADIUS - 9.5, 1.8)
        case BaseRim.ZOMBIE:
            rim.drum(floor, top, RADIUS)
            # The ticks are pale, because red looks as dark as asphalt to someone who is red-blind.
            for bearing in np.linspace(0, math.tau, 8, endpoint=False):
                tick = ((RADIUS - 5) * math.cos(bearing), (RADIUS - 5) * math.sin(bearing), TOP / 2 + 0.5)
                stand.clay(paint.tinted("f8b8a0")).block(tick, (5.6, 1.7, TOP / 2 + 1), (bearing,))
        case BaseRim.INFECTED:
            for bearing in np.linspace(0, math.pi / 2, 3, endpoint=False):
                rim.block((0, 0, TOP / 2), (40, 40, TOP / 2), (bearing + math.pi / 4,))
        case BaseRim.TURNED:
            rim.block((0, 0, TOP / 2), (48, 48, TOP / 2))
            ground.block((0, 0, TOP / 2 + 1), (40, 40, TOP / 2 + 0.5))
        case BaseRim.BOSS:
            for bearing in np.linspace(0, math.tau, 6, endpoint=False):
                rim.block((0, 0, TOP / 2), (33, 57, TOP / 2), (bearing,))
                stand.clay(paint.tinted("f6ecff")).ball((58 * math.cos(bearing), 58 * math.sin(bearing), TOP), 6)
        case BaseRim.CIVILIAN:
            for bearing in np.linspace(0, math.tau, 12, endpoint=False):
                x, y = (RADIUS - 11) * math.cos(bearing), (RADIUS - 11) * math.sin(bearing)
                rim.drum((x, y, 0), (x, y, TOP), 13)
    inner = RADIUS - {BaseRim.INFECTED: 16, BaseRim.CIVILIAN: 15, BaseRim.BOSS: 8}.get(side, 10.5)
    rim.drum((0, 0, -TOP), (0, 0, 2 * TOP), inner - 1, carve=True)
    ground.drum((0, 0, TOP - 2), (0, 0, TOP + 1), inner)
    return stand
