"""Models shut-up houses, the edges of walkable roofs, and ladders."""

import math
from functools import partial

from game.bake.renderer import Model, grime, rgb
from game.bake.terrain.paints import DARK_TIMBER, GLASS, IRON, glazing, weathered, wood, worn
from game.bake.terrain.piece import SLANT, STEPS, PieceModel, PieceRecipe, Stance, block
from game.bake.terrain.walls import MATERIALS, Material

BRICKWORK, STONEWORK, _ = MATERIALS
EAVES, PITCH = 2.0, 0.42
DROPS = {"roof": 2.1, "high_roof": 3.0}  # the height of wall that is drawn for a drop of one floor, and of two
ROOF_LEAN = 0.22  # a parapet shows this far north of its cells, which leaves less wall to hang over the street
LADDER = "d0a838"


def _sash(model: PieceModel, x: float, y: float, z: float) -> None:
    """Add a window to a wall that faces south."""
    model.box((x, y, z), (0.3, 0.02, 0.48), (1.0, 0.95, 0.85), texture=grime)
    for side in (-1, 1):
        model.box((x + side * 0.13, y + 0.012, z), (0.11, 0.02, 0.4), GLASS, texture=glazing)
    model.box((x, y + 0.03, z - 0.5), (0.34, 0.06, 0.03), "a8a294", texture=grime)
    if model.rng.random() < 0.4:
        model.box((x, y + 0.05, z), (0.38, 0.02, 0.11), "d0a868", (0, model.about(0.5)), texture=wood)


def house(covering: str, model: PieceModel) -> None:
    """Model a house of six cells by five.

    Its walls stand well to the south, because its roof appears shifted to the north.
    """
    north, south = -1.85, 2.35
    ridge, depth = (north + south) / 2, (south - north) / 2
    material = STONEWORK if model.variant == 1 else BRICKWORK
    hole = (model.between(0.4, 1.7) * (-1) ** model.variant, ridge + model.between(-0.9, 1.1))

    def height(y: float) -> float:
        return EAVES + (depth - abs(y - ridge)) * PITCH

    model.box((0, ridge, 0.95), (2.88, depth, 0.95), material.colour, texture=material.texture)
    model.box((0, ridge, 1.9), (2.8, depth - 0.1, 0.01), "1a1612")
    for x in (-2.1, -0.7, 0.7, 2.1):
        _sash(model, x, south, 1.0)
    for rafter in range(9):
        for y in (north, south):
            x = -2.6 + rafter * 0.65
            model.rod(
                (x, y, EAVES - 0.13), (x, ridge, height(ridge) - 0.13), 0.06, "7c5c3c", capped=False, texture=wood
            )
    for row in range(15):
        y = north + row * 0.3
        for column in range(17 - row % 2):
            x = -2.72 + (column + row % 2 / 2) * 0.34
            if math.hypot(x - hole[0], (y - hole[1]) * 1.25) > model.between(0.6, 1.05) and model.rng.random() > 0.012:
                turn = (model.about(0.035), 0, -0.27 if y > ridge else 0.27)
                at = (x, y, height(y) + model.between(0, 0.015))
                model.box(
                    at, (0.164, 0.2, 0.018), model.tint(covering, spread=0.16), turn, texture=weathered, bevel=0.025
                )
    for cap in range(12):
        x = -2.88 + cap * 0.48
        model.rod(
            (x, ridge, height(ridge)),
            (x + 0.46, ridge, height(ridge)),
            0.1,
            model.tint(covering),
            False,
            texture=grime,
        )
    for x in (-2.88, 2.88):
        for y in (north - 0.1, south + 0.1):
            tilt = math.atan(PITCH) * (-1 if y > ridge else 1)
            at = (x, (y + ridge) / 2, height((y + ridge) / 2) + 0.03)
            model.box(at, (0.1, depth * 0.57, 0.07), material.coping, (0, 0, tilt), texture=weathered)
    _chimney(model, -math.copysign(1.7, hole[0]), ridge - 0.5)


def _chimney(model: PieceModel, x: float, y: float) -> None:
    model.box((x, y, 2.9), (0.4, 0.26, 0.55), BRICKWORK.colour, texture=BRICKWORK.texture)
    model.box((x, y, 3.45), (0.45, 0.31, 0.04), BRICKWORK.coping, texture=weathered)
    for pot in (-0.2, 0.2):
        model.cylinder((x + pot, y, 3.6), (0.12, 0.12, 0.14), "a85c38", texture=grime)
        model.cylinder((x + pot, y, 3.61), (0.08, 0.08, 0.14), "111111")


