"""Models the flat things on the ground, which have no effect on play."""

import math

import numpy as np

from game.bake.renderer import Array, NoiseKind, SurfacePoints, gory, grime, rgb, rusty, smoothstep
from game.bake.terrain.piece import PieceModel, PieceRecipe, Stance, block

CHIPS = ("94523c", "a8674a", "9a9488", "b5ad9c", "8c8e8a", "74746f")


def blood(model: PieceModel) -> None:
    floor, spray, size = model.floor, model.any_way(), model.between(0.7, 1.1)
    floor.blot(0, 0, 0.5 * size, "3c0c0c", 0.3, soft=0.4)
    for _ in range(3):
        floor.blot(model.about(0.2), model.about(0.2), model.between(0.12, 0.28) * size, "480b0c", 0.75)
    for _ in range(34):
        reach, way = model.between(0.25, 1.05) * size, model.rng.gauss(spray, 0.8)
        floor.blot(reach * math.cos(way), reach * math.sin(way), model.between(0.015, 0.07), "560e0f", 0.85, 0.2)


def blood_trail(model: PieceModel) -> None:
    floor, phase = model.floor, model.any_way()
    across = floor.y - 0.35 * np.sin(floor.x * 1.3 + phase)
    smear = smoothstep(0.24, 0.1, abs(across) + 0.05 * floor.noise(NoiseKind.STAINS, 200)) * (
        0.7 + 0.3 * np.sin(across * 55)
    )
    floor.coat("480b0c", smear * smoothstep(2, -1.2, floor.x) * smoothstep(-1.7, -1.5, floor.x) * 0.85)
    floor.blot(-1.5, 0.35 * math.sin(phase - 1.95), 0.3, "480b0c", 0.9)


def body(model: PieceModel) -> None:
    """Model the corpse of someone who died before the squad came."""
    coat, legs, skin = model.pick("56687c", "8c8468", "7c5a48"), "3a3e48", "a09c80"
    model.floor.blot(0, 0, 0.42, "3c0b0c", 0.85)
    model.ellipsoid((0.1, 0, 0.08), (0.27, 0.17, 0.1), coat, texture=gory)
    model.ellipsoid((0.45, 0.02, 0.09), 0.1, skin, texture=gory)
    model.ellipsoid((0.48, 0.02, 0.12), 0.09, "3a2c22")
    for side in (-1, 1):
        knee = (-0.36, side * model.between(0.1, 0.24), 0.06)
        foot = (-0.64, side * model.between(0.08, 0.3), 0.05)
        elbow = (model.between(0.1, 0.4), side * 0.33, 0.05)
        hand = (elbow[0] + model.about(0.25), side * 0.46, 0.04)
        model.rod((-0.1, side * 0.07, 0.07), knee, 0.07, legs, texture=gory)
        model.rod(knee, foot, 0.055, legs)
        model.rod((0.25, side * 0.14, 0.08), elbow, 0.05, coat)
        model.rod(elbow, hand, 0.04, skin, texture=gory)
    model.move(yaw=model.any_way())


def puddle(model: PieceModel) -> None:
    size = model.between(0.3, 0.45)
    model.floor.blot(0, 0, size * 1.4, "22242a", 0.45, soft=0.3, stretch=1.6)
    model.floor.blot(0, 0, size, "384652", 0.75, soft=0.05, stretch=1.6)


def oil(model: PieceModel) -> None:
    model.floor.blot(0, 0, 0.55, "1a1816", 0.4, soft=0.5)
    for _ in range(4):
        model.floor.blot(model.about(0.45), model.about(0.45), model.between(0.08, 0.26), "121216", 0.6)


def scorch(model: PieceModel) -> None:
    floor = model.floor
    angle, radius = np.arctan2(floor.y, floor.x), np.hypot(floor.x, floor.y)
    rays = sum(np.sin(angle * count + model.any_way()) for count in (5, 9, 17, 29)) * 0.06
    floor.coat("141210", smoothstep(1.5, 0.3, radius * (1 + rays) + 0.1 * floor.noise(NoiseKind.GRIME, 90)) * 0.85)


def crater(model: PieceModel) -> None:
    floor = model.floor
    scorch(model)
    floor.blot(0, 0, 0.7, "302c27", 0.9)
    radius = np.hypot(floor.x, floor.y) / 0.7 + 0.14 * floor.noise(NoiseKind.SMOOTH, 150)
    floor.relief += 0.06 * np.exp(-(((radius - 1.1) / 0.2) ** 2)) - 0.3 * smoothstep(1, 0.1, radius)
    floor.relief += 0.008 * floor.noise(NoiseKind.GRIME, 90)
    for _ in range(70):
        way, reach, size = (
            model.any_way(),
            model.between(0.75, 1.2) ** 2,
            model.between(0.02, 0.08),
        )
        at = (reach * math.cos(way), reach * math.sin(way), 0.03)
        model.box(at, (size, size * 1.3, 0.03), model.tint("545658"), (way, model.between(0, 0.6)), bevel=0.015)


def skid(model: PieceModel) -> None:
    floor = model.floor
    along = (floor.x + 3) / 6
    fading = (
        smoothstep(0, 0.8, along) * smoothstep(1, 0.96, along) * smoothstep(-2.5, 0.5, floor.noise(NoiseKind.GRIME, 60))
    )
    for wheel in (0.2, 1.2):
        floor.coat("161618", smoothstep(0.1, 0.05, abs(floor.y - wheel + 1.5 * along**2)) * fading * 0.7)


