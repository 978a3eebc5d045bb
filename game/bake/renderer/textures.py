"""The textures of solids. Each turns the visible points of a solid into colours."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.bake.renderer.maths import Array, mix, smoothstep
from game.bake.renderer.noise import NoiseKind, solid_noise


class SurfacePoints(NamedTuple):
    """The visible points of one solid. Every array is N by 3."""

    colour: Array
    world: Array  # inches
    local: Array  # -1 to 1 along the solid's own axes
    normal: Array


Texture = Callable[[SurfacePoints], Array]


def plain(patch: SurfacePoints) -> Array:
    return patch.colour


def grime(patch: SurfacePoints) -> Array:
    wear = 0.07 * solid_noise(NoiseKind.GRIME, patch.world) + 0.04 * solid_noise(NoiseKind.GRAIN, patch.world)
    return np.asarray(patch.colour * (1 + wear)[:, None])


def rusty(patch: SurfacePoints) -> Array:
    rot = solid_noise(NoiseKind.GRIME, patch.world, 110, 3) + 0.5 * solid_noise(NoiseKind.STAINS, patch.world, 200, 1)
    rusted = mix(grime(patch), "7a4526", smoothstep(0.5, 1.2, rot) * 0.85)
    return mix(rusted, "33221a", smoothstep(1.3, 1.9, rot))


def gory(patch: SurfacePoints) -> Array:
    soiled = patch.colour * (1 + 0.08 * solid_noise(NoiseKind.GRIME, patch.world, 300))[:, None]
    return mix(soiled, "7c1012", smoothstep(0.75, 1.05, solid_noise(NoiseKind.STAINS, patch.world, 520, 2)) * 0.9)


def cloth(patch: SurfacePoints) -> Array:
    return np.asarray(patch.colour * (1 + 0.09 * solid_noise(NoiseKind.STAINS, patch.world, 700))[:, None])
