"""Models an underground railway."""

from functools import partial

from game.bake.renderer import grime, rusty
from game.bake.terrain.markings import within
from game.bake.terrain.paints import GLASS, HAZARD, IRON, glazing, weathered, worn
from game.bake.terrain.piece import STEPS, PieceModel, PieceRecipe, Stance, block, both_ways
from game.bake.terrain.shapes import around
from game.bake.terrain.vehicles import wheels

GAUGE = 0.55  # inches from the middle of the track to each rail
LIVERY, CREAM = "3c8078", "c8c0a0"


def rails(model: PieceModel) -> None:
    for x in (-0.25, 0.25):
        model.box((x, model.about(0.03), 0.02), (0.11, 0.84, 0.02), model.tint("6c5438"), texture=grime)
        for y in (-GAUGE, GAUGE):
            model.box((x, y, 0.045), (0.06, 0.11, 0.01), IRON, texture=rusty)
    for y in (-GAUGE, GAUGE):
        model.box((0, y, 0.06), (0.5, 0.06, 0.015), "5c4030", bevel=0.001)
        model.box((0, y, 0.09), (0.505, 0.032, 0.025), "a8acb0", bevel=0.001, gloss=0.6)


def carriage(model: PieceModel) -> None:
    wheels(model, (-3.0, -2.3, 2.3, 3.0), GAUGE, 0.26)
    model.box((0, 0, 0.4), (3.98, 0.2, 0.1), IRON)
    model.box((0, 0, 0.9), (3.8, 0.86, 0.6), LIVERY, bevel=0.12, texture=worn, gloss=0.3)
    model.box((0, 0, 1.52), (3.7, 0.78, 0.12), "8c908c", taper=(0.02, 0.16), bevel=0.12, texture=worn, gloss=0.3)
    for side in (-1, 1):
        model.box((side * 3.8, 0, 1.1), (0.02, 0.6, 0.22), GLASS, texture=glazing)
        model.box((side * 3.62, 0, 1.52), (0.16, 0.72, 0.125), HAZARD, taper=(0.1, 0.14), texture=worn)
        model.box((0, side * 0.86, 1.1), (3.6, 0.012, 0.32), CREAM, texture=worn)
        for bay in range(-4, 5):
            if abs(bay) == 2:
                model.box((bay * 0.78, side * 0.875, 0.88), (0.3, 0.012, 0.52), "c04834", texture=worn)
            model.box((bay * 0.78, side * 0.885, 1.12), (0.24, 0.012, 0.22), GLASS, texture=glazing)
    for y in (-0.42, -0.28, 0.28, 0.42):
        model.box((0, y, 1.64), (3.3, 0.02, 0.015), "6c706c")
    for x in (-2.4, -0.8, 0.8, 2.4):
        model.box((x, 0, 1.68), (0.36, 0.19, 0.05), LIVERY, texture=worn)
        for slat in range(-2, 3):
            model.box((x + slat * 0.12, 0, 1.73), (0.025, 0.14, 0.006), "181c1c")


def platform_edge(side: str, model: PieceModel) -> None:
    floor, (east, south) = model.floor, STEPS[side]
    along, outward = floor.x * south + floor.y * east, floor.x * east + floor.y * south
    inside = abs(along) < 0.5
    floor.coat("08080a", inside * (outward > 0.45) * (0.85 - (outward - 0.45) * 2.4).clip(0, 1))
    floor.coat("58544c", inside * within(outward - 0.34, 0.16))
    floor.coat("b0ac9c", within(along, 0.485) * within(outward - 0.34, 0.15) * 0.9)
    floor.stencil(HAZARD, inside * within(outward - 0.02, 0.07), 0.95)


def iron_pillar(model: PieceModel) -> None:
    model.box((0, 0, 0.12), (0.44, 0.42, 0.12), "7c7c74", texture=weathered)
    model.cylinder((0, 0, 1.0), (0.29, 0.29, 0.8), LIVERY, texture=worn, gloss=0.4)
    model.cylinder((0, 0, 0.5), (0.32, 0.32, 0.2), CREAM, texture=worn)
    model.box((0, 0, 1.8), (0.35, 0.33, 0.05), "346058", texture=worn)
    model.cylinder((0, 0, 1.86), (0.17, 0.17, 0.02), IRON, texture=rusty)
    for x, y, _ in around(8, 0.26):
        model.ellipsoid((x, y, 1.85), 0.035, "a0a49c")


def flare(model: PieceModel) -> None:
    model.floor.blot(0.1, 0, 0.4, (1.1, 0.12, 0.1), 0.55, soft=0.9)
    model.rod((-0.28, 0.14, 0.05), (0.1, 0, 0.05), 0.045, "c02820")
    model.rod((-0.3, 0.147, 0.05), (-0.22, 0.118, 0.05), 0.05, "d8d4c4", capped=False)
    model.ellipsoid((0.17, -0.03, 0.07), (0.14, 0.09, 0.06), (2.5, 0.4, 0.35), (-0.35,))
    model.ellipsoid((0.14, -0.02, 0.13), 0.05, (3.0, 2.4, 2.0))
    for _ in range(7):
        model.ellipsoid((0.25 + model.about(0.18), model.about(0.22), 0.1), 0.016, (3.0, 1.2, 0.7))


PIECES = [
    *both_ways(PieceRecipe("rails", block(".", 1, 2), rails, Stance.FLAT, 2, joins=True)),
    *both_ways(PieceRecipe("carriage", block("#", 8, 2), carriage, Stance.TALL)),
    *(PieceRecipe(f"platform_edge_{side}", block("."), partial(platform_edge, side), Stance.FLAT) for side in STEPS),
    PieceRecipe("iron_pillar", block("#"), iron_pillar, Stance.TALL),
    PieceRecipe("flare", block("."), flare, Stance.FLAT),
]
