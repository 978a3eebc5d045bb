"""Models the stores and lorries of a fuel depot."""

import math

import numpy as np

from game.bake.renderer import NoiseKind, grime, smoothstep
from game.bake.terrain.depot import warning_sign
from game.bake.terrain.paints import HAZARD, IRON, STEEL, weathered, worn
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block, both_ways
from game.bake.terrain.shapes import around, cord, hoop
from game.bake.terrain.vehicles import cab, wheels

ENAMEL, ORANGE = "b0b0a4", "c0702c"


def great_tank(model: PieceModel) -> None:
    model.cylinder((0, 0, 0.06), (2.48, 2.42, 0.06), "7c7c74", texture=weathered)
    model.cylinder((0, 0, 1.0), (2.3, 2.3, 0.9), ENAMEL, texture=worn, gloss=0.3)
    model.cylinder((0, 0, 1.25), (2.31, 2.31, 0.22), ORANGE, texture=worn)
    model.ellipsoid((0, 0, 1.9), (2.25, 2.25, 0.3), "a0a49c", texture=worn, gloss=0.25)
    for x, y, _ in around(12, 2.2):
        seam = [
            (x * share, y * share, 1.9 + 0.3 * math.sqrt(1 - (share * 0.977) ** 2)) for share in (0.2, 0.6, 0.85, 1)
        ]
        cord(model, seam, 0.018, "6c706c")
        model.rod((x, y, 1.9), (x, y, 2.25), 0.025, HAZARD)
    hoop(model, 2.25, 2.2, 0.028, HAZARD, 24)
    model.cylinder((0, 0, 2.24), (0.42, 0.42, 0.06), "6c7478", texture=worn)
    hoop(model, 2.38, 0.2, 0.03, "b83c2c", 10)
    model.box((0, 0, 2.36), (0.2, 0.025, 0.02), "b83c2c")
    model.box((0, 1.35, 2.22), (0.26, 0.95, 0.02), IRON, texture=grime)
    for tread in range(11):
        model.box((0, 0.5 + tread * 0.17, 2.25), (0.22, 0.04, 0.008), STEEL)
    for x in (-0.2, 0.2):
        model.rod((x, 2.42, 0.1), (x, 2.32, 2.25), 0.03, HAZARD)
    for rung in range(1, 7):
        model.rod((-0.2, 2.4, rung * 0.32), (0.2, 2.4, rung * 0.32), 0.02, HAZARD)
    cord(model, [(1.2, -0.7, 2.1), (1.2, -0.7, 2.3), (2.1, -1.15, 2.15), (2.1, -1.15, 0.1)], 0.09, "48645c")
    warning_sign(model, (-1.1, 0.4, 2.22), 0.3)


def tanker(model: PieceModel) -> None:
    cab(model, 1.95, ORANGE)
    wheels(model, (-2.2, -1.45, 0.7, 2.15), 0.76, 0.34)
    model.box((-0.6, 0, 0.45), (2.3, 0.66, 0.1), IRON, texture=grime)
    model.rod((-2.55, 0, 1.0), (1.0, 0, 1.0), 0.76, ENAMEL, capped=False, texture=worn, gloss=0.6)
    for x in (-2.55, 1.0):
        model.ellipsoid((x, 0, 1.0), (0.32, 0.76, 0.76), ENAMEL, texture=worn, gloss=0.6)
    for x in (-2.2, 0.65):
        model.rod((x - 0.16, 0, 1.0), (x + 0.16, 0, 1.0), 0.775, ORANGE, capped=False, texture=worn, gloss=0.4)
    model.box((-0.78, 0, 1.76), (1.25, 0.22, 0.025), "4c5458", texture=grime)
    for x in (-1.65, 0.1):
        model.cylinder((x, 0, 1.82), (0.19, 0.19, 0.04), STEEL, gloss=0.6)
        model.box((x, 0, 1.87), (0.14, 0.025, 0.015), "b83c2c")
    warning_sign(model, (-0.78, 0, 1.81), 0.19)
    model.move(yaw=model.about(0.03))


def fuel_spill(model: PieceModel) -> None:
    floor = model.floor
    floor.blot(0, 0, 0.72, "241c12", 0.45, soft=0.3, stretch=1.7)
    floor.blot(0, 0, 0.56, "20160a", 0.9, soft=0.04, stretch=1.8)
    film = floor.noise(NoiseKind.SMOOTH, 110) * 2 + np.hypot(floor.x / 1.8, floor.y) * 12
    sheen = np.dstack([0.25 + 0.11 * np.sin(film + shift) for shift in (0, 2.1, 4.2)])
    floor.coat(sheen, smoothstep(0.75, 0.9, floor.cover) * 0.25)


PIECES = [
    PieceRecipe("great_tank", (".###.", *block("#", 5, 3), ".###."), great_tank, Stance.TALL),
    *both_ways(PieceRecipe("tanker", block("#", 6, 2), tanker, Stance.TALL)),
    PieceRecipe("fuel_spill", block(".", 3, 2), fuel_spill, Stance.FLAT, 2),
]
