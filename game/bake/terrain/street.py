"""Models street furniture, parks and churchyards."""

import math

from game.bake.renderer import grime
from game.bake.terrain.paints import IRON, weathered, wood, worn
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block, both_ways

LEAVES = ("5c6c34", "74803e", "48582c", "8c8444")
BRONZE = "5c8474"


def lamp(model: PieceModel) -> None:
    """Model a street lamp. The post is at the side of its cell, so that the lantern shows over the middle."""
    model.cylinder((-0.35, 0.1, 0.15), (0.12, 0.12, 0.15), IRON)
    model.rod((-0.35, 0.1, 0), (-0.35, 0.1, 2.2), 0.05, "3c4648", gloss=0.4)
    model.rod((-0.35, 0.1, 2.2), (0.05, 0.1, 2.3), 0.04, "3c4648")
    model.ellipsoid((0.18, 0.14, 2.23), (0.2, 0.12, 0.07), (1.5, 1.4, 1.0))
    model.ellipsoid((0.18, 0.1, 2.3), (0.26, 0.14, 0.08), "667074", gloss=0.5)


def hydrant(model: PieceModel) -> None:
    model.cylinder((0, 0, 0.02), (0.15, 0.15, 0.02), IRON)
    model.rod((0, 0, 0.1), (0, 0, 0.36), 0.095, "b8983c", texture=worn)
    model.rod((-0.13, 0, 0.28), (0.13, 0, 0.28), 0.045, "94782c")


def cone(model: PieceModel) -> None:
    model.box((0, 0, 0.015), (0.15, 0.15, 0.015), "8c4820", (model.any_way(),))
    for ring in range(6):
        radius = 0.11 - ring * 0.016
        model.cylinder((0, 0, 0.06 + ring * 0.06), (radius, radius, 0.03), "d8d4c4" if ring == 3 else "d0702c")
    model.move((model.about(0.25), model.about(0.25), 0))


def bench(model: PieceModel) -> None:
    for y, z in ((0.18, 0.3), (0.04, 0.3), (-0.1, 0.3), (-0.22, 0.46), (-0.27, 0.62)):
        model.box((0, y, z), (0.85, 0.055, 0.025), model.tint("7c6444"), texture=wood)
    for x in (-0.7, 0.7):
        model.box((x, 0, 0.2), (0.035, 0.28, 0.2), IRON)


def dumpster(model: PieceModel) -> None:
    colour = model.pick("40644c", "3c5a70")
    model.box((0, 0, 0.38), (0.85, 0.4, 0.33), colour, texture=worn)
    model.box((0.4, 0, 0.71), (0.38, 0.34, 0.004), "141412")
    model.box((-0.42, 0, 0.75), (0.42, 0.42, 0.025), colour, (0, 0, 0.08), texture=worn)
    for rib in (-0.65, -0.42, -0.19):
        model.box((rib, 0, 0.78), (0.025, 0.34, 0.015), colour, (0, 0, 0.08))
    for _ in range(9):
        at = (model.between(0.15, 0.68), model.about(0.22), 0.72)
        model.ellipsoid(at, (0.16, 0.12, 0.1), model.tint("2c2e30", "2c2e30", "9c9480"), (model.any_way(),), gloss=0.4)


def bush(model: PieceModel) -> None:
    model.ellipsoid((0, 0, 0.2), (0.38, 0.36, 0.3), "28301a")
    for _ in range(230):
        way, rise, reach = model.any_way(), model.between(0, 1.5), model.between(0.36, 0.52)
        at = (
            reach * math.cos(way) * math.cos(rise),
            reach * math.sin(way) * math.cos(rise),
            0.15 + reach * math.sin(rise),
        )
        turn = (model.any_way(), model.about(0.6))
        model.ellipsoid(at, (0.075, 0.045, 0.015), model.tint(*LEAVES), turn)


