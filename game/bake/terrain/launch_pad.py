"""Models a ship that stands ready to leave, with its nose to the east, and the gear that serves it."""

import math

import numpy as np

from game.bake.renderer import Array, Model, SurfacePoints, grime, smoothstep, speckle
from game.bake.terrain.paints import HAZARD, IRON, STEEL, burnt, striped, worn
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block, both_ways
from game.bake.terrain.shapes import cord

HULL, TRIM, ORANGE, CANOPY = "b0b4b0", "48545c", "d0702c", "205068"
WING = (".####.......",) * 2
FOOTPRINT = (*WING, "###########.", "############", "###########.", *WING)


def panelled(patch: SurfacePoints) -> Array:
    y = patch.world[:, 1] / 0.6
    x = patch.world[:, 0] / 0.9 + np.floor(y) * 0.5
    seam = smoothstep(0.018, 0.005, np.minimum((0.5 - abs(x % 1 - 0.5)) * 0.9, (0.5 - abs(y % 1 - 0.5)) * 0.6))
    tone = (0.94 + 0.12 * speckle(np.floor(x), np.floor(y))) * (1 - 0.35 * seam)
    return grime(patch._replace(colour=patch.colour * tone[:, None]))


def _engine() -> Model:
    engine = Model()
    engine.rod((-1.3, 0, 0), (1.3, 0, 0), 0.56, HULL, capped=False, texture=panelled, gloss=0.4)
    engine.ellipsoid((1.3, 0, 0), (0.6, 0.54, 0.54), TRIM, gloss=0.5)
    engine.rod((-1.8, 0, 0), (-1.3, 0, 0), 0.45, IRON, capped=False, texture=burnt)
    engine.ellipsoid((-1.8, 0, 0), (0.22, 0.36, 0.36), (0.6, 1.3, 1.9))
    for x, width, colour in ((-1.25, 0.07, IRON), (-0.95, 0.05, IRON), (0.85, 0.22, ORANGE)):
        engine.rod((x - width, 0, 0), (x + width, 0, 0), 0.585, colour, capped=False, texture=grime)
    return engine


def _ramp(model: Model) -> None:
    model.box((1, 1.42, 0.95), (0.88, 0.12, 0.6), HAZARD, texture=striped("1c1c1c"))
    model.box((1, 1.45, 0.9), (0.72, 0.1, 0.52), (1.9, 1.5, 0.8))
    ramp = Model()
    ramp.box((0, 0, 0), (0.8, 0.8, 0.025), STEEL, texture=grime, gloss=0.4)
    for tread in range(-4, 5):
        ramp.box((0, tread * 0.17, 0.03), (0.68, 0.02, 0.008), IRON)
    for side in (-1, 1):
        ramp.box((side * 0.8, 0, 0.03), (0.07, 0.8, 0.04), HAZARD, texture=striped("1c1c1c"))
    model.put(ramp, (1, 2.3, 0.22), (0, 0, -0.24))


