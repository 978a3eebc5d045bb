"""Models the fittings of a meat works."""

import numpy as np

from game.bake.renderer import Array, Model, NoiseKind, SurfacePoints, gory, grime, mix, rusty, smoothstep, solid_noise
from game.bake.terrain.paints import DARK_TIMBER, HAZARD, IRON, STEEL, striped, wood, worn
from game.bake.terrain.piece import QUARTER_TURN, PieceModel, PieceRecipe, Stance, block, both_ways

MEAT, FAT, BONE, BLOOD = "984038", "d0b498", "dcd0b4", "500c0c"


def marbled(patch: SurfacePoints) -> Array:
    """Paint meat that is streaked with fat."""
    streaks = solid_noise(NoiseKind.STAINS, patch.world * (1, 1, 0.4), 900, 5)
    return mix(grime(patch), FAT, smoothstep(0, 1.3, streaks) * 0.8)


def bloodied_wood(patch: SurfacePoints) -> Array:
    stains = solid_noise(NoiseKind.STAINS, patch.world, 300, 3) - np.hypot(*patch.local[:, :2].T) * 1.5
    return mix(wood(patch), "701414", smoothstep(-0.8, -0.3, stains) * 0.85)


def _carcass(model: PieceModel) -> Model:
    """Return a side of meat that hangs from the origin, with its ribs to the south."""
    side, colour = Model(), model.tint(MEAT, "a85848")
    side.rod((0, 0, 0), (0, 0.02, -0.25), 0.04, BONE)
    side.ellipsoid((0, 0.05, -0.42), (0.16, 0.17, 0.27), colour, texture=marbled, gloss=0.4)
    side.ellipsoid((0, 0.08, -0.9), (0.25, 0.25, 0.46), colour, texture=marbled, gloss=0.4)
    side.ellipsoid((0, 0.22, -0.88), (0.17, 0.13, 0.33), "681818", gloss=0.5)
    for rib in range(4):
        z = -0.68 - rib * 0.14
        for way in (-1, 1):
            side.rod((0, 0.35, z), (way * 0.17, 0.29, z - 0.04), 0.014, FAT)
    side.rod((0.12, 0.12, -1.15), (0.24, 0.24, -1.38), 0.05, colour, texture=marbled)
    return side


def meat_rail(model: PieceModel) -> None:
    model.rod((-1.43, 0, 1.75), (1.43, 0, 1.75), 0.04, STEEL, texture=rusty, gloss=0.5)
    for x in (-1.43, 1.43):
        model.box((x, 0, 0.04), (0.06, 0.42, 0.04), IRON, texture=worn)
        for y in (-0.36, 0.36):
            model.rod((x, y, 0.05), (x, 0, 1.75), 0.035, "6c7478", texture=worn, gloss=0.4)
    for slot in range(5):
        x = -1.06 + slot * 0.53 + model.about(0.03)
        model.rod((x - 0.03, 0, 1.75), (x + 0.03, 0, 1.75), 0.075, IRON, capped=False)
        model.rod((x, 0, 1.75), (x, 0.03, 1.5), 0.018, "c0c4c4", gloss=0.7)
        if slot == (3, 1)[model.variant]:
            for start, end in (((0, 1.5), (0, 1.05)), ((0, 1.05), (0.07, 0.9)), ((0.07, 0.9), (0.15, 1.1))):
                model.rod((x + start[0], 0.06, start[1]), (x + end[0], 0.06, end[1]), 0.024, "c0c4c4", gloss=0.7)
        else:
            model.put(_carcass(model), (x, 0, 1.55), (model.about(0.5),))


def butchers_block(model: PieceModel) -> None:
    for x in (-0.32, 0.32):
        for y in (-0.27, 0.27):
            model.box((x, y, 0.17), (0.06, 0.06, 0.17), DARK_TIMBER)
    model.box((0, 0, 0.47), (0.43, 0.37, 0.15), "a88c60", bevel=0.06, texture=bloodied_wood)
    model.box((0, 0, 0.42), (0.44, 0.38, 0.025), IRON, texture=rusty)
    model.ellipsoid((-0.16, -0.1, 0.68), (0.2, 0.14, 0.1), MEAT, (-0.5,), texture=marbled, gloss=0.4)
    model.rod((-0.05, -0.16, 0.69), (0.16, -0.26, 0.68), 0.032, BONE)
    cleaver = Model()
    cleaver.box((0, 0, 0), (0.15, 0.09, 0.01), "c4ccd0", gloss=0.8, texture=grime, bevel=0.01)
    cleaver.rod((0.15, -0.055, 0), (0.33, -0.055, 0), 0.03, "2c2018")
    model.put(cleaver, (0.06, 0.2, 0.65), (-0.35,))
    model.move(yaw=model.about(0.15))


def conveyor(model: PieceModel) -> None:
    """Model a length of conveyor. It fills its cells from end to end, so that lengths can be joined."""
    model.box((0, 0, 0.46), (1.5, 0.32, 0.05), "26282a", bevel=0.004)
    for slat in range(15):
        model.box(
            (-1.4 + slat * 0.2, 0, 0.51),
            (0.088, 0.31, 0.012),
            model.tint("54585a", spread=0.08),
            texture=gory if model.rng.random() < 0.4 else grime,
        )
    for side in (-1, 1):
        model.box((0, side * 0.36, 0.48), (1.5, 0.04, 0.1), "8c9498", bevel=0.015, texture=worn, gloss=0.5)
        for x in (-1.0, 0.0, 1.0):
            model.box((x, side * 0.36, 0.2), (0.045, 0.045, 0.2), IRON)
        for x in (-1.38, 1.38):
            model.box((x, side * 0.36, 0.485), (0.12, 0.045, 0.102), HAZARD, texture=striped("222222", 0.2))
    model.cylinder((0.5, 0.36, 0.3), (0.13, 0.13, 0.12), "40647c", (0, 0, QUARTER_TURN), texture=worn, gloss=0.4)
    for slot in (-1, 0, 1):
        x, load = slot * 0.9 + model.about(0.2), Model()
        if (slot + model.variant) % 3 == 0:
            load.box((0, 0, 0.07), (0.26, 0.2, 0.07), "a8aca4", texture=grime)
            load.box((0, 0, 0.14), (0.22, 0.16, 0.004), BLOOD)
            for y in (-0.07, 0.07):
                load.ellipsoid((model.about(0.05), y, 0.15), (0.15, 0.075, 0.05), MEAT, texture=marbled, gloss=0.4)
        elif (slot + model.variant) % 3 == 1:
            load.ellipsoid((0, 0, 0.08), (0.23, 0.16, 0.11), MEAT, texture=marbled, gloss=0.4)
            load.rod((0.15, 0, 0.09), (0.35, 0, 0.08), 0.035, BONE)
        model.put(load, (x, 0, 0.52), (model.about(0.5),))


PIECES = [
    *both_ways(PieceRecipe("meat_rail", block("=", 3), meat_rail, Stance.TALL, 2)),
    PieceRecipe("butchers_block", block("="), butchers_block, variants=2),
    *both_ways(PieceRecipe("conveyor", block("=", 3), conveyor, variants=3, joins=True)),
]
