"""Paints each kind of particle at each stage of its life.

Pictures have premultiplied alpha, so one blend serves both smoke, which covers, and light, which only adds.
A picture that has a direction points east.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from game.ui.render.pixels import Field, smoothstep

NOISE_SIDE = 256

# These map a heat from 0 to 1 to the red, green and blue that it glows with.
HEATS = (0.0, 0.22, 0.5, 0.78, 1.0)
GLOWS = ((0.45, 0.9, 1.0, 1.0, 1.0), (0.05, 0.24, 0.55, 0.84, 0.97), (0.0, 0.02, 0.08, 0.32, 0.8))


@dataclass(frozen=True, eq=False)
class ParticleStyle:
    # This takes x and y from -1 to 1, an age from 0 to 1 and a variant, and returns RGBA.
    paint: Callable[[Field, Field, float, int], Field]
    size: tuple[int, int]
    frames: int
    variants: int = 1


@cache
def _noise_tile() -> Field:
    waves = np.fft.fftfreq(NOISE_SIDE, 1 / NOISE_SIDE)
    spectrum = np.fft.fft2(np.random.default_rng(3).normal(size=(NOISE_SIDE, NOISE_SIDE)))
    frequency = np.hypot(waves[None, :], waves[:, None])
    tile = np.fft.ifft2(spectrum * np.exp(-frequency / 34) / (5 + frequency) ** 1.7 * (frequency > 2)).real
    return np.asarray(tile / tile.std(), np.float32)


def _noise(x: Field, y: Field, variant: int) -> Field:
    """Return cloud-like noise with a standard deviation of 1, which repeats at every whole unit."""
    rows = np.floor(y * NOISE_SIDE).astype(int) + variant * 71
    columns = np.floor(x * NOISE_SIDE).astype(int) + variant * 113
    return np.asarray(_noise_tile()[rows % NOISE_SIDE, columns % NOISE_SIDE])


def _paint(colour: Field | tuple[float, float, float], amount: Field, cover: float | Field = 1.0) -> Field:
    """Return premultiplied RGBA. `cover` is 1 to hide what lies beneath, and 0 to add only light."""
    amount = np.clip(amount, 0, 1)
    return np.dstack((amount[..., None] * np.asarray(colour, np.float32), amount * cover))


def _glow(heat: Field) -> Field:
    return np.dstack([np.interp(heat, HEATS, channel) for channel in GLOWS])


def _flames(x: Field, y: Field, age: float, variant: int) -> Field:
    """Paint a teardrop of flame. The noise rises by exactly one tile over its life, so that the frames loop."""
    height = (0.55 - y) / 1.5
    sway = _noise(x * 0.16, y * 0.13 + age, variant)
    licks = _noise(x * 0.42, y * 0.2 + age, variant + 2)
    across = (x + 0.2 * sway * np.clip(height + 0.15, 0, 1) - 0.14 * height) / (0.6 - 0.3 * height)
    along = np.where(height > 0, height / 0.86, height / 0.22)
    heat = 1.04 - np.hypot(across, along) + licks * (0.09 + 0.16 * np.clip(height, 0, 1))
    heat *= smoothstep(-1.0, -0.8, y)
    halo = _paint((0.5, 0.17, 0.02), smoothstep(1, 0, np.hypot(x, (y - 0.3) / 0.7)), 0)
    return _paint(_glow(heat), smoothstep(0.0, 0.3, heat), 0.85) + halo


def _fireball(x: Field, y: Field, age: float, variant: int) -> Field:
    """Paint a billow that cools from white through red to soot."""
    billows = _noise(x * 0.17, y * 0.17 + age * 0.12, variant)
    away = np.hypot(x, y)
    body = 1 - away * (1.12 + 0.17 * billows)
    heat = body * 0.8 + 0.55 - 1.15 * age - 0.11 * billows
    alight = smoothstep(-0.12, 0.2, heat)[..., None]
    colour = _glow(heat) * alight + 0.1 * (1 - alight)
    amount = smoothstep(0, 0.42, body) * smoothstep(1, 0.85, away) * min(1.0, 2.4 * (1 - age))
    return _paint(colour, amount, 1 - 0.15 * alight[..., 0])


def _jet(x: Field, y: Field, age: float, variant: int) -> Field:
    """Paint the stream from a nozzle at the west edge. It shoots out, and finally is cut off from behind."""
    way = (x + 1) / 2
    ripples = _noise(x * 0.3 - age * 1.3, y * 0.16, variant)
    body = 1 - np.abs(y + 0.16 * way * ripples) / (0.14 + 0.7 * way)
    lit = smoothstep(age * 5 + 0.1, age * 5 - 0.1, way) * smoothstep(age * 4 - 3.3, age * 4 - 3.1, way)
    amount = smoothstep(0, 0.5, body) * lit * smoothstep(1, 0.55, way) * smoothstep(0, 0.03, way)
    return _paint(_glow(0.45 + 0.6 * body + 0.08 * ripples - 0.15 * way), amount, 0.85)


def _cloud(colour: tuple[float, float, float], density: float) -> Callable[[Field, Field, float, int], Field]:
    def paint(x: Field, y: Field, age: float, variant: int) -> Field:
        billows = _noise(x * 0.16, y * 0.16 + age * 0.05, variant)
        sunward = _noise(x * 0.16 - 0.015, y * 0.16 + age * 0.05 - 0.015, variant)
        shade = 1.15 + 0.3 * (billows - sunward) - 0.4 * (x + y)
        amount = smoothstep(1, 0.1, np.hypot(x, y)) * np.clip(0.75 + 0.22 * billows, 0, 1)
        return _paint(shade[..., None] * colour, amount * density * min(1.0, age * 7) * (1 - age))

    return paint


def _light(x: Field, y: Field, age: float, variant: int) -> Field:
    return _paint((1.0, 1.0, 1.0), smoothstep(1, 0, np.hypot(x, y)) ** 2 * (1 - age), 0)


def _ember(x: Field, y: Field, age: float, variant: int) -> Field:
    body = smoothstep(1, 0.1, np.hypot(x, y))
    return _paint(_glow(body * (1 - 0.7 * age)), body * min(1.0, 3 * (1 - age)), 0.4)


def _streak(x: Field, y: Field, age: float, variant: int) -> Field:
    body = smoothstep(-1, 0.7, x) * smoothstep(1, 0.85, x) * np.exp(-5 * y * y)
    return _paint(_glow(0.4 + body * (0.75 - 0.4 * age)), body * 1.5 * min(1.0, 3 * (1 - age)), 0.5)


def _muzzle_flash(x: Field, y: Field, age: float, variant: int) -> Field:
    """Paint a long tongue of flame and two side jets, which start from the middle of the picture."""
    away, turn = np.hypot(x, y), np.abs(np.arctan2(y, x))
    reach = 0.17 + 0.8 * np.exp(-turn * 3.4) + 0.3 * np.exp(-np.abs(turn - 1.05) * 6)
    heat = (1 - away / reach + 0.1 * _noise(x * 0.3, y * 0.5, variant)) * (1.9 - 1.3 * age)
    return _paint(_glow(heat + 0.2), smoothstep(0, 0.4, heat), 0.6)


def _arc(x: Field, y: Field, age: float, variant: int) -> Field:
    """Paint a crescent whose bright tip sweeps from north to south."""
    turn, tip = np.arctan2(y, x), -0.5 + 2.6 * age
    trail = smoothstep(tip - 1.9, tip - 0.2, turn) * smoothstep(tip + 0.15, tip - 0.1, turn)
    depth = 0.02 + 0.3 * smoothstep(1.45, 0, np.abs(turn))
    inward = (0.92 - np.hypot(x, y)) / depth
    blade = smoothstep(-0.15, 0.05, inward) * smoothstep(1, 0, inward) * smoothstep(1.45, 1.1, np.abs(turn))
    return _paint((1.0, 0.97, 0.88), blade * trail * 1.4 * min(1.0, 2.5 * (1 - age)), 0.7)


def _droplet(x: Field, y: Field, age: float, variant: int) -> Field:
    body = smoothstep(1, 0.7, np.hypot(x, y / (0.65 + 0.3 * x)))
    return _paint((0.72 - 0.3 * age, 0.05, 0.05), body * min(1.0, 4 * (1 - age)))


def _chip(x: Field, y: Field, age: float, variant: int) -> Field:
    """Paint a block, lit from above, that tumbles and comes to rest."""
    turn = variant + 9 * (1 - age) ** 3
    along, across = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
    body = smoothstep(0.9, 0.7, np.maximum(np.abs(along), np.abs(across) * 2))
    return _paint((0.75 - 0.45 * y)[..., None].clip(0, 1), body * min(1.0, 4 * (1 - age))).repeat((3, 1), axis=2)


def _ring(x: Field, y: Field, age: float, variant: int) -> Field:
    away = np.hypot(x, y)
    body = smoothstep(0.99, 0.965, away) * (0.3 * smoothstep(0.6, 0.97, away) + 0.7 * smoothstep(0.92, 0.96, away))
    return _paint((1.0, 1.0, 1.0), body * min(1.0, 1.5 * (1 - age)), 0.6)


def _dash(x: Field, y: Field, age: float, variant: int) -> Field:
    """Paint a section of a wave front that travels east."""
    body = smoothstep(1, 0.5, np.abs(y)) * smoothstep(1, 0.7, x) * smoothstep(-1.2, 0.7, x) ** 2
    return _paint((1.0, 1.0, 1.0), body * min(0.8, age * 4, 1.4 * (1 - age)), 0.6)


FLAMES = ParticleStyle(_flames, (100, 112), frames=40)
FIREBALL = ParticleStyle(_fireball, (64, 64), frames=14, variants=3)
JET = ParticleStyle(_jet, (128, 40), frames=12)
SMOKE = ParticleStyle(_cloud((0.15, 0.145, 0.145), 1.5), (56, 56), frames=24, variants=2)
DUST = ParticleStyle(_cloud((0.62, 0.57, 0.48), 1.1), (40, 40), frames=10, variants=2)
FUMES = ParticleStyle(_cloud((0.42, 0.55, 0.16), 1.1), (40, 40), frames=10, variants=2)
SPRAY = ParticleStyle(_cloud((0.55, 0.74, 0.88), 1.1), (40, 40), frames=10, variants=2)
GLOOM = ParticleStyle(_cloud((0.17, 0.07, 0.25), 1.5), (40, 40), frames=10, variants=2)
RED_MIST = ParticleStyle(_cloud((0.55, 0.03, 0.03), 1.4), (40, 40), frames=8, variants=2)
LIGHT = ParticleStyle(_light, (48, 48), frames=6)
EMBER = ParticleStyle(_ember, (12, 12), frames=6)
STREAK = ParticleStyle(_streak, (64, 8), frames=4)
TRACER = ParticleStyle(_streak, (160, 10), frames=1)
MUZZLE_FLASH = ParticleStyle(_muzzle_flash, (96, 96), frames=3, variants=3)
ARC = ParticleStyle(_arc, (96, 96), frames=8)
DROPLET = ParticleStyle(_droplet, (24, 12), frames=5)
CHIP = ParticleStyle(_chip, (16, 16), frames=16, variants=2)
RING = ParticleStyle(_ring, (160, 160), frames=16)
DASH = ParticleStyle(_dash, (16, 56), frames=8)
