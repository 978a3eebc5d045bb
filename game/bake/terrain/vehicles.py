"""Models wrecked vehicles. Cars are low enough to shoot over, and anything taller counts as a wall."""

from game.bake.renderer import Model, Plane, Texture, grime, rusty
from game.bake.terrain.paints import GLASS, IRON, STEEL, burnt, glazing, worn
from game.bake.terrain.piece import QUARTER_TURN, PieceModel, PieceRecipe, Stance, block, both_ways

BUMPER_CORNERS: list[Plane] = [(east, south * 0.35, 0, 1.27) for east in (-1, 1) for south in (-1, 1)]


def wheels(model: Model, axles: tuple[float, ...], track: float, radius: float) -> None:
    for x in axles:
        for side in (-1, 1):
            at, turn = (x, side * track, radius - 0.02), (0, 0, QUARTER_TURN)
            model.cylinder(at, (radius, radius, 0.11), "202022", turn)
            model.cylinder(at, (radius / 2, radius / 2, 0.12), "8c8c8c", turn)


def _saloon(model: PieceModel, colour: str, paint: Texture, gutted: bool = False) -> None:
    gloss = 0.05 if gutted else 0.3
    model.box((0, 0, 0.4), (1.42, 0.7, 0.22), colour, bevel=0.16, cuts=BUMPER_CORNERS, texture=paint, gloss=gloss)
    bonnet = (0, -0.16 if gutted else 0.05)
    model.box((0.96, 0, 0.63), (0.38, 0.52, 0.03), colour, bonnet, bevel=0.07, texture=paint, gloss=gloss)
    model.box((-1.16, 0, 0.62), (0.19, 0.52, 0.02), colour, bevel=0.05, texture=paint, gloss=gloss)
    glass = "0c0c0c" if gutted else GLASS
    model.box((-0.18, 0, 0.78), (0.84, 0.63, 0.18), glass, taper=(0.21, 0.11), texture=grime if gutted else glazing)
    model.box((-0.18, 0, 0.96), (0.5, 0.5, 0.03), colour, bevel=0.09, texture=paint, gloss=gloss)
    wheels(model, (-0.88, 0.88), 0.64, 0.27)
    for side in (-1, 1):
        for foot, head in ((0.64, 0.3), (-0.18, -0.18), (-1.0, -0.66)):
            model.rod((foot, side * 0.62, 0.62), (head, side * 0.48, 0.96), 0.035, colour, texture=paint)
        model.box((side * 1.42, 0, 0.3), (0.07, 0.62, 0.05), STEEL, gloss=0.5, texture=rusty)
        model.box((1.34, side * 0.43, 0.58), (0.06, 0.11, 0.05), "333333" if gutted else "f0e8c0")
        model.box((-1.35, side * 0.45, 0.58), (0.05, 0.11, 0.05), "333333" if gutted else "a01818")
        model.box((0.5, side * 0.76, 0.66), (0.04, 0.07, 0.03), colour)


def _abandon(model: PieceModel) -> None:
    model.move(yaw=model.about(0.16) + model.variant % 2 * 2 * QUARTER_TURN)


def car(model: PieceModel) -> None:
    colour = model.pick("84403a", "3c6872", "907c44", "56684c")
    _saloon(model, colour, worn)
    if model.variant % 2:
        model.box((0.25, 0.86, 0.45), (0.36, 0.04, 0.24), colour, (-0.55,), texture=worn)
    else:
        for x, luggage in ((-0.42, "6a4a2e"), (0.02, "48586a")):
            model.box((x, 0, 1.07), (0.18, 0.3, 0.08), luggage, (model.about(0.2),), texture=grime, bevel=0.05)
    _abandon(model)


def police_car(model: PieceModel) -> None:
    _saloon(model, "c0c3be", worn)
    model.box((0.96, 0, 0.645), (0.36, 0.26, 0.03), "26344c", (0, 0.05), texture=worn)
    for side, lamp in ((-1, "2860d0"), (1, "c82828")):
        model.box((-0.18, side * 0.18, 1.03), (0.08, 0.17, 0.05), lamp, gloss=0.6)
    model.box((0.25, 0.86, 0.45), (0.36, 0.04, 0.24), "26344c", (-0.55,), texture=worn)
    _abandon(model)


def burnt_car(model: PieceModel) -> None:
    model.floor.blot(0, 0, 1.4, "141312", 0.7, soft=0.5)
    _saloon(model, "74685c", burnt, gutted=True)
    _abandon(model)


