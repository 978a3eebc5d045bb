"""Scales, rotates and colours the pictures of particles, and caches the results."""

import math
from functools import cache

import numpy as np
import pygame

from game.ui.render.effects import particle_styles
from game.ui.render.effects.particle_styles import ParticleStyle
from game.ui.render.layer import Stamp
from game.ui.render.pixels import Colour, lit_part
from game.ui.render.surface_cache import SpriteCache

WHITE = (255, 255, 255)
SIZES_AN_OCTAVE = 10  # There are few enough sizes for particles to share sprites, and enough for growth to look smooth.
_LASTING = particle_styles.FLAMES, particle_styles.SMOKE  # These are drawn in every frame, so it pays to trim them.


class Sprites:
    def __init__(self) -> None:
        self._cache = SpriteCache(_sprite, pixels=4 * 2**20)
        # Painting takes too long to leave until the first shot.
        for style in vars(particle_styles).values():
            if isinstance(style, ParticleStyle):
                _frames(style)

    def forget(self) -> None:
        self._cache.clear()

    def place(
        self,
        style: ParticleStyle,
        age: float,
        x: float,
        y: float,
        width: float,
        variant: int = 0,
        degrees: int = 0,
        colour: Colour = WHITE,
    ) -> Stamp:
        """Return a sprite about `width` pixels wide, centred on a pixel."""
        size = round(math.log2(width) * SIZES_AN_OCTAVE)
        sprite = self._cache[style, variant % style.variants, int(age * style.frames), size, degrees, colour]
        return sprite, round(x - sprite.width / 2), round(y - sprite.height / 2)


@cache
def _frames(style: ParticleStyle) -> list[list[pygame.Surface]]:
    x, y = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in style.size))

    def frame(age: float, variant: int) -> pygame.Surface:
        pixels = (np.clip(style.paint(x, y, age, variant), 0, 1) * 255).astype(np.uint8)
        return pygame.image.frombytes(pixels.tobytes(), style.size, "RGBA").convert_alpha()

    ages = [(index + 0.5) / style.frames for index in range(style.frames)]
    return [[frame(age, variant) for age in ages] for variant in range(style.variants)]


def _sprite(key: tuple[ParticleStyle, int, int, int, int, Colour]) -> pygame.Surface:
    style, variant, frame, size, degrees, colour = key
    sprite = _frames(style)[variant][frame]
    if colour != WHITE:
        sprite = sprite.copy()
        sprite.fill(colour, special_flags=pygame.BLEND_MULT)
    scale = 2 ** (size / SIZES_AN_OCTAVE) / sprite.width
    sprite = pygame.transform.smoothscale(sprite, [max(2, round(side * scale)) for side in style.size])
    sprite = pygame.transform.rotozoom(sprite, -degrees, 1) if degrees else sprite
    return _with_least_alpha(_trimmed(sprite) if style in _LASTING else sprite)


def _with_least_alpha(sprite: pygame.Surface) -> pygame.Surface:
    """Give pure light an alpha of 1. pygame leaves out a pixel that has none, but only in the last few columns."""
    alpha = pygame.surfarray.pixels_alpha(sprite)
    np.maximum(alpha, pygame.surfarray.pixels2d(sprite) != 0, out=alpha)
    return sprite


def _trimmed(sprite: pygame.Surface) -> pygame.Surface:
    """Trim a sprite's faint edges, by the same amount on opposite sides so that its centre does not move."""
    lit = lit_part(sprite)
    across, down = min(lit.left, sprite.width - lit.right), min(lit.top, sprite.height - lit.bottom)
    return sprite.subsurface(sprite.get_rect().inflate(-2 * across, -2 * down)).copy()
