"""Models the parts of a bridge, and the charges that are laid to destroy it."""

from game.bake.renderer import grime
from game.bake.terrain.paints import HAZARD, IRON, weathered, worn
from game.bake.terrain.piece import PieceModel, PieceRecipe, block, both_ways
from game.bake.terrain.shapes import cord

ASHLAR, RED_LEAD = "949084", "a05438"


def balustrade(model: PieceModel) -> None:
    model.box((0, 0, 0.06), (0.5, 0.3, 0.06), "74726a", texture=weathered)
    for x in (-0.375, -0.125, 0.125, 0.375):
        model.cylinder((x, 0, 0.4), (0.05, 0.05, 0.3), ASHLAR)
        model.ellipsoid((x, 0, 0.28), (0.095, 0.13, 0.15), "b8b4a4", texture=grime)
    model.box((0, 0, 0.72), (0.5, 0.11, 0.04), model.tint(ASHLAR, spread=0.05), texture=weathered)


def girder(model: PieceModel) -> None:
    """Model a bowstring truss. It leans a little, so that its lattice shows from above."""
    model.box((0, 0.14, 0.1), (1.98, 0.2, 0.1), RED_LEAD, texture=worn)
    for rivet in range(16):
        model.ellipsoid((-1.875 + rivet * 0.25, 0.26, 0.2), 0.03, IRON)
    arch = [
        (x, 0.1 - rise * 0.3, 0.2 + rise) for x, rise in ((-1.88, 0), (-1.2, 0.75), (0, 1.0), (1.2, 0.75), (1.88, 0))
    ]
    cord(model, arch, 0.1, RED_LEAD)
    for top in arch[1:-1]:
        for reach in (-0.6, 0, 0.6):
            model.rod(top, (top[0] + reach, 0.12, 0.2), 0.045, "b86c48", texture=worn)
        model.box(top, (0.16, 0.13, 0.11), "7c4430", texture=worn)


def charges(model: PieceModel) -> None:
    for x, y in ((-0.15, -0.16), (0.12, 0.18)):
        for stick in (-1, 0, 1):
            model.rod(
                (x - 0.22, y + stick * 0.1, 0.07), (x + 0.22, y + stick * 0.1, 0.07), 0.052, "c83424", capped=False
            )
        for tape in (-0.12, 0.12):
            model.box((x + tape, y, 0.07), (0.025, 0.16, 0.06), "1c1c1c")
    model.box((0.28, -0.2, 0.1), (0.12, 0.1, 0.1), HAZARD, texture=grime)
    model.ellipsoid((0.28, -0.2, 0.21), 0.045, (1.6, 0.2, 0.15))
    cord(model, [(0.07, -0.16, 0.1), (0.28, -0.2, 0.12), (0.44, 0.02, 0.03), (0.34, 0.18, 0.08)], 0.016, "e0d8b8")
    cord(model, [(-0.1, 0.18, 0.08), (-0.3, 0.24, 0.02), (-0.42, 0.44, 0.02)], 0.016, "e0d8b8")


PIECES = [
    *both_ways(PieceRecipe("balustrade", block("w"), balustrade, variants=2, joins=True)),
    *both_ways(PieceRecipe("girder", block("=", 4), girder)),
    PieceRecipe("charges", block("."), charges),
]
