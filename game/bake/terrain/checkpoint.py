"""Models an army road block."""

import math

from game.bake.renderer import Array, NoiseKind, SurfacePoints, grime, mix, smoothstep, solid_noise
from game.bake.terrain.paints import DARK_TIMBER, GLASS, HAZARD, IRON, STEEL, TIMBER, glazing, striped, worn
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block, both_ways
from game.bake.terrain.shapes import cord
from game.bake.terrain.vehicles import wheels

OLIVE, RED, WHITE = "66704c", "b8382c", "d8d4c4"


def camouflage(patch: SurfacePoints) -> Array:
    blotches = solid_noise(NoiseKind.SMOOTH, patch.world, 260, 5)
    sandy = mix(patch.colour, "948860", smoothstep(0.5, 0.6, blotches))
    return grime(patch._replace(colour=mix(sandy, "3c4430", smoothstep(-0.5, -0.6, blotches))))


def boom(model: PieceModel) -> None:
    model.box((-1.5, 0, 0.06), (0.42, 0.38, 0.06), HAZARD, texture=striped("222222"))
    model.box((-1.45, 0, 0.4), (0.2, 0.24, 0.36), HAZARD, texture=worn, gloss=0.3)
    model.ellipsoid((-1.45, 0, 0.82), 0.09, (1.3, 0.5, 0.1), gloss=0.7)
    model.box((-1.82, 0, 0.62), (0.14, 0.16, 0.13), IRON, texture=worn)
    for band in range(8):
        model.box((-1.05 + band * 0.4, 0, 0.62), (0.2, 0.085, 0.07), WHITE if band % 2 else RED, texture=grime)
    model.box((1.78, 0, 0.27), (0.07, 0.3, 0.27), IRON, taper=(0, 0.25), texture=worn)
    model.cylinder((0.35, 0.03, 0.74), (0.27, 0.27, 0.015), RED, texture=grime)
    model.box((0.35, 0.03, 0.76), (0.19, 0.05, 0.006), WHITE)


def sentry_box(model: PieceModel) -> None:
    model.box((0, 0, 0.7), (0.4, 0.36, 0.7), WHITE, texture=striped(RED, 0.55))
    model.box((0, 0.36, 0.55), (0.2, 0.012, 0.5), "101414")
    model.box((0, -0.04, 1.54), (0.48, 0.42, 0.14), OLIVE, taper=(0.42, 0.42), texture=worn)
    model.ellipsoid((0, -0.04, 1.72), 0.08, (1.3, 0.6, 0.15), gloss=0.7)


def armoured_car(model: PieceModel) -> None:
    wheels(model, (-1.25, -0.35, 1.15), 0.82, 0.39)
    model.box((0, 0, 0.55), (1.88, 0.76, 0.22), OLIVE, texture=camouflage)
    model.box(
        (-0.1, 0, 0.98), (1.75, 0.8, 0.22), OLIVE, taper=(0.06, 0.13), cuts=[(1, 0, 0.25, 0.85)], texture=camouflage
    )
    for side in (-1, 1):
        model.box((1.0, side * 0.28, 1.19), (0.08, 0.2, 0.03), GLASS, (0, 0.4), texture=glazing)
        model.box((1.78, side * 0.55, 0.8), (0.06, 0.1, 0.05), "f0e8c0")
        model.box((-1.78, side * 0.4, 0.95), (0.1, 0.18, 0.2), "8c7c50", texture=worn)
    for slat in range(5):
        model.box((-1.48 + slat * 0.13, 0, 1.2), (0.035, 0.42, 0.012), "1c201c")
    model.cylinder((-0.05, 0, 1.23), (0.58, 0.58, 0.04), IRON)
    model.box((-0.05, 0, 1.42), (0.55, 0.5, 0.17), "78805c", (-0.2,), taper=(0.13, 0.15), bevel=0.07, texture=worn)
    model.cylinder((-0.15, 0.05, 1.6), (0.2, 0.2, 0.015), "101210")
    model.cylinder((-0.42, 0.1, 1.72), (0.2, 0.2, 0.02), OLIVE, (0, 0.9), texture=worn)
    model.rod((0.35, -0.08, 1.45), (1.7, -0.35, 1.55), 0.06, IRON, gloss=0.5)
    model.rod((1.55, -0.32, 1.54), (1.78, -0.37, 1.555), 0.09, IRON, capped=False)
    model.move(yaw=model.about(0.05))


def razor_wire(model: PieceModel) -> None:
    for x in (-0.85, 0.85):
        for side in (-1, 1):
            model.rod((x - side * 0.06, side * 0.38, 0), (x + side * 0.06, -side * 0.26, 0.65), 0.035, DARK_TIMBER)
    ways = [step * math.tau / 10 for step in range(81)]
    coil = [
        (
            -0.95 + way * 0.038 + 0.15 * math.sin(way),
            0.31 * math.cos(way) + model.about(0.02),
            0.33 + 0.28 * math.sin(way),
        )
        for way in ways
    ]
    cord(model, coil, 0.014, "b8bcc0")
    for point in coil[::2]:
        model.box(point, (0.045, 0.01, 0.008), "d8dce0", (model.any_way(),), bevel=0.004)


def army_tent(model: PieceModel) -> None:
    slopes = [(0, side, 0.4, 0.72) for side in (-1, 1)]
    model.box((0, 0, 0.75), (1.3, 0.84, 0.75), OLIVE, cuts=slopes, taper=(0.06, 0), texture=camouflage)
    for side in (-1, 1):
        model.box((0, side * 0.42, 1.25), (1.32, 0.52, 0.02), OLIVE, (0, 0, -side * 0.62), texture=camouflage)
        for x in (-1.28, -0.43, 0.43, 1.28):
            cord(model, [(x, 0, 1.58), (x, side * 0.85, 0.97), (x * 1.1, side * 0.98, 0)], 0.016, "b0a47c")
    model.rod((-1.4, 0, 1.58), (1.4, 0, 1.58), 0.035, TIMBER)
    model.box((0, 0.85, 0.42), (0.28, 0.012, 0.42), "101410", taper=(0.2, 0))
    model.cylinder((0.85, -0.4, 1.5), (0.07, 0.07, 0.3), STEEL, texture=worn)


PIECES = [
    *both_ways(PieceRecipe("boom", block("=", 4), boom)),
    PieceRecipe("sentry_box", block("#"), sentry_box, Stance.TALL),
    *both_ways(PieceRecipe("armoured_car", block("#", 4, 2), armoured_car, Stance.TALL)),
    *both_ways(PieceRecipe("razor_wire", block(":", 2), razor_wire)),
    PieceRecipe("army_tent", block("#", 3, 2), army_tent, Stance.TALL),
]
