"""Models fallen masonry."""

import math
from functools import partial

from game.bake.renderer import grime
from game.bake.terrain.paints import wood
from game.bake.terrain.piece import PieceModel, PieceRecipe, block

BRICKS = ("94523c", "a8674a", "844636", "9a9488", "b5ad9c")
STONES = ("8c8e8a", "a5a49b", "74746f", "666a70")


def strew(colours: tuple[str, ...], radius: float, count: int, height: float, model: PieceModel) -> None:
    model.floor.blot(0, 0, radius * 0.95, "746c60", 0.4, soft=0.3)
    model.floor.blot(0, 0, radius * 0.65, "302c26", 0.8, soft=0.2)
    for _ in range(count):
        out, way = min(1.3, abs(model.rng.gauss(0.35, 0.42))), model.any_way()
        size = model.between(0.04, 0.11) * (1.8 if model.rng.random() < 0.1 else 1) * (1 if out < 0.85 else 0.55)
        z = max(0, height * (1 - out)) * model.between(0.4, 1) + 0.02
        at = (out * radius * math.cos(way), out * radius * math.sin(way), z)
        turn = (model.any_way(), model.about(0.5), model.about(0.5))
        model.box(at, (size * 1.5, size * 0.9, size * 0.6), model.tint(*colours), turn, texture=grime, bevel=0.02)
    for _ in range(count // 90 + model.variant % 2):
        at = (model.about(radius / 2), model.about(radius / 2), height * 0.9)
        lie = (model.any_way(), model.about(0.3))
        model.box(at, (radius * model.between(0.5, 0.75), 0.05, 0.035), "5e4730", lie, texture=wood)


PIECES = [
    piece
    for name, colours in (("brick", BRICKS), ("stone", STONES))
    for piece in (
        PieceRecipe(f"rubble_{name}", block(":"), partial(strew, colours, 0.6, 75, 0.25), variants=4),
        PieceRecipe(f"heap_{name}", block(":", 2, 2), partial(strew, colours, 1.15, 290, 0.45), variants=2),
    )
]
