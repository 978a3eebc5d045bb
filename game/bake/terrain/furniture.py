"""Models the furniture that stands indoors."""

from game.bake.renderer import Model, cloth, gory, grime
from game.bake.terrain.paints import DARK_TIMBER, IRON, TIMBER, weathered, wood, worn
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block, both_ways

OAK, PAPER = "7a5634", "d0cab4"
SPINES = ("7a2c2c", "3c5a70", "a8935a", "4a6040", "b8b098")


def _legs(model: Model, length: float, width: float, height: float) -> None:
    for x in (-length, length):
        for y in (-width, width):
            model.box((x, y, height / 2), (0.04, 0.04, height / 2), DARK_TIMBER)


def clutter(model: PieceModel, length: float, z: float, count: int) -> None:
    for index in range(count):
        at = (model.about(length), model.about(0.16), z + index * 0.006)
        model.box(at, (0.12, 0.09, 0.012), model.tint(PAPER, PAPER, "7a2c2c"), (model.any_way(),), texture=grime)
    model.cylinder((model.about(length), model.about(0.2), z + 0.1), (0.045, 0.045, 0.1), "4a7858", gloss=0.7)


def bed(model: PieceModel) -> None:
    blanket = model.pick("5c8080", "6c7c94", "7c8468")
    model.box((0, 0, 0.2), (0.85, 0.41, 0.12), "6a7076")
    model.box((0, 0, 0.35), (0.81, 0.37, 0.07), "c8c4b4", bevel=0.08, texture=gory if model.variant else grime)
    model.box((0.28, 0, 0.38), (0.5, 0.39, 0.07), blanket, (model.about(0.06),), bevel=0.07, texture=cloth)
    model.box((-0.18, 0, 0.44), (0.09, 0.39, 0.03), "b8bcb0", (model.about(0.12),), bevel=0.06, texture=cloth)
    model.box((-0.6, 0, 0.45), (0.14, 0.25, 0.05), "dcd8ca", (model.about(0.2),), bevel=0.1)
    for x, top in ((-0.86, 0.68), (0.86, 0.52)):
        model.box((x, 0, top / 2), (0.025, 0.41, top / 2), "9aa3ab", texture=worn)
    model.move(yaw=model.about(0.09))


def table(model: PieceModel) -> None:
    for plank in (-1, 0, 1):
        model.box((0, plank * 0.27, 0.55), (0.85, 0.133, 0.04), model.tint(OAK, spread=0.08), texture=wood)
    _legs(model, 0.76, 0.33, 0.54)
    clutter(model, 0.6, 0.6, 4)
    model.move(yaw=model.about(0.13))


def desk(model: PieceModel) -> None:
    model.box((0, 0, 0.26), (0.4, 0.3, 0.26), "5c6468", texture=worn)
    model.box((0, 0, 0.55), (0.46, 0.36, 0.03), "8c8068", texture=wood)
    clutter(model, 0.3, 0.59, 3)
    model.box((-0.12, -0.14, 0.74), (0.18, 0.13, 0.15), "b0ac9c", (0.2,), texture=grime)
    model.box((-0.145, -0.01, 0.75), (0.14, 0.012, 0.11), "142428", (0.2,))


def chair(model: PieceModel) -> None:
    """Model a chair. It is knocked over, so that it plainly gives no cover."""
    seat = Model()
    seat.box((0, 0, 0.3), (0.17, 0.17, 0.02), TIMBER, texture=wood)
    _legs(seat, 0.14, 0.14, 0.3)
    for z in (0.45, 0.62):
        seat.box((-0.16, 0, z), (0.02, 0.17, 0.05), TIMBER, texture=wood)
    for y in (-0.15, 0.15):
        seat.box((-0.16, y, 0.48), (0.025, 0.025, 0.2), OAK)
    model.put(seat, (0.3, 0, 0.19), (0, -1.5))
    model.move(yaw=model.any_way())