def parapet(material: Material, side: str, drop: float, model: PieceModel) -> None:
    """Model the edge of a roof, which casts the building's shadow.

    A roof is drawn in its own cells, so the wall beneath it is drawn south of them.
    """
    east, south = STEPS[side]
    top = drop if side in "es" else 0.22
    x, y = east * 0.39, south * 0.39 - ROOF_LEAN + top * SLANT[1]
    half = (0.11, 0.5) if east else (0.5, 0.11)
    wall = top / 2 - 0.04
    model.box((x, y, wall), (*half, wall), material.colour, texture=material.texture, bevel=0.004)
    coping = model.tint(BRICKWORK.coping, spread=0.06)
    model.box((x, y, top - 0.04), (half[0] - 0.004, half[1], 0.04), coping, texture=weathered)
    if side == "s" and model.variant:
        for z in (1.05,) if drop < 2.5 else (0.8, 2.1):
            _sash(model, 0, y + 0.11, z)


def ladder(side: str, model: PieceModel) -> None:
    """Model a ladder that leans from the middle of its cell to the roof on that side."""
    east, south = STEPS[side]
    top = 0.6  # It is lower than it looks, because its shadow would otherwise fall across the roof.
    foot = (-east * 0.3, 0.42 if side == "n" else -south * 0.35 + abs(east) * 0.15, 0)
    head = (east * 0.68, (-0.9 if side == "n" else south * 0.48) + top * SLANT[1] - abs(east) * 0.15, top)
    rails = Model()
    for share in (0.1, 0.26, 0.42, 0.58, 0.74, 0.9):
        x, y, z = (low + (high - low) * share for low, high in zip(foot, head, strict=True))
        rails.rod(
            (x - south * 0.22, y - east * 0.22, z), (x + south * 0.22, y + east * 0.22, z), 0.028, rgb(LADDER) * 1.1
        )
    for offset in (-0.22, 0.22):
        start, end = ((x + south * offset, y + east * offset, z) for x, y, z in (foot, head))
        rails.rod(start, end, 0.04, LADDER, texture=worn)
    model.put(rails)


def vent(model: PieceModel) -> None:
    model.box((0, 0, 0.25), (0.42, 0.38, 0.25), "949a98", texture=worn)
    model.cylinder((0, 0, 0.5), (0.3, 0.3, 0.01), "141618")
    for blade in range(3):
        model.box((0, 0, 0.52), (0.27, 0.045, 0.006), "6c7478", (blade * math.pi / 3, 0, 0.3))
    model.cylinder((0, 0, 0.53), (0.07, 0.07, 0.02), IRON)


def skylight(model: PieceModel) -> None:
    model.box((0, 0, 0.03), (0.42, 0.38, 0.04), DARK_TIMBER, texture=wood)
    for x in (-0.19, 0.19):
        for y in (-0.17, 0.17):
            model.box((x, y, 0.07), (0.165, 0.145, 0.008), "3c5c6c", texture=glazing, gloss=0.6)


def _edge(roof: str, side: str, material: Material = BRICKWORK) -> PieceRecipe:
    name = f"{roof}_edge_{side}" + ("" if material is BRICKWORK else f"_{material.name}")
    build = partial(parapet, material, side, DROPS[roof])
    return PieceRecipe(name, block("."), build, Stance.TALL, 3 if side == "s" else 2, joins=True)


PIECES = [
    *(_edge(name, side) for name in DROPS for side in STEPS),
    *(PieceRecipe(f"ladder_{side}", block("H"), partial(ladder, side), Stance.TALL, joins=True) for side in STEPS),
    PieceRecipe("vent", block("="), vent),
    PieceRecipe("skylight", block("."), skylight),
    PieceRecipe("house_slate", block("#", 6, 5), partial(house, "4c5562"), Stance.TALL, 2, joins=True),
    PieceRecipe("house_tile", block("#", 6, 5), partial(house, "6f4636"), Stance.TALL, 2, joins=True),
]
EXTRAS = [_edge(roof, "s", material) for roof in DROPS for material in MATERIALS[1:]]
