"""Paints for sculpted clay. Their patterns are 3D and in centimetres, so a figure looks the same from every side."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np
from scipy.ndimage import map_coordinates

from game.bake.renderer.maths import Array, Colour, mix, rgb, smoothstep, unit, vec

CUBE = 64


@cache
def _cube(falloff: float) -> Array:
    axis = np.fft.fftfreq(CUBE)
    frequency = np.sqrt(axis[:, None, None] ** 2 + axis[None, :, None] ** 2 + axis**2)
    spectrum = np.fft.fftn(np.random.default_rng(7).normal(size=frequency.shape))
    field = np.fft.ifftn(spectrum * (frequency > 0) / np.maximum(frequency, 4 / CUBE) ** falloff).real
    return np.pad(field / field.std(), (0, 1), mode="wrap").astype(np.float32)


def marble(points: Array, size: float, falloff: float = 2.0) -> Array:
    """Return 3D noise with a deviation of about 1, whose largest blotches are about `size` across."""
    cells = (np.moveaxis(points, -1, 0) * (8 / size)) % CUBE
    return np.asarray(map_coordinates(_cube(falloff), cells, order=1, prefilter=False))


@dataclass(frozen=True)
class Paint:
    """A colour with its finish and wear.

    `blood`, `chips` and `holes` are amounts from 0 (none) to 1 (about half of the surface).
    """

    colour: Colour
    gloss: float = 0.1
    glow: float = 0.0
    mottle: float = 0.08
    mottle_colour: Colour = "2e261c"
    creases: float = 0.0
    crease_size: tuple[float, float, float] = (12, 12, 5)
    blood: float = 0.0
    chips: float = 0.0
    holes: float = 0.0

    def tinted(self, colour: Colour) -> Self:
        return replace(self, colour=colour)

    def crease(self, points: Array, normals: Array) -> Array:
        """Tilt the normals as if the surface were folded."""
        if not self.creases:
            return normals
        stretched = points / vec(*self.crease_size)
        samples = [marble(stretched + step, 1, 4.5) for step in (0, *np.eye(3, dtype=np.float32) * 0.1)]
        slope = np.stack([sample - samples[0] for sample in samples[1:]], -1) * np.tanh(samples[0] * 4)[:, None]
        return unit(normals + slope * (self.creases * min(self.crease_size)) / vec(*self.crease_size))

    def weather(self, points: Array, albedo: Array) -> tuple[Array, Array]:
        """Add dirt and wear to this paint, and return its colours and its gloss."""
        gloss = np.full(len(points), self.gloss, np.float32)
        if self.glow:
            return albedo, gloss
        points = points + rgb(self.colour) * 500  # The offset gives each colour its own pattern of wear.
        blotches, specks = marble(points, 9), marble(points, 1.7, 1.2)
        albedo = albedo * (1 + 0.55 * self.mottle * specks)[:, None]
        albedo = mix(albedo, self.mottle_colour, smoothstep(-0.4, 2.0, blotches) * min(1, self.mottle * 4.5))
        gloss *= np.clip(1 - 0.3 * blotches + 0.3 * specks, 0.1, 2)
        if self.chips:
            wear = _patches(self.chips, 0.5 * specks - 0.85 * blotches)
            albedo = mix(albedo, "3d3632", wear * 0.85)
        if self.blood:
            wet = _patches(self.blood, marble(points * vec(1, 1, 0.45) + 31, 11, 2.1) + 0.3 * specks)
            albedo = mix(albedo, vec(0.36, 0.04, 0.045) * (1 + 0.25 * blotches)[:, None], wet * 0.9)
            gloss += wet * 0.35
        return albedo, gloss

    def whole(self, points: Array) -> Array:
        """Return which points are not torn away."""
        if not self.holes:
            return np.ones(len(points), bool)
        return np.asarray(_patches(self.holes, marble(points * vec(1, 1, 0.6) + 77, 15, 2.3)) < 0.5)


def _patches(amount: float, field: Array) -> Array:
    edge = 2 * (1 - amount)
    return smoothstep(edge - 0.25, edge + 0.25, field)
