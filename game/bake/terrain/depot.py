"""Models stored goods and machinery. Bright red is used only for the fuel tank that explodes."""

import math

from game.bake.renderer import Model, grime, rusty
from game.bake.terrain.paints import HAZARD, IRON, STEEL, TIMBER, burnt, striped, weathered, wood, worn
from game.bake.terrain.piece import QUARTER_TURN, PieceModel, PieceRecipe, Stance, block, both_ways

EXPLOSIVE = "b8261a"


def _drum(model: Model, x: float, y: float, radius: float, colour: str) -> None:
    model.cylinder((x, y, 0.34), (radius, radius, 0.34), colour, texture=worn, gloss=0.3)
    for z in (0.22, 0.46):
        model.cylinder((x, y, z), (radius + 0.015, radius + 0.015, 0.018), IRON)
    model.cylinder((x, y, 0.68), (radius * 0.86, radius * 0.86, 0.004), IRON)
    model.cylinder((x, y, 0.68), (radius * 0.76, radius * 0.76, 0.008), colour, texture=worn)
    model.cylinder((x + radius * 0.35, y - radius * 0.3, 0.7), (0.04, 0.04, 0.015), "b0b0b0")


def warning_sign(model: Model, at: tuple[float, float, float], size: float) -> None:
    sign = Model()
    sign.box((0, 0, 0), (1, 1, 0.08), "f0c030", (math.pi / 4,), bevel=0.004)
    sign.box((0, -0.2, 0.1), (0.17, 0.5, 0.05), "111111", bevel=0.004)
    sign.box((0, 0.62, 0.1), (0.17, 0.16, 0.05), "111111", bevel=0.004)
    model.put(sign, at, scale=size)


def fuel_tank(model: PieceModel) -> None:
    model.cylinder((0, 0, 0.05), (0.44, 0.44, 0.05), IRON)
    model.cylinder((0, 0, 0.42), (0.38, 0.38, 0.34), (1.15, 0.2, 0.14), texture=grime, gloss=0.5)
    model.cylinder((0, 0, 0.38), (0.39, 0.39, 0.1), (1.3, 1.0, 0.25), texture=striped("161616", 0.3))
    model.cylinder((0, 0, 0.8), (0.4, 0.4, 0.04), EXPLOSIVE, texture=grime, gloss=0.5)
    model.cylinder((0, 0, 0.84), (0.35, 0.35, 0.004), "500e0a")
    model.ellipsoid((0, 0, 0.84), (0.32, 0.32, 0.04), EXPLOSIVE, texture=grime, gloss=0.4)
    model.cylinder((0.17, -0.17, 0.89), (0.06, 0.06, 0.03), STEEL, gloss=0.6)
    warning_sign(model, (-0.02, 0.04, 0.89), 0.135)


def barrels(model: PieceModel) -> None:
    for x, y in ((-0.22, -0.19), (0.24, -0.14), (0, 0.22)):
        _drum(model, x, y, 0.225, model.rng.choice(("40647c", "5c6844", "7c7c74")))


def brazier(model: PieceModel) -> None:
    model.cylinder((0, 0, 0.34), (0.32, 0.32, 0.34), "6a5a4c", texture=burnt)
    model.cylinder((0, 0, 0.68), (0.26, 0.26, 0.01), "1a0c06")
    for _ in range(9):
        model.ellipsoid((model.about(0.15), model.about(0.15), 0.69), 0.05, model.tint("d06018", "301810"))


def crate(model: PieceModel) -> None:
    half = model.between(0.33, 0.39)
    for plank in range(-2, 3):
        model.box((0, plank * half * 0.4, half), (half, half * 0.195, half), model.tint(TIMBER) * 0.85, texture=wood)
    for side in (-1, 1):
        model.box((side * (half - 0.04), 0, half), (0.05, half + 0.012, half + 0.02), TIMBER, texture=wood)
        model.box((0, side * (half - 0.04), 2 * half), (half, 0.05, 0.025), TIMBER, texture=wood)
    model.box((0, 0, 2 * half), (half * 1.25, 0.05, 0.02), TIMBER, (math.pi / 4,), texture=wood)
    model.move(yaw=model.about(0.25))


