"""Models the parts that a dropship sheds as it crashes."""

from game.bake.renderer import Model, cloth, gory
from game.bake.terrain import dropship
from game.bake.terrain.dropship import HULL, LIVERY, TRIM, plating
from game.bake.terrain.paints import HAZARD, IRON, SOOT, STEEL, burnt, striped, worn
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block, both_ways
from game.bake.terrain.shapes import cord


def engine_pod(model: PieceModel) -> None:
    model.floor.blot(0, 0, 1.0, SOOT, 0.7, soft=0.5)
    pod = dropship.engine_pod(wrecked=False)
    pod.box((-0.1, 0, 0.4), (0.33, 0.17, 0.05), "0e0c0a")
    pod.box((-0.1, 0, 0.44), (0.27, 0.1, 0.02), (1.4, 0.45, 0.1), texture=burnt)
    for rib in range(4):
        pod.box((-0.34 + rib * 0.16, 0, 0.47), (0.018, 0.19, 0.015), IRON)
    pod.box((-0.1, -0.52, 0.1), (0.55, 0.22, 0.05), LIVERY, (0, 0, -0.3), cuts=[(1, -0.7, 0, 0.9)], texture=plating)
    for colour, x in (("b06428", -0.5), (IRON, -0.1), (HAZARD, 0.2)):
        cord(pod, [(x, 0.3, 0.3), (x + 0.1, 0.55, 0), (x + model.about(0.3), 0.66, -0.35)], 0.026, colour)
    model.put(pod, (0, 0, 0.5), (0.12, 0.08), 1.22)


def torn_wing(model: PieceModel) -> None:
    model.floor.blot(-0.6, 0, 0.8, SOOT, 0.6, soft=0.5)
    wing = Model()
    wing.box((0.15, 0, 0), (1.3, 0.85, 0.07), HULL, cuts=[(0.5, -1, 0, 0.8)], bevel=0.08, texture=plating)
    wing.box((1.0, 0.36, 0.02), (0.2, 0.48, 0.06), LIVERY, texture=plating)
    wing.box((-0.1, 0.72, 0.03), (0.8, 0.13, 0.06), HAZARD, texture=striped("1c1c1c"))
    for spar in range(6):
        y = -0.72 + spar * 0.28
        wing.rod((-1.0, y, 0), (-model.between(1.25, 1.5), y + model.about(0.1), 0.1), 0.035, STEEL, texture=burnt)
        wing.box((-1.05, y, 0.08), (0.2, 0.15, 0.015), TRIM, (model.about(0.6), model.between(0, 0.6)), texture=burnt)
    model.put(wing, (0, 0, 0.32), (-0.06, -0.1, -0.15))


def ship_seats(model: PieceModel) -> None:
    model.box((0, 0, 0.1), (0.46, 0.26, 0.04), TRIM, texture=burnt)
    for x in (-0.22, 0.22):
        paint = gory if model.variant and x > 0 else cloth
        model.box((x, 0.12, 0.26), (0.19, 0.2, 0.07), "3c7498", bevel=0.08, texture=paint)
        model.box((x, -0.15, 0.45), (0.19, 0.06, 0.26), "4884a8", (0, 0, 0.45), bevel=0.08, texture=paint)
        model.box((x, -0.27, 0.73), (0.11, 0.07, 0.06), "b8b4a4", bevel=0.06)
        for side in (-1, 1):
            cord(model, [(x + side * 0.1, -0.16, 0.66), (x, 0.12, 0.34)], 0.02, "d88428")
    model.move(yaw=(0.4, -0.7)[model.variant])


def cargo_pod(model: PieceModel) -> None:
    model.box((0, 0, 0.3), (0.42, 0.33, 0.3), model.pick("c06c28", HULL), bevel=0.1, texture=worn, gloss=0.3)
    model.box((0, 0, 0.6), (0.13, 0.18, 0.01), model.pick("d8d4c0", LIVERY), texture=worn)
    for x in (-0.26, 0.26):
        model.box((x, 0, 0.31), (0.04, 0.345, 0.31), IRON)
        model.box((x, 0.15, 0.62), (0.055, 0.05, 0.015), STEEL, gloss=0.6)
    model.move(yaw=model.about(0.6))


PIECES = [
    *both_ways(PieceRecipe("engine_pod", block("#", 3, 2), engine_pod, Stance.TALL)),
    PieceRecipe("torn_wing", block("=", 3, 2), torn_wing),
    PieceRecipe("ship_seats", block("="), ship_seats, variants=2),
    PieceRecipe("cargo_pod", block("="), cargo_pod, variants=2),
]
