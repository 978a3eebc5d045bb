"""Models the squad's crashed dropship, which lies on its belly with its nose to the east."""

import numpy as np

from game.bake.renderer import Array, Model, NoiseKind, SurfacePoints, mix, smoothstep, solid_noise, speckle
from game.bake.terrain.paints import HAZARD, IRON, SOOT, STEEL, burnt, glazing, striped, worn
from game.bake.terrain.piece import QUARTER_TURN, PieceModel, PieceRecipe, Stance, block

HULL, TRIM, LIVERY = "76848c", "48545c", "3488b0"
FOOTPRINT = ("..###.....", "########..", "##########", "########..", "..###.....")


def plating(patch: SurfacePoints) -> Array:
    """Paint armour panels, with soot where the fire has been."""
    x, y = patch.world[:, 0] / 0.7, patch.world[:, 1] / 0.5
    x = x + np.floor(y) * 0.4
    seam = smoothstep(0.02, 0.006, np.minimum((0.5 - abs(x % 1 - 0.5)) * 0.7, (0.5 - abs(y % 1 - 0.5)) * 0.5))
    panels = patch.colour * ((0.9 + 0.2 * speckle(np.floor(x), np.floor(y))) * (1 - 0.4 * seam))[:, None]
    soot = solid_noise(NoiseKind.STAINS, patch.world * (0.4, 1, 1), 70, 2)
    return mix(worn(patch._replace(colour=panels)), SOOT, smoothstep(0.2, 1.6, soot) * 0.8)


def engine_pod(wrecked: bool) -> Model:
    engine, paint = Model(), burnt if wrecked else plating
    engine.rod((-0.9, 0, 0), (0.8, 0, 0), 0.44, HULL, capped=False, texture=paint, gloss=0.3)
    engine.ellipsoid((0.8, 0, 0), (0.45, 0.42, 0.42), TRIM, texture=paint, gloss=0.4)
    engine.rod((-1.3, 0, 0), (-0.9, 0, 0), 0.34, IRON, capped=False, texture=burnt)
    for x, colour in ((-0.85, IRON), (-0.55, IRON), (0.55, HAZARD)):
        engine.rod((x - 0.07, 0, 0), (x + 0.07, 0, 0), 0.47, colour, capped=False, texture=paint)
    return engine


def _tear(model: PieceModel, x: float, y: float, z: float) -> None:
    """Add a hole in the hull, with bare ribs and plates that are peeled back."""
    model.cylinder((x, y, z), (0.75, 0.48, 0.02), "0e0c0a")
    model.ellipsoid((x, y, z), (0.4, 0.22, 0.03), "b8480c", texture=burnt)
    for rib in range(-2, 3):
        model.box((x + rib * 0.26, y, z + 0.04), (0.025, 0.5 - abs(rib) * 0.06, 0.025), "5c544c", texture=burnt)
    for shard in range(14):
        way = shard * 0.45
        at = (x + 0.78 * np.cos(way), y + 0.5 * np.sin(way), z + 0.06)
        half = (model.between(0.08, 0.18), 0.14, 0.012)
        model.box(at, half, TRIM, (way, -model.between(0.2, 0.8)), texture=burnt, cuts=[(1, 1, 0, 0.8)])


def dropship(model: PieceModel) -> None:
    model.box((-0.3, 0, 0.7), (3.1, 1.4, 0.7), HULL, taper=(0.03, 0.17), bevel=0.12, texture=plating, gloss=0.25)
    nose = [(0.55, side, 0, 1.0) for side in (-1, 1)] + [(0.6, 0, 1, 0.55)]
    model.box((3.6, 0, 0.6), (1.35, 1.0, 0.62), HULL, cuts=nose, taper=(0, 0.1), texture=plating, gloss=0.25)
    model.ellipsoid((3.35, 0, 0.92), (0.95, 0.48, 0.42), "2c5468", (0, 0.22), texture=glazing, gloss=0.9)
    for x in (3.0, 3.6):
        model.ellipsoid((x, 0, 1.0 - (x - 3) * 0.22), (0.04, 0.48, 0.41), TRIM)
    model.box((0.9, 0, 1.45), (1.6, 0.34, 0.1), TRIM, taper=(0.05, 0.15), texture=plating)
    model.cylinder((1.6, 0, 1.6), (0.34, 0.34, 0.1), HULL, texture=plating)
    model.box((-4.0, 0, 0.75), (0.9, 1.15, 0.45), TRIM, taper=(0.05, 0.15), texture=plating)
    for vent in range(6):
        model.box((-0.4 + vent * 0.22, 0, 1.55), (0.05, 0.2, 0.012), "141618")
    for side in (-1, 1):
        model.rod((1.8, side * 0.1, 1.68), (2.7, side * 0.1 + 0.3, 1.62), 0.04, IRON, gloss=0.5)
        model.box((0.9, side * 0.68, 1.4), (1.55, 0.13, 0.012), LIVERY, texture=plating)
        model.box((2.55, side * 0.5, 1.4), (0.1, 0.4, 0.012), HAZARD, texture=striped("1c1c1c"))
        wing = [(1, side * 0.5, 0, 1.0)]
        model.box((-1.3, side * 1.6, 0.7), (1.5, 0.6, 0.08), HULL, (0, 0, -side * 0.2), cuts=wing, texture=plating)
        model.put(engine_pod(side > 0), (-1.55, side * 2.0, 0.5), (side * 0.03 + (side > 0) * 0.1,))
        fin = [(1, 0, 0.7, 0.8)]
        model.box((-4.1, side * 1.05, 1.45), (0.75, 0.05, 0.6), LIVERY, (0, 0, -side * 0.6), cuts=fin, texture=plating)
        model.rod((-5.0, side * 0.45, 0.75), (-4.6, side * 0.45, 0.75), 0.33, IRON, capped=False, texture=burnt)
    _tear(model, -2.2, -0.1, 1.41)
    model.box((1.5, 1.22, 0.62), (0.55, 0.08, 0.48), "0e0e10", (0, 0, 0.33))
    model.box((1.5, 1.65, 0.1), (0.52, 0.4, 0.025), STEEL, (0.06, 0, -0.2), texture=striped(TRIM, 0.2))
    model.move((0, -0.1, 0), 0.025)


def scrap(model: PieceModel) -> None:
    model.floor.blot(0, 0, 0.5, SOOT, 0.6, soft=0.5)
    for plate in range(6):
        at = (model.about(0.22), model.about(0.22), 0.1 + plate * 0.04)
        turn = (model.any_way(), model.about(0.6), model.about(0.4))
        colour = LIVERY if plate == 4 else HULL
        model.box(at, (0.36, 0.22, 0.02), colour, turn, texture=plating, cuts=[(1, model.about(1), 0, 0.7)])
    model.cylinder((0.15, 0.15, 0.2), (0.14, 0.14, 0.3), IRON, (model.any_way(), QUARTER_TURN), texture=burnt)


PIECES = [
    PieceRecipe("scrap", block("="), scrap, variants=3),
    PieceRecipe("dropship", FOOTPRINT, dropship, Stance.TALL),
]
