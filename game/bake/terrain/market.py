"""Models a street market, and the things on the roofs above it."""

from game.bake.renderer import cloth, grime, rusty
from game.bake.terrain.paints import DARK_TIMBER, IRON, STEEL, TIMBER, wood
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block, both_ways
from game.bake.terrain.shapes import cord

CANVAS = "d4ccb4"


def stall(model: PieceModel) -> None:
    colour = model.pick("b8483c", "2c8c80", "d09c28", "4864b0")
    model.box((0, 0.05, 0.22), (0.88, 0.4, 0.22), DARK_TIMBER, texture=wood)
    for x in (-0.58, 0, 0.58):
        model.box((x, 0.26, 0.47), (0.26, 0.2, 0.04), TIMBER, texture=wood)
        goods = model.rng.choice(("d07c20", "789c34", "a83028", "c8b060"))
        for slot in range(8):
            at = (x - 0.17 + slot % 4 * 0.115, 0.2 + slot // 4 * 0.14, 0.54)
            model.ellipsoid(at, 0.062, model.tint(goods), gloss=0.3)
    for stripe in range(9):
        x, paint = (stripe - 4) * 0.21, CANVAS if stripe % 2 else colour
        model.box((x, -0.1, 1.05), (0.106, 0.33, 0.012), paint, (0, 0, -0.25), bevel=0.004, texture=cloth)
        model.ellipsoid((x, 0.22, 0.95), (0.105, 0.08, 0.025), paint, (0, 0, -0.6), texture=cloth)
    for x in (-0.9, 0.9):
        for y, top in ((-0.4, 1.14), (0.2, 0.98)):
            model.rod((x, y, 0), (x, y, top), 0.03, TIMBER)


def plank_bridge(model: PieceModel) -> None:
    for y in (-0.33, 0.33):
        model.box((0, y, 0.03), (0.5, 0.05, 0.03), DARK_TIMBER, bevel=0.004, texture=wood)
    for plank in range(5):
        at, colour = (-0.4 + plank * 0.2, model.about(0.03), 0.08), model.tint(TIMBER, "a8906c")
        model.box(at, (0.088, 0.45, 0.018), colour, (model.about(0.05),), bevel=0.015, texture=grime)
        for y in (-0.33, 0.33):
            model.ellipsoid((at[0], y, 0.1), 0.016, IRON)


def washing(model: PieceModel) -> None:
    for x in (-1.4, 1.4):
        model.cylinder((x, 0, 0.05), (0.12, 0.12, 0.05), "7c7c74", texture=grime)
        model.rod((x, 0, 0), (x, 0, 1.2), 0.032, STEEL, texture=rusty)
    cord(model, [(-1.4, 0, 1.18), (0, 0, 1.1), (1.4, 0, 1.18)], 0.014, CANVAS)
    for x, width, drop in (
        (-0.95, 0.3, 0.3),
        (-0.38, 0.15, 0.2),
        (0.1, 0.22, 0.26),
        (0.55, 0.12, 0.28),
        (1.0, 0.2, 0.2),
    ):
        colour = model.tint(CANVAS, CANVAS, "5c88b8", "c06c64", "d0b050", "70a088")
        for fold in (-1, 0, 1):
            at, turn = (x + fold * width * 0.62, drop * 0.75, 1.12 - drop * 0.65), (0, fold % 2 * 0.2, 0.85)
            model.box(at, (width / 2.8, 0.01, drop + model.about(0.02)), colour, turn, bevel=0.004, texture=cloth)
            model.box((at[0], 0, 1.15), (0.012, 0.03, 0.02), TIMBER)


def _pigeon(model: PieceModel, x: float, y: float, z: float) -> None:
    side, colour = model.rng.choice((-1, 1)), model.tint("a8b0c0", "e0dcd4")
    model.ellipsoid((x, y, z), (0.11, 0.06, 0.06), colour)
    model.box((x - side * 0.12, y, z), (0.05, 0.03, 0.01), "4c5460")
    model.ellipsoid((x + side * 0.09, y, z + 0.07), 0.04, "4c7078", gloss=0.5)


def pigeon_loft(model: PieceModel) -> None:
    for _ in range(20):
        model.floor.blot(model.about(0.9), model.between(0.6, 1.1), 0.03, "d8d4c4", 0.8)
    for board in range(9):
        x = (board - 4) * 0.2
        model.box((x, 0, 0.65), (0.097, 0.7, 0.65), model.tint("6ca090"), texture=wood)
        if board % 2:
            model.box((x, 0.7, 0.95), (0.1, 0.012, 0.22), "101010")
    for rib in range(16):
        x, colour = (rib - 7.5) * 0.12, model.tint("7c7c78", spread=0.06)
        model.rod((x, -0.72, 1.5), (x, 0.62, 1.32), 0.068, colour, capped=False, texture=rusty)
    model.box((0, 0.83, 0.55), (0.88, 0.13, 0.02), "c8c0a8", texture=wood)
    for at in ((-0.55, 0.86, 0.63), (0.1, 0.86, 0.63), (0.6, 0.86, 0.63), (-0.4, 0.2, 1.5), (0.45, -0.3, 1.57)):
        _pigeon(model, *at)


PIECES = [
    *both_ways(PieceRecipe("stall", block("=", 2), stall, variants=4)),
    *both_ways(PieceRecipe("plank_bridge", block("."), plank_bridge, Stance.FLAT, 2, joins=True)),
    *both_ways(PieceRecipe("washing", block(".", 3), washing, Stance.TALL, 2)),
    PieceRecipe("pigeon_loft", block("#", 2, 2), pigeon_loft, Stance.TALL),
]
