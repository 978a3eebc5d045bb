"""The textures of buildings and wrecks."""

import numpy as np

from game.bake.renderer import (
    Array,
    Colour,
    NoiseKind,
    SurfacePoints,
    Texture,
    grime,
    mix,
    rgb,
    rusty,
    smoothstep,
    solid_noise,
    speckle,
)

BRICK, STONE, CONCRETE = "94523c", "6c6e6c", "66726c"
TIMBER, DARK_TIMBER, IRON, STEEL = "96754a", "4a3626", "2c3234", "8a8e90"
GLASS, HAZARD, SOOT = "243842", "d2a62c", "171514"


def weathered(patch: SurfacePoints) -> Array:
    """Paint weathered stone, which is blotched and has moss in places."""
    blotches = solid_noise(NoiseKind.STAINS, patch.world, 170, 4)
    stone = grime(patch) * (1 + 0.06 * blotches)[:, None]
    moss = solid_noise(NoiseKind.STAINS, patch.world, 70, 8) + 0.5 * solid_noise(NoiseKind.GRIME, patch.world, 200, 2)
    return mix(stone, "54543c", smoothstep(0.8, 2.2, moss) * 0.45)


def masonry(length: float, course: float, spread: float = 0.5) -> Texture:
    """Return a texture of blocks in staggered rows. Upright faces get no sun, so they are painted lighter."""

    def paint(patch: SurfacePoints) -> Array:
        x, y, z = patch.world.T
        row = np.floor(z / course)
        along = np.where(abs(patch.normal[:, 0]) > 0.7, y, x) / length + row / 2
        joint = np.minimum((0.5 - abs(along % 1 - 0.5)) * length, (0.5 - abs(z / course % 1 - 0.5)) * course * 0.6)
        blocks = patch.colour * (1 + spread * (speckle(np.floor(along), row) - 0.5))[:, None]
        face = mix(blocks, "463f38", smoothstep(0.03, 0, joint)) * (1.15 + 0.6 * smoothstep(0, 1.1, z))[:, None]
        return weathered(patch._replace(colour=np.where(patch.normal[:, 2:] > 0.5, patch.colour, face)))

    return paint


def wood(patch: SurfacePoints) -> Array:
    grain = solid_noise(NoiseKind.GRAIN, patch.world * (0.1, 1, 1), 70)
    return np.asarray(grime(patch) * (1 + 0.07 * grain)[:, None])


def worn(patch: SurfacePoints) -> Array:
    """Paint metal whose coat has rusted through in places."""
    rot = solid_noise(NoiseKind.STAINS, patch.world, 80, 6) + 0.6 * solid_noise(NoiseKind.GRIME, patch.world, 130, 3)
    dull = grime(patch) * (1 - 0.14 * smoothstep(-0.6, 1, rot))[:, None]
    return mix(mix(dull, "7a4526", smoothstep(0.85, 1.6, rot) * 0.8), "33221a", smoothstep(1.8, 2.8, rot) * 0.8)


def burnt(patch: SurfacePoints) -> Array:
    return mix(rusty(patch), SOOT, smoothstep(-0.3, 0.9, solid_noise(NoiseKind.STAINS, patch.world, 160)) * 0.85)


def glazing(patch: SurfacePoints) -> Array:
    sheen = 1 + 0.7 * smoothstep(-1, 1, patch.local[:, 1] + patch.local[:, 2] * 0.6)
    cracks = abs(solid_noise(NoiseKind.SMOOTH, patch.world, 420)) < 0.035
    return mix(patch.colour * sheen[:, None], "b0c8cc", cracks * 0.5)


def striped(other: Colour, pitch: float = 0.4) -> Texture:
    """Return a texture of diagonal warning stripes."""

    def paint(patch: SurfacePoints) -> Array:
        odd = patch.world.sum(1) / pitch % 1 > 0.5
        return worn(patch._replace(colour=np.where(odd[:, None], rgb(other), patch.colour)))

    return paint