def ammo_crate(model: PieceModel) -> None:
    for y, z, yaw in ((-0.21, 0.15, 0.0), (0.21, 0.15, 0.0), (0, 0.45, model.about(0.6))):
        case = Model()
        case.box((0, 0, 0), (0.4, 0.19, 0.15), model.tint("5a6844"), texture=grime)
        case.box((0, 0, 0.15), (0.12, 0.06, 0.004), HAZARD, texture=worn)
        for x in (-0.27, 0.27):
            case.box((x, 0, 0), (0.025, 0.2, 0.16), "343c28")
        model.put(case, (0, y, z), (yaw,))


def tyres(model: PieceModel) -> None:
    for x, y, count in ((-0.17, -0.14, 3), (0.2, 0.17, 2)):
        for layer in range(count):
            at = (x + model.about(0.04), y + model.about(0.04), 0.09 + layer * 0.17)
            model.cylinder(at, (0.28, 0.28, 0.075), model.tint("38383a"), texture=grime)
            model.cylinder(at, (0.15, 0.15, 0.078), "0e0e0e")


def pump(model: PieceModel) -> None:
    model.box((0, 0, 0.05), (0.46, 0.38, 0.05), HAZARD, texture=striped("222222"))
    model.box((0, 0, 0.48), (0.27, 0.2, 0.4), "b8b4a4", bevel=0.06, texture=worn)
    model.box((0, 0, 0.9), (0.29, 0.22, 0.05), "3c7068", bevel=0.06, texture=worn)
    model.box((0, 0.2, 0.62), (0.18, 0.012, 0.13), "142428")
    model.rod((0.3, 0, 0.7), (0.42, 0.15, 0.14), 0.03, "181818")
    model.rod((0.42, 0.15, 0.14), (0.1, 0.36, 0.13), 0.03, "181818")


def generator(model: PieceModel) -> None:
    model.box((0, 0, 0.08), (0.9, 0.42, 0.06), IRON)
    model.box((-0.25, 0, 0.4), (0.58, 0.36, 0.28), "b08c34", bevel=0.07, texture=worn)
    model.rod((0.3, 0, 0.38), (0.85, 0, 0.38), 0.28, "5c6468", capped=False, texture=worn, gloss=0.4)
    for slat in range(5):
        model.box((-0.68 + slat * 0.13, 0, 0.68), (0.035, 0.25, 0.008), "1c1c1c")
        model.rod((0.38 + slat * 0.1, 0, 0.38), (0.41 + slat * 0.1, 0, 0.38), 0.31, IRON, capped=False)
    model.rod((0.15, -0.2, 0.6), (0.15, -0.2, 1.0), 0.05, "4c443c", texture=rusty)


def pipes(model: PieceModel) -> None:
    for x in (-1.0, 1.0):
        model.box((x, 0, 0.12), (0.1, 0.45, 0.12), "8c887c", texture=weathered)
    for y, colour in ((-0.27, "7c8484"), (0, "a08840"), (0.27, "54707c")):
        model.rod((-1.35, y, 0.36), (1.35, y, 0.36), 0.115, colour, texture=worn, gloss=0.4)
        for x in (-1.35, 1.35):
            model.rod((x, y, 0), (x, y, 0.36), 0.115, colour, texture=worn)
        joint = model.about(0.7)
        model.rod((joint - 0.04, y, 0.36), (joint + 0.04, y, 0.36), 0.15, IRON, capped=False)
        model.cylinder((joint + 0.25, y, 0.52), (0.1, 0.1, 0.015), "8c4030")


