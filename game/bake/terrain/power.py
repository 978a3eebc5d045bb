"""Models a large generator, and the lights and wiring that go with it."""

import math
from itertools import pairwise

from game.bake.renderer import Model, grime, rusty
from game.bake.terrain.depot import warning_sign
from game.bake.terrain.paints import HAZARD, IRON, STEEL, TIMBER, burnt, striped, wood, worn
from game.bake.terrain.piece import QUARTER_TURN, PieceModel, PieceRecipe, Stance, block, both_ways

YELLOW, RUBBER = "b08c34", "1e1e20"


def _cable(model: Model, colour: str, *points: tuple[float, float, float]) -> None:
    for start, end in pairwise(points):
        model.rod(start, end, 0.035, colour, gloss=0.3)


def _engine(model: Model) -> None:
    model.box((-0.45, 0, 0.6), (0.78, 0.48, 0.42), "48645c", bevel=0.1, texture=worn, gloss=0.3)
    for head in range(5):
        x = -1.05 + head * 0.3
        for side in (-1, 1):
            model.box(
                (x, side * 0.27, 1.07),
                (0.125, 0.17, 0.07),
                "8c9490",
                (0, 0, -side * 0.3),
                bevel=0.06,
                texture=worn,
                gloss=0.5,
            )
            model.rod((x, side * 0.42, 0.95), (x, side * 0.6, 0.76), 0.055, "5c4c40", texture=rusty)
    for side in (-1, 1):
        model.rod((-1.08, side * 0.6, 0.76), (0.3, side * 0.6, 0.76), 0.085, "5c4c40", texture=rusty)
    model.rod((-1.15, 0, 1.1), (0.25, 0, 1.1), 0.045, "b07840", gloss=0.7)
    model.cylinder((0.32, -0.6, 1.1), (0.19, 0.19, 0.36), "7c7468", texture=rusty, gloss=0.4)
    model.cylinder((0.32, -0.6, 1.6), (0.11, 0.11, 0.2), "5c544c", texture=burnt)
    model.cylinder((0.32, -0.6, 1.8), (0.08, 0.08, 0.006), "0a0a0a")


def diesel_generator(model: PieceModel) -> None:
    model.box((0, 0, 0.08), (1.92, 0.9, 0.08), HAZARD, texture=striped("222222"))
    model.box((0, 0, 0.12), (1.8, 0.78, 0.08), "3c4244", texture=worn)
    _engine(model)
    model.box((-1.55, 0, 0.75), (0.24, 0.76, 0.58), YELLOW, bevel=0.07, texture=worn, gloss=0.3)
    for slat in range(-5, 6):
        model.box((-1.55, slat * 0.12, 1.33), (0.16, 0.035, 0.008), "1c1c1c")
    model.rod((0.33, 0, 0.66), (1.2, 0, 0.66), 0.48, "6c7478", capped=False, texture=worn, gloss=0.4)
    for fin in range(6):
        model.rod((0.45 + fin * 0.12, 0, 0.66), (0.49 + fin * 0.12, 0, 0.66), 0.52, IRON, capped=False)
    model.box((1.5, 0, 0.7), (0.29, 0.72, 0.52), YELLOW, bevel=0.07, texture=worn, gloss=0.3)
    model.box((1.5, 0.27, 1.22), (0.22, 0.37, 0.015), "242a2c")
    for y in (0.06, 0.3):
        model.cylinder((1.5, y, 1.24), (0.095, 0.095, 0.012), "d8d4c0", gloss=0.6)
        model.box((1.5, y, 1.255), (0.075, 0.012, 0.004), "111111", (model.any_way(),), bevel=0.004)
    for x, lamp in ((1.41, "48b050"), (1.59, "d89028")):
        model.ellipsoid((x, 0.52, 1.24), 0.055, lamp, gloss=0.7)
    warning_sign(model, (1.5, -0.4, 1.23), 0.14)
    _cable(model, RUBBER, (1.25, 0.6, 0.6), (1.05, 0.72, 0.26), (0.5, 0.74, 0.24), (0.2, 0.92, 0.18))


