"""Makes seamless noise that is the same on every run."""

from enum import Enum
from functools import cache

import numpy as np

from game.bake.renderer.maths import Array

SIZE = 1024  # a field repeats after this many samples, so after SIZE / scale inches


class NoiseKind(Enum):
    """The kinds of noise. Each value says how fast the fine detail falls away."""

    GRAIN = 0.3
    GRIME = 1.1
    STAINS = 1.5
    SMOOTH = 2.4


def fractal(size: int, falloff: float, seed: int) -> Array:
    """Return a square of noise that tiles, with a mean of 0 and a deviation of 1."""
    frequency = np.hypot(*np.meshgrid(np.fft.fftfreq(size), np.fft.fftfreq(size)))
    frequency[0, 0] = 9
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(size, size)))
    field = np.fft.ifft2(spectrum / np.maximum(frequency, 4 / size) ** falloff).real
    return np.asarray((field - field.mean()) / field.std(), np.float32)


@cache
def _field(kind: NoiseKind) -> Array:
    return fractal(SIZE, kind.value, list(NoiseKind).index(kind))


def noise(kind: NoiseKind, x: Array, y: Array, scale: float = 96, offset: int = 0) -> Array:
    """Return the noise at points in inches, with `scale` samples to the inch.

    Each `offset` gives an unrelated pattern.
    """
    rows = (y * scale + offset * 131 + 8 * SIZE).astype(np.int32) % SIZE
    columns = (x * scale + offset * 277 + 8 * SIZE).astype(np.int32) % SIZE
    return np.asarray(_field(kind)[rows, columns])


def solid_noise(kind: NoiseKind, points: Array, scale: float = 96, offset: int = 0) -> Array:
    """Return the noise at 3D points. It is sheared by height, so that upright faces are not streaked."""
    height = points[..., 2]
    return noise(kind, points[..., 0] + height * 0.37, points[..., 1] + height * 0.9, scale, offset)


def speckle(column: Array, row: Array) -> Array:
    """Return a fixed number from 0 to 1 for each pair of whole numbers.

    It gives each brick, slab or plank its own shade.
    """
    return np.asarray((np.sin(column * 12.9898 + row * 78.233) * 437.585) % 1, np.float32)
