"""Models what stands in the yard of a stone fort."""

import math

from game.bake.renderer import Model, cloth, grime, rusty
from game.bake.terrain.paints import DARK_TIMBER, IRON, STEEL, STONE, TIMBER, weathered, wood, worn
from game.bake.terrain.piece import QUARTER_TURN, PieceModel, PieceRecipe, Stance, block
from game.bake.terrain.shapes import around, cord

BRONZE, ROPE = "c09440", "b8a070"


def bell(model: PieceModel) -> None:
    """Model a bell that is swung to the south, so that its outline shows from above."""
    model.box((0, 0, 0.05), (0.95, 0.85, 0.05), STONE, texture=weathered)
    for side in (-1, 1):
        model.box((side * 0.8, 0, 0.16), (0.1, 0.8, 0.07), DARK_TIMBER, texture=wood)
        for foot in (-0.72, 0.6):
            model.rod((side * 0.8, foot, 0.2), (side * 0.8, -0.2, 1.7), 0.075, TIMBER, texture=wood)
        model.box((side * 0.16, -0.2, 1.75), (0.04, 0.125, 0.115), IRON)
    model.box((0, -0.2, 1.75), (0.95, 0.11, 0.1), TIMBER, texture=wood)
    casting = Model()
    casting.ellipsoid((0, 0, -0.36), (0.32, 0.32, 0.26), BRONZE, texture=grime, gloss=0.8)
    for step in range(24):
        share = step / 23
        radius = 0.32 + 0.08 * share + 0.2 * share**4
        colour = "5c8468" if step in (4, 5, 18) else BRONZE
        casting.cylinder((0, 0, -0.38 - share * 0.7), (radius, radius, 0.02), colour, texture=grime, gloss=0.8)
    casting.cylinder((0, 0, -1.1), (0.52, 0.52, 0.006), "281c10")
    casting.ellipsoid((0, 0, -1.16), 0.11, IRON, gloss=0.5)
    model.put(casting, (0, -0.2, 1.7), (0, 0, 0.75))
    cord(model, [(0.62, -0.1, 1.75), (0.68, 0.5, 0.5), (0.6, 0.8, 0.12)], 0.026, ROPE)


def well(model: PieceModel) -> None:
    model.cylinder((0, 0, 0.1), (0.62, 0.62, 0.1), "0c181e", gloss=0.6)
    for course in range(3):
        for x, y, way in around(13, 0.72):
            stone = Model()
            stone.box((x, y, 0.09 + course * 0.17), (0.15, 0.18, 0.08), model.tint("8c8a80"), (way,), texture=weathered)
            model.put(stone, turn=(course * 0.24,))
    for side in (-1, 1):
        model.box((side * 0.74, 0, 0.8), (0.06, 0.08, 0.3), DARK_TIMBER, texture=wood)
    model.rod((-0.8, 0, 1.0), (0.8, 0, 1.0), 0.07, TIMBER, texture=wood)
    for turn in range(-3, 4):
        model.ellipsoid((turn * 0.06, 0, 1.0), (0.035, 0.12, 0.12), ROPE)
    cord(model, [(0.8, 0, 1.0), (0.88, 0, 1.0), (0.88, 0.22, 0.9), (1.0, 0.22, 0.9)], 0.026, IRON)
    cord(model, [(0, 0.1, 1.0), (-0.35, 0.6, 0.76)], 0.018, ROPE)
    model.cylinder((-0.35, 0.62, 0.62), (0.14, 0.14, 0.12), STEEL, texture=worn)
    model.cylinder((-0.35, 0.62, 0.74), (0.11, 0.11, 0.005), "284858", gloss=0.8)