def floodlight(model: PieceModel) -> None:
    """Model a pair of lamps on a tripod, which is too slight to give cover."""
    for leg in range(3):
        way = QUARTER_TURN + leg * math.tau / 3
        foot = 0.4 * math.cos(way), 0.4 * math.sin(way), 0.03
        model.rod(foot, (0, 0, 0.6), 0.035, YELLOW, texture=worn)
        model.cylinder(foot, (0.06, 0.06, 0.025), RUBBER)
    model.rod((0, 0, 0.4), (0, 0, 1.5), 0.04, STEEL, gloss=0.5)
    model.rod((-0.3, 0, 1.45), (0.3, 0, 1.45), 0.03, IRON)
    lamp = Model()
    lamp.box((0, 0, 0), (0.2, 0.17, 0.08), YELLOW, texture=worn, gloss=0.3)
    lamp.box((0, 0, 0.08), (0.17, 0.14, 0.006), IRON)
    lamp.box((0, 0, 0.085), (0.15, 0.12, 0.008), (1.5, 1.5, 1.35), gloss=0.6)
    lamp.box((0, 0, 0.1), (0.008, 0.14, 0.006), IRON)
    for side in (-1, 1):
        model.put(lamp, (side * 0.23, 0.03, 1.6), (-side * 0.2, 0, -0.75))
    _cable(model, RUBBER, (0, 0.04, 0.7), (0.12, 0.15, 0.04), (0.3, 0.2, 0.035), (0.42, 0.38, 0.035))


def cable_drum(model: PieceModel) -> None:
    colour = model.pick("b06428", "34383c")
    for turn in range(-3, 4):
        x = turn * 0.075
        model.ellipsoid((x, 0, 0.43), (0.06, 0.33, 0.33), model.tint(colour, spread=0.1), texture=grime, gloss=0.4)
    for side in (-1, 1):
        model.rod((side * 0.27, 0, 0.43), (side * 0.36, 0, 0.43), 0.43, TIMBER, capped=False, texture=wood)
        model.rod((side * 0.3, 0, 0.43), (side * 0.375, 0, 0.43), 0.14, IRON, capped=False, texture=rusty)
        model.box((side * 0.31, 0.36, 0.05), (0.08, 0.08, 0.05), "64432a", texture=wood)
    _cable(model, colour, (0.1, 0.3, 0.42), (0.08, 0.42, 0.05), (-0.15, 0.48, 0.035))
    model.move(yaw=(0.6, -0.7)[model.variant], scale=0.95)


def fuse_box(model: PieceModel) -> None:
    model.box((0, 0, 0.05), (0.45, 0.38, 0.05), HAZARD, texture=striped("222222"))
    model.box((0, -0.1, 0.55), (0.36, 0.22, 0.45), "74847c", texture=worn, gloss=0.3)
    model.box((0, -0.12, 1.01), (0.39, 0.23, 0.025), "84908c", texture=worn, gloss=0.3)
    warning_sign(model, (0, -0.12, 1.04), 0.125)
    panel = Model()
    panel.box((0, 0, 0), (0.33, 0.22, 0.05), "242a2c")
    for row in (-0.1, 0.09):
        for slot in range(4):
            panel.box(
                (-0.24 + slot * 0.105, row, 0.06), (0.032, 0.065, 0.025), model.tint("d8d0b8", "d8d0b8", "b07840")
            )
    panel.rod((0.23, 0.08, 0.05), (0.23, -0.05, 0.2), 0.022, STEEL, gloss=0.6)
    panel.ellipsoid((0.23, -0.05, 0.22), 0.06, "48b050", gloss=0.6)
    model.put(panel, (0, 0.2, 0.62), (0, 0, -0.95))
    for x in (-0.2, 0, 0.2):
        _cable(model, RUBBER, (x, 0.2, 0.4), (x, 0.34, 0.14), (x + model.about(0.08), 0.42, 0.05))


PIECES = [
    *both_ways(PieceRecipe("diesel_generator", block("#", 4, 2), diesel_generator, Stance.TALL)),
    PieceRecipe("floodlight", block("."), floodlight, Stance.TALL),
    PieceRecipe("cable_drum", block("="), cable_drum, variants=2),
    PieceRecipe("fuse_box", block("="), fuse_box),
]