def bus(model: PieceModel) -> None:
    colour = "b08c3c"
    model.box((0, 0, 0.5), (3.38, 0.84, 0.32), colour, bevel=0.1, texture=worn, gloss=0.3)
    model.box((0, 0, 1.1), (3.34, 0.82, 0.3), GLASS, taper=(0.02, 0.06), texture=glazing)
    model.box((0, 0, 1.42), (3.22, 0.74, 0.07), colour, bevel=0.16, texture=worn, gloss=0.3)
    model.box((0, 0, 1.48), (3.05, 0.5, 0.03), "b8b4a2", bevel=0.08, texture=worn)
    wheels(model, (-2.1, 2.2), 0.78, 0.34)
    for rib in range(9):
        x = -3.16 + rib * 0.79
        model.box((x, 0, 1.5), (0.018, 0.52, 0.02), "8c887a", texture=worn)
        for side in (-1, 1):
            model.rod((x, side * 0.82, 0.8), (x, side * 0.73, 1.4), 0.045, colour, texture=worn)
    for x, tilt in ((-1.95, 0), (1.2, -0.45)):
        model.box((x, 0, 1.52), (0.27, 0.27, 0.01), "101010")
        model.box((x, 0, 1.56 - tilt * 0.3), (0.29, 0.29, 0.025), "7c8484", (0, tilt), texture=worn)
    model.box((-0.4, 0, 1.58), (0.36, 0.4, 0.09), "9a9c94", bevel=0.06, texture=worn)
    for slat in range(-2, 3):
        model.box((-0.4 + slat * 0.12, 0, 1.67), (0.025, 0.3, 0.006), IRON)
    model.box((0, 0, 0.6), (3.4, 0.855, 0.04), IRON)
    model.move(yaw=0.035)


def cab(model: PieceModel, x: float, colour: str) -> None:
    model.box((x + 0.2, 0, 0.52), (0.72, 0.74, 0.28), colour, bevel=0.14, texture=worn, gloss=0.3)
    model.box((x, 0, 0.98), (0.52, 0.7, 0.2), GLASS, taper=(0.17, 0.07), texture=glazing)
    model.box((x - 0.08, 0, 1.2), (0.4, 0.62, 0.04), colour, bevel=0.09, texture=worn, gloss=0.3)
    model.box((x + 0.94, 0, 0.32), (0.06, 0.74, 0.07), STEEL, texture=rusty)
    for side in (-1, 1):
        model.rod((x + 0.5, side * 0.69, 0.8), (x + 0.32, side * 0.59, 1.2), 0.04, colour)
        model.box((x + 0.86, side * 0.5, 0.76), (0.05, 0.11, 0.05), "f0e8c0")
        model.box((x + 0.35, side * 0.82, 0.9), (0.03, 0.08, 0.07), IRON)


def truck(model: PieceModel) -> None:
    olive = model.pick("5c6844", "7c7454")
    cab(model, 1.42, olive)
    wheels(model, (-1.8, -1.0, 1.6), 0.76, 0.34)
    model.box((-0.78, 0, 0.62), (1.6, 0.84, 0.24), olive, texture=worn)
    for bay in range(4):
        x = -1.98 + bay * 0.8
        model.box((x, 0, 1.2), (0.41, 0.82, 0.36), model.tint("78785a", spread=0.06), bevel=0.22, texture=grime)
        model.box((x + 0.39, 0, 1.21), (0.02, 0.835, 0.365), "3e402c")
    model.move(yaw=model.about(0.05))


def ambulance(model: PieceModel) -> None:
    white, green = "b0b0a4", "3c7850"
    cab(model, 0.95, white)
    wheels(model, (-1.15, 1.15), 0.74, 0.3)
    model.box((-0.68, 0, 0.85), (1.2, 0.82, 0.62), white, bevel=0.1, texture=worn, gloss=0.3)
    model.box((-0.68, 0, 0.75), (1.21, 0.83, 0.1), green, texture=worn)
    for half in ((0.45, 0.14), (0.14, 0.45)):
        model.box((-0.75, 0, 1.47), (*half, 0.008), green, texture=grime)
    for side in (-1, 1):
        model.box((0.36, side * 0.5, 1.5), (0.08, 0.17, 0.05), "2860d0", gloss=0.6)
    model.move(yaw=model.about(0.07))


PIECES = [
    *both_ways(PieceRecipe("car", block("=", 3, 2), car, variants=4)),
    *both_ways(PieceRecipe("police_car", block("=", 3, 2), police_car)),
    *both_ways(PieceRecipe("burnt_car", block("=", 3, 2), burnt_car)),
    *both_ways(PieceRecipe("ambulance", block("#", 4, 2), ambulance, Stance.TALL)),
    *both_ways(PieceRecipe("truck", block("#", 5, 2), truck, Stance.TALL)),
    *both_ways(PieceRecipe("bus", block("#", 7, 2), bus, Stance.TALL)),
]