def container(model: PieceModel) -> None:
    colour = model.pick("3c6474", "86603c")
    model.box((0, 0, 0.7), (1.9, 0.84, 0.7), colour, texture=worn)
    for rib in range(-8, 9):
        model.box((rib * 0.21, 0, 0.72), (0.055, 0.87, 0.71), colour, texture=worn, bevel=0.04)
    for side in (-1, 1):
        model.box((side * 1.88, 0, 0.73), (0.06, 0.89, 0.73), colour, texture=rusty)
        model.box((0, side * 0.84, 1.41), (1.9, 0.05, 0.05), colour, texture=rusty)
    model.move(yaw=model.about(0.04))


def storage_tank(model: PieceModel) -> None:
    colour = model.pick("b4b0a0", "a04830")
    model.rod((-1.5, 0, 0.9), (1.5, 0, 0.9), 0.78, colour, capped=False, gloss=0.45, texture=worn)
    for side in (-1, 1):
        model.ellipsoid((side * 1.5, 0, 0.9), (0.42, 0.78, 0.78), colour, gloss=0.45, texture=worn)
        model.rod((side * 1.1 - 0.05, 0, 0.9), (side * 1.1 + 0.05, 0, 0.9), 0.81, "3c3c40", capped=False, gloss=0.4)
        model.box((side * 1.1, 0, 0.22), (0.18, 0.88, 0.22), "9a968a", texture=weathered)
    model.rod((0.3, 0, 0.9), (0.75, 0, 0.9), 0.785, "3c7068", capped=False, gloss=0.45, texture=worn)
    model.cylinder((-0.4, 0, 1.68), (0.24, 0.24, 0.08), "777b80", gloss=0.5, texture=worn)
    model.cylinder((-0.4, 0, 1.76), (0.1, 0.1, 0.04), "333333")
    model.rod((-0.4, 0, 1.74), (-1.6, -0.1, 1.68), 0.045, STEEL, texture=rusty)


def silo(model: PieceModel) -> None:
    model.box((0, 0, 0.09), (1.48, 1.45, 0.09), "8c887c", texture=weathered)
    model.cylinder((0, 0, 1.0), (1.32, 1.32, 0.85), "c8c8bc", texture=worn, gloss=0.3)
    for z, half, colour in ((0.5, 0.03, IRON), (1.15, 0.2, "489084"), (1.82, 0.03, "6c706c")):
        model.cylinder((0, 0, z), (1.345, 1.345, half), colour, texture=worn)
    model.ellipsoid((0, 0, 1.85), (1.27, 1.27, 0.33), "a8a89c", texture=worn, gloss=0.3)
    for seam in range(12):
        east, south = math.cos(seam * math.pi / 6), math.sin(seam * math.pi / 6)
        model.rod((east * 0.2, south * 0.2, 2.19), (east * 0.8, south * 0.8, 2.11), 0.018, "6c706c")
        model.rod((east * 0.8, south * 0.8, 2.11), (east * 1.26, south * 1.26, 1.92), 0.018, "6c706c")
    model.cylinder((0, 0, 2.2), (0.28, 0.28, 0.06), "5c6468", texture=worn)
    model.cylinder((0.7, 1.2, 0.9), (0.07, 0.07, 0.9), "a08840", texture=worn)
    model.cylinder((0.7, 1.3, 0.6), (0.16, 0.16, 0.02), "8c4030", (0, 0, QUARTER_TURN))


PIECES = [
    *(
        PieceRecipe(build.__name__, block("="), build, variants=variants)
        for build, variants in ((crate, 4), (ammo_crate, 3), (barrels, 3), (brazier, 1), (tyres, 2), (pump, 1))
    ),
    PieceRecipe("generator", block("=", 2), generator),
    *both_ways(PieceRecipe("pipes", block("=", 3), pipes)),
    *both_ways(PieceRecipe("container", block("#", 4, 2), container, Stance.TALL, 2)),
    *both_ways(PieceRecipe("storage_tank", block("#", 4, 2), storage_tank, Stance.TALL, 2)),
    PieceRecipe("silo", block("#", 3, 3), silo, Stance.TALL),
]
EXTRAS = [PieceRecipe("fuel_tank", block("."), fuel_tank, Stance.TALL)]
