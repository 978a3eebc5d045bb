"""The two veils that are fixed to the screen: mist by night, and dark corners by day."""

import numpy as np
import pygame

from game.ui.lighting.pixels import Field, coloured, smoothstep

MIST = (46, 43, 40)
CORNER_SHADE = 0.45
COARSE = (192, 108)
BANDS = 18

Veil = list[tuple[pygame.Surface, tuple[int, int]]]


def mist(size: tuple[int, int]) -> Veil:
    """To be added before the light is multiplied in.

    The light then shows on the mist as well as on the ground, which makes it haze. It thins towards the edges of the
    screen, which makes it a vignette. So one pass does the work of two.
    """
    strength = smoothstep(1.12, 0.4, _from_middle())
    return _bands(coloured(strength, MIST), strength * max(MIST) >= 1, size)


def corners(size: tuple[int, int]) -> Veil:
    """To be multiplied in."""
    shade = CORNER_SHADE * smoothstep(0.72, 1.45, _from_middle())
    return _bands(coloured(1 - shade, (255, 255, 255)), shade * 255 >= 1, size)


def _from_middle() -> Field:
    distance: Field = np.hypot(np.linspace(-1, 1, COARSE[0])[None, :], np.linspace(-1, 1, COARSE[1])[:, None])
    return distance


def _bands(coarse: pygame.Surface, matters: np.typing.NDArray[np.bool_], size: tuple[int, int]) -> Veil:
    """Stretches a veil to the screen, and keeps only the strips that change a pixel."""
    whole = pygame.transform.smoothscale(coarse, size)
    strips = []
    for band, rows in enumerate(np.split(matters, BANDS)):
        top, bottom = band * size[1] // BANDS, (band + 1) * size[1] // BANDS
        edges = np.flatnonzero(np.diff(np.pad(rows.any(axis=0), 1))) * size[0] // COARSE[0]
        for left, right in edges.reshape(-1, 2).tolist():
            strips.append((whole.subsurface(left, top, right - left, bottom - top).copy(), (left, top)))
    return strips