def last_ship(model: PieceModel) -> None:
    model.box((-1.0, 0, 0.9), (4.5, 1.45, 0.55), HULL, taper=(0.01, 0.05), bevel=0.2, texture=panelled, gloss=0.3)
    model.box((-1.0, 0, 1.7), (4.4, 1.3, 0.27), HULL, taper=(0.02, 0.2), bevel=0.2, texture=panelled, gloss=0.3)
    model.ellipsoid((3.2, 0, 1.05), (2.7, 1.42, 0.88), HULL, texture=panelled, gloss=0.4)
    model.ellipsoid((5.1, 0, 1.05), (0.86, 0.7, 0.46), TRIM, gloss=0.5)
    model.ellipsoid((4.05, 0, 1.62), (0.85, 0.7, 0.42), CANOPY, (0, 0.2), gloss=0.9)
    model.ellipsoid((4.05, 0, 1.63), (0.87, 0.04, 0.43), TRIM, (0, 0.2))
    model.ellipsoid((3.9, 0, 1.65), (0.04, 0.71, 0.43), TRIM)
    model.box((-1.6, 0, 2.0), (2.6, 0.34, 0.1), TRIM, taper=(0.02, 0.15), texture=panelled)
    for vent in range(9):
        model.box((-2.2 + vent * 0.3, 0, 2.1), (0.06, 0.18, 0.012), "141618")
    model.cylinder((2.0, 0, 1.99), (0.45, 0.45, 0.04), ORANGE, texture=grime)
    model.cylinder((2.0, 0, 2.03), (0.32, 0.32, 0.04), HULL, texture=grime, gloss=0.4)
    for side in (-1, 1):
        model.box((-1.2, side * 0.58, 1.97), (3.8, 0.12, 0.012), ORANGE, texture=panelled)
        sweep = [(1, side * 0.4, 0, 0.75)]
        model.box((-2.8, side * 2.3, 0.85), (2.1, 1.1, 0.09), HULL, cuts=sweep, bevel=0.1, texture=panelled)
        model.box((-4.7, side * 2.0, 0.88), (0.22, 0.6, 0.08), ORANGE, texture=panelled)
        model.put(_engine(), (-3.0, side * 2.8, 0.95))
        model.ellipsoid((-3.0, side * 2.8, 1.54), 0.09, (0.2, 1.5, 0.4) if side > 0 else (1.6, 0.2, 0.15))
        fin = [(1, 0, 0.7, 0.7)]
        model.box((-4.6, side * 1.0, 2.3), (0.95, 0.06, 0.7), ORANGE, (0, 0, -side * 0.55), cuts=fin, texture=panelled)
        model.rod((-5.9, side * 0.62, 1.0), (-5.4, side * 0.62, 1.0), 0.48, IRON, capped=False, texture=burnt)
        for x, y in ((-3.0, 2.8), (3.2, 1.1)):
            model.rod((x, side * y, 0.6), (x, side * y, 0.05), 0.12, STEEL)
            model.box((x, side * y, 0.05), (0.4, 0.3, 0.05), IRON)
        for port in range(9):
            model.ellipsoid((-4.2 + port * 0.85, side * 1.06, 1.7), (0.16, 0.1, 0.12), CANOPY, gloss=0.9)
    _ramp(model)


def fuel_hose(model: PieceModel) -> None:
    along = [step / 8 - 1.5 for step in range(25)]
    cord(model, [(x, 0.2 * math.sin(x * math.tau / 3), 0.08) for x in along], 0.08, "c89428")
    model.rod((-0.14, -0.058, 0.09), (0.14, 0.058, 0.09), 0.11, STEEL, capped=False, gloss=0.6)
    model.box((0, 0, 0.21), (0.03, 0.12, 0.015), "b83c2c")


def control_desk(model: PieceModel) -> None:
    model.box((0, 0, 0.26), (0.9, 0.36, 0.26), "6c7880", bevel=0.06, texture=worn)
    panel = Model()
    panel.box((0, 0, 0), (0.92, 0.38, 0.04), "343c44", texture=grime)
    for x, glow in ((-0.58, (0.2, 0.9, 0.5)), (0, (0.25, 0.7, 1.1))):
        panel.box((x, -0.13, 0.04), (0.25, 0.18, 0.012), glow)
        for line in range(3):
            panel.box((x, -0.23 + line * 0.1, 0.055), (model.between(0.08, 0.2), 0.014, 0.003), "143028")
    for key in range(16):
        at = (-0.78 + key % 8 * 0.14, 0.16 + key // 8 * 0.12, 0.05)
        panel.box(at, (0.04, 0.035, 0.015), model.tint("d8d4c0", "d8d4c0", "e09428", "48b050"))
    panel.box((0.6, 0, 0.04), (0.23, 0.28, 0.012), HAZARD, texture=striped("1c1c1c", 0.2))
    panel.ellipsoid((0.6, 0, 0.07), (0.12, 0.12, 0.08), (1.3, 0.15, 0.1), gloss=0.7)
    model.put(panel, (0, 0, 0.64), (0, 0, -0.3))


PIECES = [
    PieceRecipe("last_ship", FOOTPRINT, last_ship, Stance.TALL),
    *both_ways(PieceRecipe("fuel_hose", block(".", 3), fuel_hose, Stance.FLAT, joins=True)),
    PieceRecipe("control_desk", block("=", 2), control_desk),
]
