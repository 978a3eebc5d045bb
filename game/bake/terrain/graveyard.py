"""Models the monuments of a graveyard, and the offerings among them."""

from game.bake.renderer import Model, cloth, gory, grime, rusty
from game.bake.terrain.paints import DARK_TIMBER, IRON, STEEL, TIMBER, masonry, weathered, wood
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block, both_ways
from game.bake.terrain.shapes import cord

MARBLE, GRANITE, BONE, EARTH = "a8a89c", "747874", "d4ccb0", "54402c"


def headstone(model: PieceModel) -> None:
    """Model a cross, a round-headed stone or an obelisk. Each leans back, so that its face shows from above."""
    model.ellipsoid((0, 0.2, 0), (0.26, 0.3, 0.09), model.pick(EARTH, "4c5434"), texture=grime)
    model.box((0, -0.08, 0.07), (0.32, 0.16, 0.07), GRANITE, texture=weathered)
    stone, colour = Model(), model.tint("b8b8ac")
    if model.variant % 3 == 0:
        stone.box((0, 0, 0.45), (0.075, 0.05, 0.45), colour, texture=weathered)
        stone.box((0, 0, 0.6), (0.28, 0.052, 0.085), colour, texture=weathered)
    elif model.variant % 3 == 1:
        stone.box((0, 0, 0.25), (0.27, 0.05, 0.25), colour, texture=weathered)
        stone.rod((0, -0.05, 0.5), (0, 0.05, 0.5), 0.27, colour, capped=False, texture=weathered)
        for z, length in ((0.55, 0.12), (0.41, 0.18), (0.27, 0.15)):
            stone.box((0, 0.05, z), (length, 0.006, 0.022), "383834")
    else:
        stone.box((0, 0, 0.42), (0.17, 0.14, 0.42), colour, taper=(0.2, 0.2), texture=weathered)
        stone.box((0, 0, 0.93), (0.1, 0.085, 0.09), colour, taper=(0.48, 0.48), texture=weathered)
    model.put(stone, (0, -0.02, 0.1), (model.about(0.15), model.about(0.12), 0.4))


def tomb(model: PieceModel) -> None:
    model.box((0, 0, 0.06), (0.94, 0.45, 0.06), GRANITE, texture=weathered)
    model.box((0, 0, 0.3), (0.8, 0.34, 0.2), MARBLE, texture=masonry(0.55, 0.4))
    model.box((0, 0, 0.5), (0.72, 0.27, 0.006), "0c0c0c")
    lid = Model()
    lid.box((0, 0, 0), (0.86, 0.38, 0.045), "8c8e84", texture=weathered)
    if model.variant:
        lid.box((0, 0, 0.05), (0.6, 0.05, 0.025), "c0c0b4", texture=weathered)
        lid.box((-0.28, 0, 0.05), (0.05, 0.25, 0.026), "c0c0b4", texture=weathered)
    else:
        lid.ellipsoid((-0.56, 0, 0.11), 0.11, "c0c0b4", texture=weathered)
        lid.ellipsoid((-0.18, 0, 0.07), (0.3, 0.2, 0.11), "c0c0b4", texture=weathered)
        for y in (-0.075, 0.075):
            lid.rod((0, y, 0.07), (0.62, y, 0.07), 0.07, "c0c0b4", texture=weathered)
            lid.rod((-0.2, y * 2.5, 0.12), (-0.3, 0, 0.2), 0.04, "c0c0b4")
    model.put(lid, (0.1 * model.variant, -0.08 * model.variant, 0.55), (-0.28 * model.variant,))


def mausoleum(model: PieceModel) -> None:
    for step in range(2):
        model.box((0, 0, 0.06 + step * 0.12), (1.46 - step * 0.1, 1.42 - step * 0.14, 0.06), GRANITE, texture=weathered)
    model.box((0, -0.15, 0.95), (1.2, 1.05, 0.75), MARBLE, texture=masonry(0.6, 0.3))
    model.box((0, 0.9, 0.85), (0.36, 0.012, 0.62), "101412")
    for bar in range(-2, 3):
        model.rod((bar * 0.13, 0.94, 0.25), (bar * 0.13, 0.94, 1.45), 0.02, "6c9484")
    for x in (-1.08, -0.58, 0.58, 1.08):
        model.cylinder((x, 1.04, 0.95), (0.12, 0.12, 0.72), "d0d0c0", texture=weathered)
    model.box((0, -0.08, 1.75), (1.34, 1.16, 0.08), MARBLE, texture=weathered)
    model.box((0, -0.08, 1.93), (1.18, 1.0, 0.12), GRANITE, taper=(0.12, 0.12), texture=weathered)
    model.cylinder((0, -0.08, 2.08), (0.76, 0.76, 0.08), MARBLE, texture=weathered)
    model.ellipsoid((0, -0.08, 2.14), (0.68, 0.68, 0.55), "5c9480", texture=weathered, gloss=0.3)
    model.rod((0, -0.08, 2.6), (0, -0.3, 3.2), 0.045, BONE)
    model.rod((-0.18, -0.23, 3.0), (0.18, -0.23, 3.0), 0.045, BONE)
    for x in (-1.15, 1.15):
        for y in (-1.05, 0.88):
            model.ellipsoid((x, y, 1.98), (0.13, 0.13, 0.18), "c0c0b4", texture=weathered)


