"""Each look, sized, turned and coloured for the screen."""

import math
from functools import cache

import numpy as np
import pygame

from game.ui.render.effects import particle_styles
from game.ui.render.effects.particle_styles import ParticleStyle
from game.ui.render.pixels import Colour, lit_part
from game.ui.render.surface_cache import SpriteCache

WHITE = (255, 255, 255)
SIZES_AN_OCTAVE = 10  # few enough that particles share sprites, and enough that growth looks smooth
_LASTING = particle_styles.FLAMES, particle_styles.SMOKE  # drawn in every frame, which repays the trimming

Placed = tuple[pygame.Surface, tuple[float, float]]


class Sprites:
    def __init__(self) -> None:
        self._cache = SpriteCache(_sprite, pixels=4 * 2**20)
        # Painting takes too long to leave until the first shot.
        for look in vars(particle_styles).values():
            if isinstance(look, ParticleStyle):
                _frames(look)

    def forget(self) -> None:
        self._cache.clear()

    def place(
        self,
        look: ParticleStyle,
        age: float,
        x: float,
        y: float,
        width: float,
        variant: int = 0,
        degrees: int = 0,
        colour: Colour = WHITE,
    ) -> Placed:
        """A sprite about `width` pixels wide, and where to put it so that it is centred on a pixel."""
        size = round(math.log2(width) * SIZES_AN_OCTAVE)
        sprite = self._cache[look, variant % look.variants, int(age * look.frames), size, degrees, colour]
        return sprite, (x - sprite.width / 2, y - sprite.height / 2)


@cache
def _frames(look: ParticleStyle) -> list[list[pygame.Surface]]:
    x, y = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in look.size))

    def frame(age: float, variant: int) -> pygame.Surface:
        pixels = (np.clip(look.paint(x, y, age, variant), 0, 1) * 255).astype(np.uint8)
        return pygame.image.frombytes(pixels.tobytes(), look.size, "RGBA").convert_alpha()

    ages = [(index + 0.5) / look.frames for index in range(look.frames)]
    return [[frame(age, variant) for age in ages] for variant in range(look.variants)]


def _sprite(key: tuple[ParticleStyle, int, int, int, int, Colour]) -> pygame.Surface:
    look, variant, frame, size, degrees, colour = key
    sprite = _frames(look)[variant][frame]
    if colour != WHITE:
        sprite = sprite.copy()
        sprite.fill(colour, special_flags=pygame.BLEND_MULT)
    scale = 2 ** (size / SIZES_AN_OCTAVE) / sprite.width
    sprite = pygame.transform.smoothscale(sprite, [max(2, round(side * scale)) for side in look.size])
    sprite = pygame.transform.rotozoom(sprite, -degrees, 1) if degrees else sprite
    return _trimmed(sprite) if look in _LASTING else sprite


def _trimmed(sprite: pygame.Surface) -> pygame.Surface:
    """By as much on opposite sides, so that its middle stays put."""
    lit = lit_part(sprite)
    across, down = min(lit.left, sprite.width - lit.right), min(lit.top, sprite.height - lit.bottom)
    return sprite.subsurface(sprite.get_rect().inflate(-2 * across, -2 * down)).copy()