def tree(model: PieceModel) -> None:
    """Model a tree whose trunk fills its cell. It is dead and bare, so that it hides no figure."""

    def grow(start: tuple[float, float, float], way: float, length: float, radius: float) -> None:
        end = (start[0] + length * math.cos(way), start[1] + length * math.sin(way), start[2] + length * 0.6)
        model.rod(start, end, radius, "6c5c48", texture=weathered)
        if radius > 0.02:
            for fork in (-0.5, 0.5):
                grow(end, way + fork + model.about(0.35), length * model.between(0.55, 0.8), radius * 0.55)

    model.rod((0, 0, 0), (0, 0, 1.2), 0.25, "64543e", texture=weathered)
    for limb in range(5):
        way = limb * 1.26 + model.about(0.3)
        model.rod((0, 0, 0.2), (0.42 * math.cos(way), 0.42 * math.sin(way), 0), 0.09, "54462f", texture=weathered)
        grow((0, 0, 1.15), way + 0.6, model.between(0.45, 0.65), 0.11)


def grave(model: PieceModel) -> None:
    stone = model.tint("a0a098")
    model.box((0, 0.08, 0.06), (0.27, 0.38, 0.07), stone * 0.8, texture=weathered)
    if model.variant % 2:
        model.box((0, -0.28, 0.42), (0.07, 0.07, 0.42), stone * 1.2, texture=weathered)
        model.box((0, -0.28, 0.58), (0.25, 0.07, 0.08), stone * 1.2, texture=weathered)
    else:
        model.box(
            (0, -0.28, 0.33), (0.28, 0.08, 0.33), stone * 1.2, (0, model.about(0.15)), texture=weathered, bevel=0.08
        )
    model.move(yaw=model.about(0.15))


def statue(model: PieceModel) -> None:
    model.box((0, 0, 0.1), (0.48, 0.48, 0.1), "8c8c86", texture=weathered)
    model.box((0, 0, 0.5), (0.37, 0.37, 0.35), "a8a89e", texture=weathered)
    model.ellipsoid((0, 0, 1.35), (0.2, 0.17, 0.6), BRONZE, texture=grime, gloss=0.4)
    model.ellipsoid((0, 0.03, 2.0), 0.12, BRONZE, gloss=0.4)
    for side in (-1, 1):
        model.ellipsoid((side * 0.3, -0.1, 1.7), (0.13, 0.05, 0.5), BRONZE, (0, side * 0.5), texture=grime)


def fountain(model: PieceModel) -> None:
    model.box((0, 0, 0.04), (1.46, 1.42, 0.04), "7c7a72", texture=weathered)
    model.cylinder((0, 0, 0.1), (1.2, 1.2, 0.08), "34483e", texture=weathered, gloss=0.5)
    for stone in range(12):
        way = stone * math.pi / 6
        at = (1.22 * math.cos(way), 1.22 * math.sin(way), 0.24)
        model.box(at, (0.13, 0.34, 0.2), model.tint("a2a29a", spread=0.07), (way,), texture=weathered)
    for radius, z, half in ((0.2, 0.4, 0.3), (0.52, 0.72, 0.05), (0.1, 0.9, 0.15)):
        model.cylinder((0, 0, z), (radius, radius, half), "a8a89e", texture=weathered)
    model.cylinder((0, 0, 0.77), (0.42, 0.42, 0.005), "44564a", texture=weathered)


PIECES = [
    PieceRecipe("lamp", block("."), lamp, Stance.TALL),
    PieceRecipe("hydrant", block("."), hydrant),
    PieceRecipe("cone", block("."), cone, variants=3),
    PieceRecipe("bush", block("="), bush, variants=3),
    PieceRecipe("grave", block("="), grave, variants=4),
    PieceRecipe("tree", block("#"), tree, Stance.TALL, 2),
    PieceRecipe("statue", block("#"), statue, Stance.TALL),
    *both_ways(PieceRecipe("bench", block("=", 2), bench)),
    *both_ways(PieceRecipe("dumpster", block("=", 2), dumpster, variants=2)),
    PieceRecipe("fountain", block("=", 3, 3), fountain),
]
