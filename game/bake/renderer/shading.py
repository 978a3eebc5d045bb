"""Lights a picture to look like a painted miniature, with dark hollows and pale edges."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pygame

from game.bake.renderer.maths import Array, Colour, blur, rgb, unit, vec
from game.bake.renderer.ray_caster import RayImage, Slant

TO_VIEWER = unit((0, 0.4, 1))
GLINT = vec(1, 0.96, 0.88)


class Wash(NamedTuple):
    """Darkens whatever lies lower than its surroundings."""

    radius: float  # inches
    strength: float  # darkening for each inch of depth
    limit: float


@dataclass(frozen=True)
class Light:
    """The lighting of a picture. The defaults are daylight, with a warm sun in the north-west and cool shade."""

    sun: Slant = (-1.0, -0.62)
    sun_colour: Colour = (1.05, 0.86, 0.58)
    sky_colour: Colour = (0.48, 0.56, 0.68)
    washes: tuple[Wash, ...] = (Wash(0.04, 2.2, 0.3), Wash(0.16, 1.1, 0.3), Wash(0.5, 0.6, 0.3))
    drybrush: float = 0.3


def shade(canvas: RayImage, lit: Array, light: Light) -> Array:
    """Return the finished colours. `lit` is the share of the sun that reaches each pixel, from `sunlight`."""
    ppi, normal = canvas.view.ppi, canvas.normal
    z = np.maximum(canvas.z, 0)
    paint = 1 + light.drybrush * np.clip((z - blur(z, ppi * 0.015)) * 14, 0, 1)
    for wash in light.washes:
        paint *= 1 - np.clip((blur(z, wash.radius * ppi) - z) * wash.strength, 0, wash.limit)
    to_sun = unit((*light.sun, 1))
    sun = (np.clip(normal @ to_sun, 0, 1) * lit)[..., None] * rgb(light.sun_colour)
    sky = (0.68 + 0.32 * normal[..., 2:]) * rgb(light.sky_colour)
    glint = np.clip(normal @ unit(to_sun + TO_VIEWER), 0, 1) ** 28 * canvas.gloss * (0.25 + 0.75 * lit)
    colour = canvas.albedo * paint[..., None] * (sun + sky) + glint[..., None] * GLINT
    return np.asarray(np.where(colour > 0.8, 0.8 + 0.2 * np.tanh((colour - 0.8) * 4), colour))


def surface(colour: Array, alpha: Array | None = None) -> pygame.Surface:
    """Make a picture from colours (rows by columns by 3) and an optional alpha, both from 0 to 1."""
    channels = colour if alpha is None else np.dstack([colour, alpha])
    pixels = (np.clip(channels, 0, 1) * 255).round().astype(np.uint8)
    height, width = pixels.shape[:2]
    return pygame.image.frombytes(pixels.tobytes(), (width, height), "RGB" if alpha is None else "RGBA")