def furrow(model: PieceModel) -> None:
    """Model earth that was ploughed up by something crashing from the west."""
    floor = model.floor
    across = floor.y + 0.07 * floor.noise(NoiseKind.STAINS, 60)
    gouge = smoothstep(1.3, 0.8, abs(across)) * smoothstep(3.2, 2.2, abs(floor.x))
    floor.coat("3e3326", gouge * 0.92)
    floor.relief += gouge * (0.035 * np.sin(across * 13) + 0.012 * floor.noise(NoiseKind.GRIME, 80))


def cracks(model: PieceModel) -> None:
    floor = model.floor
    seeds = [(model.about(1.7), model.about(1.7)) for _ in range(22)]
    x, y = (
        floor.x + 0.08 * floor.noise(NoiseKind.STAINS, 60),
        floor.y + 0.08 * floor.noise(NoiseKind.STAINS, 60, 2),
    )
    nearest = np.sort([np.hypot(x - east, y - south) for east, south in seeds], 0)
    patch = smoothstep(1.4, 0.7, np.hypot(x, y) + 0.25 * floor.noise(NoiseKind.STAINS, 80, 4))
    floor.coat("161514", smoothstep(0.05, 0.012, nearest[1] - nearest[0]) * patch * 0.7)


def grit(model: PieceModel) -> None:
    for _ in range(model.rng.randint(4, 12)):
        size, at = model.between(0.015, 0.05), (model.about(0.5), model.about(0.5), 0.015)
        turn = (model.any_way(), model.about(0.4))
        model.box(at, (size * 1.4, size, size * 0.7), model.tint(*CHIPS) * 0.85, turn, bevel=0.01)


def paper(model: PieceModel) -> None:
    for sheet in range(1 + model.variant % 3):
        at, turn = (
            (model.about(0.4), model.about(0.4), 0.02 + sheet * 0.004),
            (model.any_way(), model.about(0.15)),
        )
        model.box(at, (0.11, 0.08, 0.004), model.tint("aaa490"), turn, texture=grime)


def glass(model: PieceModel) -> None:
    for _ in range(16):
        size, at = model.between(0.015, 0.05), (model.rng.gauss(0, 0.2), model.rng.gauss(0, 0.2), 0.01)
        model.box(at, (size, size * 0.6, 0.004), model.tint("8cb0b8"), (model.any_way(),), cuts=[(1, 1, 0, 0.2)])


def casings(model: PieceModel) -> None:
    for _ in range(14):
        at = (model.rng.gauss(0, 0.28), model.rng.gauss(0, 0.28), 0.02)
        model.box(at, (0.04, 0.013, 0.013), "d0a848", (model.any_way(),), gloss=0.6)


def weeds(model: PieceModel) -> None:
    for _ in range(1 + model.variant % 3):
        x, y = model.about(0.3), model.about(0.3)
        model.floor.blot(x, y, 0.22, "424c2a", 0.55, soft=0.5)
        for _ in range(12):
            at, colour = (
                (x + model.about(0.1), y + model.about(0.08), 0.06),
                model.tint("6c7a3a", "85884a", "4c5c2c"),
            )
            model.ellipsoid(at, (0.14, 0.018, 0.015), colour, (model.any_way(), -0.7))


def dirt_patch(model: PieceModel) -> None:
    floor = model.floor
    edge = np.hypot(floor.x, floor.y) + 0.13 * np.clip(floor.noise(NoiseKind.GRIME, 90), -2, 2)
    floor.coat(
        rgb("564a38") * (1 + 0.1 * floor.noise(NoiseKind.GRAIN, 60))[..., None], smoothstep(0.75, 0.3, edge) * 0.85
    )


def _grating(patch: SurfacePoints) -> Array:
    slots = (patch.local[:, 0] * 3 % 1 < 0.35) | (patch.local[:, 1] * 3 % 1 < 0.35)
    return np.asarray(rusty(patch) * np.where(slots, 0.55, 1)[:, None])


def manhole(model: PieceModel) -> None:
    model.cylinder((0, 0, 0), (0.4, 0.4, 0.02), "3a3836")
    model.cylinder((0, 0, 0), (0.33, 0.33, 0.03), "66594c", gloss=0.2, texture=_grating)


def drain(model: PieceModel) -> None:
    model.floor.blot(0, 0, 0.4, "2a2820", 0.4, soft=0.5)
    model.box((0, 0, 0), (0.27, 0.19, 0.01), "141414")
    for bar in range(-3, 4):
        model.box((bar * 0.085, 0, 0.01), (0.022, 0.2, 0.012), "5c564e", texture=rusty)


PIECES = [
    PieceRecipe(build.__name__, block(".", width, height), build, Stance.FLAT, variants)
    for build, width, height, variants in (
        (grit, 1, 1, 8),
        (paper, 1, 1, 6),
        (weeds, 1, 1, 6),
        (glass, 1, 1, 2),
        (casings, 1, 1, 2),
        (dirt_patch, 1, 1, 4),
        (manhole, 1, 1, 1),
        (drain, 1, 1, 1),
        (blood, 2, 2, 6),
        (body, 2, 2, 3),
        (puddle, 2, 2, 3),
        (oil, 2, 2, 3),
        (blood_trail, 4, 2, 2),
        (cracks, 3, 3, 3),
        (scorch, 3, 3, 2),
        (crater, 3, 3, 2),
        (skid, 6, 3, 1),
        (furrow, 6, 3, 1),
    )
]