def flagpole(model: PieceModel) -> None:
    model.cylinder((-0.2, 0, 0.06), (0.2, 0.2, 0.06), "8c8a80", texture=weathered)
    model.rod((-0.2, 0, 0), (-0.2, 0, 2.8), 0.035, "c8c4b4", gloss=0.4)
    model.ellipsoid((-0.2, 0, 2.85), 0.07, BRONZE, gloss=0.8)
    for strip in range(12):
        at = (-0.13 + strip * 0.075, 0.14 + 0.04 * math.sin(strip * 0.9), 2.45)
        colour = "e0d8b8" if strip in (3, 4) else "3464a8"
        turn = (0.3 * math.cos(strip * 0.9), 0, 0.6)
        model.box(at, (0.05, 0.01, 0.33 - strip * 0.008), colour, turn, bevel=0.004, texture=cloth)


def radio_mast(model: PieceModel) -> None:
    model.box((0, 0, 0.08), (0.88, 0.8, 0.08), "7c7c74", texture=weathered)
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    for stage in range(5):
        colour = ("b83c2c", "d8d4c4")[stage % 2]
        low, high = (
            [(x * (0.65 - level * 0.11), y * (0.6 - level * 0.1), 0.16 + level * 0.75) for x, y in corners]
            for level in (stage, stage + 1)
        )
        for leg in range(4):
            model.rod(low[leg], high[leg], 0.04, colour, capped=False)
            cord(model, [low[leg], high[leg - 1], high[leg]], 0.02, colour)
    model.rod((0, 0, 3.8), (0, 0, 4.7), 0.025, STEEL)
    for z, reach in ((4.1, 0.45), (4.45, 0.3)):
        model.rod((-reach, 0, z), (reach, 0, z), 0.02, "c8ccd0")
    model.ellipsoid((0, 0, 4.75), 0.07, (1.6, 0.2, 0.15))
    model.ellipsoid((0.45, 0.3, 2.3), (0.3, 0.3, 0.06), "c8c8c0", (0.6, 0.7), texture=grime)
    model.rod((0.45, 0.3, 2.3), (0.62, 0.42, 2.55), 0.025, IRON)
    model.box((-0.1, 0.58, 0.36), (0.3, 0.18, 0.2), "5c6844", texture=worn)
    model.ellipsoid((0.08, 0.62, 0.57), 0.04, "48d050")


def winch(model: PieceModel) -> None:
    model.box((0, 0, 0.07), (0.92, 0.42, 0.07), DARK_TIMBER, texture=wood)
    model.rod((-0.85, 0, 0.48), (0.85, 0, 0.48), 0.06, STEEL, gloss=0.5)
    for turn in range(-4, 5):
        model.ellipsoid((turn * 0.095, 0, 0.48), (0.06, 0.26, 0.26), model.tint(ROPE), texture=grime)
    for side in (-1, 1):
        model.box((side * 0.62, 0, 0.36), (0.07, 0.3, 0.24), "485c58", taper=(0, 0.25), texture=worn)
        cog = Model()
        cog.cylinder((0, 0, 0), (0.33, 0.33, 0.04), "6c6c68", texture=rusty)
        for x, y, way in around(14, 0.36):
            cog.box((x, y, 0), (0.05, 0.04, 0.045), STEEL, (way,), texture=rusty)
        model.put(cog, (side * 0.48, 0, 0.5), (0, QUARTER_TURN))
        cord(
            model,
            [(side * 0.8, 0, 0.48), (side * 0.8, side * 0.3, 0.7), (side * 0.96, side * 0.3, 0.7)],
            0.04,
            "b83c2c",
        )
    cord(model, [(0.1, -0.1, 0.72), (0.1, -0.55, 0.4)], 0.04, ROPE)


PIECES = [
    PieceRecipe("bell", block("#", 2, 2), bell, Stance.TALL),
    PieceRecipe("well", block("=", 2, 2), well),
    PieceRecipe("flagpole", block("."), flagpole, Stance.TALL),
    PieceRecipe("radio_mast", block("#", 2, 2), radio_mast, Stance.TALL),
    PieceRecipe("winch", block("=", 2), winch),
]