def sofa(model: PieceModel) -> None:
    colour = model.pick("6c4440", "4c6458")
    model.box((0, -0.28, 0.35), (0.85, 0.12, 0.33), colour, bevel=0.1, texture=cloth)
    for side in (-1, 1):
        model.box((side * 0.78, 0, 0.26), (0.11, 0.38, 0.25), colour, bevel=0.1, texture=cloth)
        cushion = model.tint(colour, spread=0.05) * 1.2
        model.box((side * 0.33, 0.1, 0.2), (0.33, 0.28, 0.16), cushion, (model.about(0.1),), bevel=0.1, texture=gory)


def shelves(model: PieceModel) -> None:
    model.box((0, 0, 0.36), (0.92, 0.3, 0.36), "54402a", texture=wood)
    for x in (-0.9, 0, 0.9):
        model.box((x, 0, 0.44), (0.03, 0.32, 0.44), OAK, texture=wood)
    for slot in range(13):
        x, tall = -0.78 + slot * 0.13, model.between(0.04, 0.12)
        if model.rng.random() < 0.8:
            model.box((x, model.about(0.05), 0.72 + tall), (0.052, 0.17, tall), model.tint(*SPINES), texture=grime)
        model.box((x, 0.3, 0.36), (0.05, 0.02, model.between(0.14, 0.24)), model.tint(*SPINES) * 1.4)


def counter(model: PieceModel) -> None:
    model.box((0, 0, 0.3), (0.92, 0.32, 0.3), "5c7068", texture=worn)
    model.box((0, 0, 0.63), (0.96, 0.37, 0.03), "a89c84", texture=weathered)
    model.box((0.55, 0, 0.76), (0.2, 0.18, 0.1), IRON, (0.1,), taper=(0, 0.2), gloss=0.4)
    for _ in range(5):
        at = (model.between(-0.8, 0.2), model.about(0.22), 0.72)
        model.cylinder(at, (0.06, 0.06, 0.07), model.tint(*SPINES) * 1.2, gloss=0.5)


def pew(model: PieceModel) -> None:
    model.box((0, -0.04, 0.3), (0.88, 0.22, 0.04), "8a6038", texture=wood)
    model.box((0, 0.22, 0.4), (0.9, 0.045, 0.34), "64432a", texture=wood)
    for x in (-0.89, 0.89):
        model.box((x, 0, 0.27), (0.04, 0.28, 0.27), "64432a", texture=wood)
    model.box((model.about(0.6), -0.05, 0.36), (0.08, 0.1, 0.025), model.tint(*SPINES), (model.any_way(),))
    model.move(yaw=model.about(0.16))


def altar(model: PieceModel) -> None:
    model.box((0, 0, 0.06), (0.98, 0.48, 0.06), "8c8a82", texture=weathered)
    model.box((0, 0, 0.38), (0.8, 0.34, 0.3), "b4b0a2", texture=weathered)
    model.box((0, 0, 0.42), (0.3, 0.355, 0.275), "6e2426", texture=cloth)
    model.box((0, 0, 0.72), (0.17, 0.12, 0.025), PAPER)
    for x in (-0.66, -0.48, 0.48, 0.66):
        model.cylinder((x, -0.1, 0.72), (0.07, 0.07, 0.04), "c8a040", gloss=0.7)
        model.cylinder((x, -0.1, 0.85), (0.03, 0.03, model.between(0.08, 0.2)), "e8e0c4")


def column(model: PieceModel) -> None:
    model.box((0, 0, 0.12), (0.45, 0.45, 0.12), "8c8c86", texture=weathered)
    model.cylinder((0, 0, 0.9), (0.33, 0.33, 0.7), "b4b4aa", texture=weathered)
    model.box((0, 0, 1.62), (0.38, 0.38, 0.07), "a2a29a", texture=weathered)
    model.cylinder((0, 0, 1.72), (0.26, 0.26, 0.06), "8c8c86", (0, 0.15), texture=weathered)


PIECES = [
    PieceRecipe("desk", block("="), desk, variants=2),
    PieceRecipe("chair", block("."), chair, variants=3),
    PieceRecipe("column", block("#"), column, Stance.TALL),
    PieceRecipe("altar", block("=", 2), altar),
    *(
        piece
        for build, variants in ((bed, 3), (table, 2), (sofa, 2), (shelves, 2), (counter, 1), (pew, 3))
        for piece in both_ways(PieceRecipe(build.__name__, block("=", 2), build, variants=variants))
    ),
]
