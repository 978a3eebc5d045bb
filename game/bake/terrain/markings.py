"""Models road markings, yard markings and carpets."""

from functools import partial

import numpy as np

from game.bake.renderer import Array, NoiseKind, grime, mix, rgb, smoothstep
from game.bake.terrain.paints import HAZARD
from game.bake.terrain.piece import STEPS, Build, Floor, PieceModel, PieceRecipe, Stance, block

WHITE, YELLOW, GOLD = "d8d2bc", "c9a23a", "b09858"


def within(distance: Array, reach: float) -> Array:
    return smoothstep(reach + 0.008, reach - 0.008, abs(distance))


def dash(floor: Floor, along: Array, across: Array) -> None:
    floor.stencil(WHITE, within(along, 0.5) * within(across, 0.07))


def crossing(floor: Floor, along: Array, across: Array) -> None:
    floor.stencil(WHITE, within(along, 0.72) * within(abs(across) - 0.25, 0.14), 0.72)


def hazard(floor: Floor, along: Array, across: Array) -> None:
    stripes = np.where(((along + across) * 2 % 1 > 0.5)[..., None], rgb(HAZARD), rgb("222222"))
    floor.stencil(stripes, (abs(along) < 0.5) * within(across, 0.16), 0.88)


def runner(floor: Floor, along: Array, across: Array) -> None:
    pile = np.where((abs(abs(across) - 0.56) < 0.03)[..., None], rgb(GOLD) * 0.8, rgb("582628"))
    _carpet(floor, pile, (abs(along) < 0.5) * within(across, 0.7))


def _carpet(floor: Floor, pile: Array, shape: Array) -> None:
    threadbare = smoothstep(-2.6, -1.6, floor.noise(NoiseKind.GRIME, 70, 3))
    floor.coat(pile * (1 + 0.08 * floor.noise(NoiseKind.GRIME, 110))[..., None], shape * threadbare)


def rug(model: PieceModel) -> None:
    floor = model.floor
    ring = np.maximum(abs(floor.x) - 0.5, abs(floor.y))
    medallion = abs(floor.x) * 0.6 + abs(floor.y)
    pattern = np.maximum.reduce([within(ring - 0.72, 0.035), within(ring - 0.6, 0.012), within(medallion - 0.34, 0.03)])
    _carpet(floor, mix(rgb(model.pick("3c4c62", "5a383a")) + floor.colour, GOLD, pattern), within(ring, 0.88))


def line(side: str, model: PieceModel) -> None:
    floor, (east, south) = model.floor, STEPS[side]
    along, outward = floor.x * south + floor.y * east, floor.x * east + floor.y * south
    floor.stencil(YELLOW, (abs(along) < 0.5) * within(outward - 0.2, 0.035))


def kerb(side: str, model: PieceModel) -> None:
    """Model a kerb on one side of a road cell, with silt in the gutter."""
    floor, (east, south) = model.floor, STEPS[side]
    along, outward = floor.x * south + floor.y * east, floor.x * east + floor.y * south
    silt = smoothstep(0.05, 0.45, outward + 0.06 * floor.noise(NoiseKind.STAINS, 150)) * (outward < 0.5)
    floor.coat("322e26", (abs(along) < 0.5) * silt * 0.5)
    half = (0.09, 0.492, 0.06) if east else (0.492, 0.09, 0.06)
    model.box((east * 0.53, south * 0.53, 0.03), half, model.tint("9e9a8e", spread=0.1), texture=grime)


def aid_cross(model: PieceModel) -> None:
    floor = model.floor
    floor.stencil(WHITE, within(np.hypot(floor.x, floor.y), 1.3), 0.7)
    arms = within(np.minimum(abs(floor.x), abs(floor.y)), 0.28) * within(np.maximum(abs(floor.x), abs(floor.y)), 0.88)
    floor.stencil("3c8050", arms)


def landing_pad(model: PieceModel) -> None:
    floor = model.floor
    x, y, radius = floor.x, floor.y, np.hypot(floor.x, floor.y)
    floor.coat("24262a", within(radius, 4.3) * 0.45)
    floor.stencil(YELLOW, within(radius - 4.1, 0.16))
    floor.stencil(WHITE, within(radius - 3.4, 0.06) * (np.arctan2(y, x) * 12 / np.pi % 1 < 0.6))
    floor.stencil(WHITE, np.maximum(within(abs(x) - 1.2, 0.25) * within(y, 1.9), within(x, 1.2) * within(y, 0.25)))
    floor.blot(0.3, 0.2, 1.7, "141312", 0.4, soft=0.7)


def _flat(name: str, build: Build, width: int = 1, height: int = 1, variants: int = 3) -> PieceRecipe:
    return PieceRecipe(name, block(".", width, height), build, Stance.FLAT, variants)


def _strips() -> list[PieceRecipe]:
    def lay(index: int, turned: bool, model: PieceModel) -> None:
        floor = model.floor
        strips[index][0](floor, *((floor.y, floor.x) if turned else (floor.x, floor.y)))

    strips = ((dash, (1, 1)), (crossing, (2, 1)), (hazard, (1, 1)), (runner, (1, 2)))
    return [
        _flat(f"{paint.__name__}_{run}", partial(lay, index, run == "ns"), *(size[::-1] if run == "ns" else size))
        for index, (paint, size) in enumerate(strips)
        for run in ("ew", "ns")
    ]


PIECES = [
    *(_flat(f"kerb_{side}", partial(kerb, side), variants=4) for side in STEPS),
    *(_flat(f"line_{side}", partial(line, side)) for side in STEPS),
    *_strips(),
    _flat("rug", rug, 3, 2, variants=2),
    _flat("aid_cross", aid_cross, 3, 3, variants=1),
    _flat("landing_pad", landing_pad, 9, 9, variants=1),
]