def open_grave(model: PieceModel) -> None:
    model.floor.blot(0, 0, 0.85, EARTH, 0.85, soft=0.3)
    model.box((-0.35, 0, 0.01), (0.42, 0.8, 0.01), "2c2016", texture=grime)
    model.box((-0.35, 0.1, 0.02), (0.35, 0.66, 0.01), "0a0806")
    model.box((-0.3, 0.25, 0.08), (0.2, 0.48, 0.02), "6c4c30", (0.25, 0, 0.1), cuts=[(1, -0.6, 0, 0.9)], texture=wood)
    model.ellipsoid((0.52, 0, 0), (0.4, 0.75, 0.32), EARTH, texture=cloth)
    for _ in range(45):
        x, y = model.about(0.36), model.about(0.7)
        z = max(0.02, 0.32 - x * x * 1.4 - y * y * 0.45)
        model.ellipsoid((0.52 + x, y, z), model.between(0.04, 0.1), model.tint(EARTH, "6c5438"), texture=grime)
    model.box((0.55, 0.05, 0.42), (0.1, 0.14, 0.012), STEEL, (0.3, 0, -0.6), texture=rusty)
    model.rod((0.57, -0.03, 0.48), (0.75, -0.45, 0.95), 0.028, TIMBER)
    model.box((-0.35, -0.82, 0.25), (0.28, 0.05, 0.28), MARBLE, (0.1, 0, 0.35), bevel=0.08, texture=weathered)


def candles(model: PieceModel) -> None:
    model.floor.blot(0, 0, 0.4, "e0a848", 0.35, soft=0.9)
    for x, y in ((-0.25, -0.1), (0, -0.2), (0.24, -0.05), (-0.1, 0.1), (0.15, 0.24), (-0.28, 0.28)):
        height = model.between(0.06, 0.18)
        model.floor.blot(x, y, 0.09, BONE, 0.9)
        model.cylinder((x, y, height), (0.05, 0.05, height), "e8dcb8")
        model.ellipsoid((x, y, height * 2 + 0.08), (0.036, 0.036, 0.1), (3.0, 1.5, 0.25))


def _skull(model: Model, x: float, y: float, z: float) -> None:
    model.ellipsoid((x, y, z), 0.13, BONE, texture=grime)
    model.box((x, y + 0.12, z - 0.04), (0.065, 0.06, 0.04), BONE)
    for side in (-1, 1):
        model.ellipsoid((x + side * 0.052, y + 0.075, z + 0.075), 0.037, "100c0c")


def totem(model: PieceModel) -> None:
    model.ellipsoid((0, 0, 0.05), (0.44, 0.4, 0.25), EARTH, texture=gory)
    model.rod((0, 0, 0), (0, -0.1, 2.0), 0.09, DARK_TIMBER, texture=wood)
    model.rod((-0.48, -0.05, 1.55), (0.48, -0.05, 1.6), 0.05, TIMBER, texture=gory)
    for side in (-1, 1):
        model.box((side * 0.34, 0.08, 1.25), (0.09, 0.01, 0.34), "a02020", (0, 0, 0.4), texture=cloth)
        cord(model, [(side * 0.1, -0.1, 2.1), (side * 0.3, -0.16, 2.2), (side * 0.26, -0.32, 2.5)], 0.03, BONE)
        _skull(model, side * 0.24, 0.24, 0.28)
    model.box((0, -0.05, 1.58), (0.11, 0.11, 0.06), IRON, texture=rusty)
    _skull(model, 0, 0.1, 1.1)
    _skull(model, 0, -0.08, 2.1)


PIECES = [
    PieceRecipe("headstone", block("="), headstone, variants=5),
    *both_ways(PieceRecipe("tomb", block("=", 2), tomb, variants=2)),
    PieceRecipe("mausoleum", block("#", 3, 3), mausoleum, Stance.TALL),
    PieceRecipe("open_grave", block(":", 2, 2), open_grave),
    PieceRecipe("candles", block("."), candles, Stance.FLAT, 2),
    PieceRecipe("totem", block("#"), totem, Stance.TALL),
]
