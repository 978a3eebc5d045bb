"""Models the fittings of a ring road, and what people left on it."""

from game.bake.renderer import Model, cloth, grime, rusty
from game.bake.terrain.paints import GLASS, IRON, STEEL, glazing, worn
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block, both_ways
from game.bake.terrain.shapes import cord
from game.bake.terrain.vehicles import wheels

WHITE = "e0dccc"


def luggage(model: PieceModel) -> None:
    colour = model.pick("8c5830", "3c6494", "a04840", "48806c")
    model.box((0, 0.08, 0.06), (0.26, 0.17, 0.06), colour, bevel=0.05, texture=grime)
    cord(model, [(-0.08, 0.25, 0.06), (-0.06, 0.31, 0.06), (0.06, 0.31, 0.06), (0.08, 0.25, 0.06)], 0.016, IRON)
    if model.variant % 2:
        model.box((0, -0.26, 0.03), (0.26, 0.17, 0.03), colour, bevel=0.05, texture=grime)
        model.box((0, -0.26, 0.06), (0.22, 0.13, 0.005), "a89c80", texture=cloth)
        for layer in range(5):
            at = (model.about(0.3), model.between(-0.05, 0.25), 0.12 + layer * 0.006)
            clothes = model.tint(WHITE, "7c9cc0", "c88888", "c8b060")
            model.box(at, (0.13, 0.08, 0.01), clothes, (model.any_way(),), texture=cloth)
    else:
        for x in (-0.14, 0.14):
            model.box((x, 0.08, 0.065), (0.02, 0.175, 0.06), "30241c")
        model.ellipsoid((0.12, -0.25, 0.08), (0.22, 0.12, 0.09), model.tint("8c845c"), (0.4,), texture=cloth)
    model.move(yaw=model.any_way())


def road_sign(model: PieceModel) -> None:
    """Model a direction sign that leans back, so that its face shows from above."""
    for x in (-0.7, 0.7):
        model.rod((x, 0.15, 0), (x, 0, 1.6), 0.045, STEEL, texture=rusty)
    board = Model()
    board.box((0, 0, 0), (0.95, 0.46, 0.02), WHITE, texture=grime)
    board.box((0, 0, 0.01), (0.91, 0.42, 0.02), "2c6ca0", texture=grime)
    board.box((-0.6, 0.03, 0.03), (0.04, 0.27, 0.005), WHITE)
    for side in (-1, 1):
        board.box((-0.6 + side * 0.08, -0.18, 0.03), (0.14, 0.035, 0.005), WHITE, (side * 0.85,))
    for y, length in ((-0.22, 0.36), (0, 0.26), (0.22, 0.32)):
        board.box((length - 0.25, y, 0.03), (length, 0.04, 0.005), WHITE)
        board.box((0.7, y, 0.03), (0.08, 0.04, 0.005), "e0c040")
    model.put(board, (0, 0.1, 1.7), (0, 0, -0.85))


def caravan(model: PieceModel) -> None:
    trim = model.pick("b87438", "48909c")
    wheels(model, (-0.3,), 0.8, 0.28)
    ends = [(side, 0, 0.4, 1.2) for side in (-1, 1)]
    model.box((-0.18, 0, 0.85), (1.25, 0.82, 0.6), "b8b4a0", cuts=ends, bevel=0.2, texture=worn, gloss=0.3)
    model.box((-0.18, 0, 0.58), (1.255, 0.83, 0.13), trim, texture=worn)
    for side in (-1, 1):
        model.box((-0.18, side * 0.6, 1.45), (0.95, 0.05, 0.008), trim, texture=worn)
        for x in (-0.85, 0.5):
            model.box((x, side * 0.82, 1.05), (0.28, 0.012, 0.18), GLASS, texture=glazing)
        model.rod((1.05, side * 0.45, 0.3), (1.46, 0, 0.25), 0.04, IRON)
    model.box((-0.15, 0.83, 0.8), (0.2, 0.012, 0.48), trim, texture=worn)
    model.box((0.35, 0, 1.48), (0.24, 0.24, 0.04), "6c94a0", texture=glazing, gloss=0.6)
    model.box((-0.6, 0, 1.53), (0.34, 0.4, 0.1), "50647c", bevel=0.1, texture=cloth)
    for x in (-0.75, -0.45):
        cord(model, [(x, -0.6, 1.46), (x, -0.36, 1.64), (x, 0.36, 1.64), (x, 0.6, 1.46)], 0.015, "c8b070")
    model.cylinder((1.2, 0, 0.5), (0.11, 0.11, 0.18), "c06c28", gloss=0.4)
    model.move(yaw=model.about(0.1))


def crash_rail(model: PieceModel) -> None:
    for x in (-0.5, 0.5):
        model.box((x, 0, 0.04), (0.16, 0.28, 0.04), "7c7c74", texture=grime)
        model.box((x, 0, 0.3), (0.06, 0.14, 0.3), IRON, texture=rusty)
        model.box((x, 0, 0.61), (0.05, 0.05, 0.015), "e09428", gloss=0.6)
    for y, z in ((-0.2, 0.34), (-0.16, 0.5), (0.16, 0.5), (0.2, 0.34)):
        model.rod((-1, y, z), (1, y, z), 0.065, "b8bcbc", capped=False, texture=grime, gloss=0.5)


PIECES = [
    PieceRecipe("luggage", block("."), luggage, Stance.FLAT, 4),
    PieceRecipe("road_sign", block(".", 2), road_sign, Stance.TALL),
    *both_ways(PieceRecipe("caravan", block("#", 3, 2), caravan, Stance.TALL, 2)),
    *both_ways(PieceRecipe("crash_rail", block("=", 2), crash_rail, joins=True)),
]
