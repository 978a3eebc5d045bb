"""Paints seamless ground textures, which the game samples in world coordinates."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.spatial import cKDTree

from game.bake.renderer import Array, Colour, fractal, mix, rgb, smoothstep, speckle, vec
from game.bake.terrain.piece import PPI
from game.bake.terrain.rendering import lit_ground
from game.board.board import Terrain

WEATHER_INCHES, WEATHER_PPI = 48, 8


class Swatch:
    """A square of ground that is being painted. Everything in it wraps round at the edges."""

    def __init__(self, inches: int, seed: int) -> None:
        self.inches, self._seed = inches, seed
        self.x, self.y = np.meshgrid(*[(np.arange(inches * PPI, dtype=np.float32) + 0.5) / PPI] * 2)
        self.grain, self.grime, self.stains = self.noise(0.45), self.noise(1.05), self.noise(1.4)
        self.albedo = np.zeros((*self.x.shape, 3), np.float32)
        self.relief = np.zeros_like(self.x)

    def noise(self, falloff: float) -> Array:
        self._seed += 1
        return fractal(self.inches * PPI, falloff, self._seed)

    def pave(self, colour: Colour, size: tuple[float, float], stagger: float, spread: float, gap: float) -> Array:
        """Lay slabs, each of its own shade, and return a number from 0 to 1 for each."""
        length, width = size
        row = np.floor(self.y / width)
        along = self.x / length + row * stagger
        edge = np.minimum((0.5 - abs(along % 1 - 0.5)) * length, (0.5 - abs(self.y / width % 1 - 0.5)) * width)
        face = smoothstep(gap * 0.3, gap * 1.3, edge + self.grime * 0.005)
        luck = speckle(np.floor(along) % round(self.inches / length), row)
        soiled = 1 - 0.1 * smoothstep(gap * 6, 0, edge) * smoothstep(-1, 1, self.stains)
        self.albedo = rgb(colour) * ((1 + spread * (luck * 2 - 1)) * (0.5 + 0.5 * face) * soiled)[..., None]
        self.relief = face * 0.012
        return luck

    def crack(self, where: Array, spacing: float = 1.1) -> None:
        """Split the ground along the warped edges of a Voronoi pattern."""
        seeds = np.random.default_rng(self._seed).random((round((self.inches / spacing) ** 2), 2)) * self.inches
        points = np.dstack([self.x + self.noise(1.5) * 0.08, self.y + self.noise(1.5) * 0.08]) % self.inches
        inside = where > 0.02
        nearest, _ = cKDTree(seeds, boxsize=self.inches).query(points[inside], 2)
        crack = np.zeros_like(self.x)
        crack[inside] = smoothstep(0.04, 0.008, nearest[:, 1] - nearest[:, 0]) * where[inside]
        self.albedo *= (1 - 0.55 * crack)[..., None]
        self.relief -= crack * 0.01

    def soil(self, colour: Colour, share: Array) -> None:
        self.albedo = mix(self.albedo, colour, share)


def asphalt(swatch: Swatch) -> None:
    swatch.albedo[:] = rgb("4c4e52")
    swatch.relief = swatch.grain * 0.0012
    for left, top, width, height, tone in ((2, 3, 2.4, 1.3, 0.86), (10, 8.3, 1.4, 2.6, 0.88), (5, 12, 3, 1.1, 1.09)):
        inset = np.minimum(width / 2 - abs(swatch.x - left - width / 2), height / 2 - abs(swatch.y - top - height / 2))
        inset += swatch.grime * 0.012
        swatch.albedo *= (np.where(inset > 0, tone, 1) * (1 - 0.16 * smoothstep(0.04, 0.01, abs(inset))))[..., None]
    swatch.soil("6a655a", smoothstep(0.5, 2.4, swatch.noise(1.25)) * 0.4)
    swatch.crack(smoothstep(0.3, 0.9, swatch.noise(1.6)))


def pavement(swatch: Swatch) -> None:
    luck = swatch.pave("8b867a", (1, 1), 0, 0.08, 0.025)
    swatch.crack(smoothstep(0.7, 1.1, swatch.noise(1.6)) * 0.8, 0.9)
    swatch.crack((luck < 0.05) * 1.0, 0.45)
    swatch.soil("4a4238", (luck > 0.96) * smoothstep(-0.6, 0, swatch.noise(1.1)) * 0.55)
    swatch.soil("485030", (swatch.relief < 0.008) * smoothstep(0.3, 1.2, swatch.noise(1.3)) * 0.8)


def concrete(swatch: Swatch) -> None:
    swatch.pave("6e6d66", (2, 2), 0, 0.06, 0.028)
    swatch.soil("4c463c", smoothstep(0.6, 2.2, swatch.noise(1.2)) * 0.45)
    swatch.crack(smoothstep(0.5, 1, swatch.noise(1.6)) * 0.8)


def cobbles(swatch: Swatch) -> None:
    luck = swatch.pave("6c6862", (1 / 3, 1 / 4), 0.5, 0.2, 0.032)
    swatch.soil("7c6450", (luck * 7 % 1 > 0.8) * 0.3)
    swatch.soil("443e30", smoothstep(0.8, 1.6, swatch.noise(1.25) - swatch.relief * 40) * 0.85)


def dirt(swatch: Swatch) -> None:
    swatch.albedo[:] = rgb("5c4e3c")
    swatch.soil("76684f", smoothstep(0, 1.6, swatch.noise(1.2)) * 0.7)
    stones = smoothstep(2.1, 2.5, swatch.noise(0.75))
    swatch.soil("8c8678", stones * 0.8)
    swatch.relief = swatch.grime * 0.007 + stones * 0.012


def grass(swatch: Swatch) -> None:
    dirt(swatch)
    blades = gaussian_filter(swatch.noise(0.1), (2.6, 0.7), mode="wrap")
    blades /= blades.std()
    turf = mix(rgb("46532c") + swatch.albedo * 0, "726f40", smoothstep(-1.2, 1.6, swatch.noise(1.2)))
    thick = smoothstep(-1.3, -0.3, swatch.noise(1.3) + blades * 0.4)
    swatch.soil(turf * (1 + 0.14 * blades)[..., None], thick)
    swatch.relief += blades * thick * 0.003


def boards(swatch: Swatch) -> None:
    luck = swatch.pave("806244", (1.6, 0.25), 0.375, 0.17, 0.014)
    grain = gaussian_filter(swatch.noise(0.2), (0.6, 14), mode="wrap")
    swatch.albedo *= (1 + 0.08 * grain / grain.std())[..., None]
    swatch.soil("2c2218", (luck > 0.985) * 0.7)
    swatch.soil("8c8272", smoothstep(0.6, 2.2, swatch.noise(1.2)) * 0.45)


def tiles(swatch: Swatch) -> None:
    luck = swatch.pave("bcbaa6", (0.5, 0.5), 0, 0.06, 0.014)
    dark = (np.floor(swatch.x * 2) + np.floor(swatch.y * 2)) % 2 > 0
    swatch.albedo[dark] *= vec(0.7, 0.83, 0.89)
    swatch.crack((luck < 0.1) * 0.7, 0.4)
    swatch.soil("5a5244", (luck > 0.96) * smoothstep(-0.7, -0.4, swatch.noise(1.1)) * 0.85)
    swatch.soil("6a6048", smoothstep(0.3, 2.2, swatch.noise(1.2)) * 0.45)


def flagstones(swatch: Swatch) -> None:
    luck = swatch.pave("7e776e", (0.8, 0.5), 0.5, 0.14, 0.025)
    swatch.soil("8c7458", (luck * 5 % 1 > 0.75) * 0.22)
    swatch.crack((luck < 0.14) * 0.8, 0.5)


def plates(swatch: Swatch) -> None:
    swatch.pave("5c6468", (2, 1), 0.5, 0.09, 0.022)
    tread = smoothstep(0.3, 0.7, np.sin((swatch.x + swatch.y) * np.pi * 6) * np.sin((swatch.x - swatch.y) * np.pi * 6))
    swatch.relief += tread * 0.006
    swatch.soil("6a4028", smoothstep(0.8, 1.8, swatch.noise(1.1)) * 0.7)


def roof(swatch: Swatch) -> None:
    swatch.pave("50555c", (4, 1), 0.5, 0.1, 0.03)
    swatch.relief += swatch.grain * 0.002
    swatch.soil("8c887a", smoothstep(0.5, 1.8, swatch.noise(1.15)) * 0.5)


def high_roof(swatch: Swatch) -> None:
    swatch.pave("8c7a68", (1, 4), 0, 0.08, 0.03)
    swatch.relief += swatch.grain * 0.002
    swatch.soil("5a5446", smoothstep(0.5, 1.8, swatch.noise(1.15)) * 0.5)


def water(swatch: Swatch) -> None:
    ripples = gaussian_filter(swatch.noise(0.6), (3, 9), mode="wrap")
    ripples /= ripples.std()
    swatch.albedo[:] = rgb("24444e")
    swatch.soil("345c60", smoothstep(-1, 1.6, swatch.noise(1.5)) * 0.7)
    swatch.soil("84a8ac", smoothstep(1.2, 2.6, ripples) * 0.45)
    swatch.relief = ripples * 0.012
    # Water does not wear as the solid grounds do.
    swatch.grain, swatch.grime = swatch.grain * 0.1, swatch.grime * 0.2


def ballast(swatch: Swatch) -> None:
    stones = gaussian_filter(swatch.noise(0.1), 2.2, mode="wrap")
    stones /= stones.std()
    swatch.albedo[:] = rgb("484644")
    swatch.soil("74706a", smoothstep(0.2, 1.4, stones) * 0.7)
    swatch.soil("382c22", smoothstep(0.2, 2, swatch.noise(1.3)) * 0.55)
    swatch.relief = stones * 0.009


@dataclass(frozen=True)
class GroundTexture:
    paint: Callable[[Swatch], None]
    inches: int = 8
    floor: int = 0
    terrain: Terrain = Terrain.OPEN

    @property
    def name(self) -> str:
        return self.paint.__name__

    def picture(self) -> Array:
        swatch = Swatch(self.inches, sum(self.name.encode()))
        self.paint(swatch)
        wear = 1 + 0.04 * swatch.grain + 0.045 * swatch.grime - 0.035 * swatch.stains
        return lit_ground(swatch.albedo * wear[..., None], swatch.relief)


GROUNDS = (
    GroundTexture(asphalt, 16),
    GroundTexture(pavement, 16),
    *map(GroundTexture, (concrete, cobbles, dirt, grass, boards, tiles, flagstones, plates)),
    GroundTexture(roof, floor=1),
    GroundTexture(high_roof, floor=2),
    # A window is the terrain that stops movement but not sight.
    GroundTexture(water, terrain=Terrain.WINDOW),
    GroundTexture(ballast),
)


def weather() -> Array:
    """Return broad damp patches to multiply over the whole board. They hide the repeats of the textures under them."""
    damp = smoothstep(-0.5, 1.9, fractal(WEATHER_INCHES * WEATHER_PPI, 1.3, 5))
    return np.asarray(1 - damp[..., None] * vec(0.27, 0.27, 0.28))
