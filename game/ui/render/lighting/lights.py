"""Defines the kinds of light, and computes the patch that each casts on the ground."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.render.camera import Point
from game.ui.render.lighting.shadows import TEXELS, Shadows
from game.ui.render.pixels import Colour, Field, coloured, lit_part, smoothstep

TORCH_REACH = 9.0
TORCH_SPREAD = 0.36  # radians to each side
TORCH_COLOUR = (185, 220, 235)
TORCH_POOL = 2.6
FACINGS = 96


class Torch(NamedTuple):
    at: Point
    facing: float  # radians: 0 is east, and pi/2 south


class Glow(NamedTuple):
    """A round light."""

    at: Point
    radius: float
    colour: Colour


Light = Torch | Glow


class LightPatch(NamedTuple):
    image: pygame.Surface
    area: pygame.Rect  # in texels from the board's corner


def cast(light: Light, shadows: Shadows) -> LightPatch:
    """Return the share of the darkness that a light leaves, which is white where the light does not reach."""
    if isinstance(light, Torch):
        shape = _beam(round(light.facing / math.tau * FACINGS) % FACINGS)
        image = shape.image.copy()
    else:
        shape = _pool(max(1, round(light.radius * TEXELS)))
        image = shape.image.copy()
        image.fill(light.colour, special_flags=pygame.BLEND_MULT)
    area = shape.area.move(round(light.at[0] * TEXELS), round(light.at[1] * TEXELS))
    shadows.cut(image, area, light.at)
    lit = lit_part(image)  # The patch is cropped, because all that it covers is repainted when its light changes.
    shade = pygame.Surface(lit.size, depth=32)
    shade.fill("white")
    shade.blit(image, area=lit, special_flags=pygame.BLEND_SUB)
    return LightPatch(shade, lit.move(area.topleft))


@lru_cache(maxsize=24)
def _pool(radius: int) -> LightPatch:
    area = pygame.Rect(-radius, -radius, 2 * radius, 2 * radius)
    x, y = _inches(area)
    strength = 1 - smoothstep(0, radius / TEXELS, np.sqrt(x * x + y * y))
    return LightPatch(coloured(strength * np.sqrt(strength), (255, 255, 255)), area)


@cache
def _beam(step: int) -> LightPatch:
    """Return a torch's light: a cone with a bright core, and a pool around the bearer's feet."""
    facing = step / FACINGS * math.tau
    pool = round(TORCH_POOL * TEXELS)
    tips = [pygame.Vector2(TORCH_REACH * TEXELS, 0).rotate_rad(facing + side * TORCH_SPREAD) for side in (-1, 0, 1)]
    area = pygame.Rect(-pool, -pool, 2 * pool, 2 * pool).unionall([pygame.Rect(tip, (1, 1)) for tip in tips])
    x, y = _inches(area)
    away = np.sqrt(x * x + y * y)
    aside = np.abs(np.arctan2(y * math.cos(facing) - x * math.sin(facing), x * math.cos(facing) + y * math.sin(facing)))
    cone = 0.72 * smoothstep(TORCH_SPREAD, 0.3, aside) + 0.28 * smoothstep(0.2, 0.03, aside)
    strength = cone * smoothstep(TORCH_REACH, 1.0, away) + 0.3 * smoothstep(TORCH_POOL, 0, away)
    return LightPatch(coloured(strength, TORCH_COLOUR), area)


def _inches(area: pygame.Rect) -> tuple[Field, Field]:
    across = np.arange(area.left, area.right, dtype=np.float32) / TEXELS
    down = np.arange(area.top, area.bottom, dtype=np.float32) / TEXELS
    return across[None, :], down[:, None]
