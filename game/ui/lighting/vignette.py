"""The two veils that are fixed to the screen: mist by night, and dark corners by day.

A veil is a stack of thin strips, of which only a few dozen differ. They stay in the processor's cache, where one
screen-sized picture would not.
"""

import numpy as np
import pygame

from game.ui.lighting.pixels import Field, coloured, smoothstep

MIST = (50, 44, 36)
CORNER_SHADE = 0.22  # at the middle of an edge
STRIP = 4  # pixels

Veil = list[tuple[pygame.Surface, tuple[int, int]]]


def mist(size: tuple[int, int]) -> Veil:
    """To be added before the light is multiplied in.

    The light then shows on the mist as well as on the ground, which makes it haze. It thins towards the edges of the
    screen, which makes it a vignette. So one pass does the work of two.
    """
    across, down = (smoothstep(1.0, 0.4, side) for side in _from_middle(size))
    return _strips(across, down, MIST)


def corners(size: tuple[int, int]) -> Veil:
    """To be multiplied in."""
    across, down = (1 - CORNER_SHADE * smoothstep(0.45, 1.1, side) for side in _from_middle(size))
    return _strips(across, down, (255, 255, 255))


def _from_middle(size: tuple[int, int]) -> tuple[Field, Field]:
    """For each column and each strip: 0 in the middle of the screen, and 1 at its edge."""
    return np.abs(np.linspace(-1, 1, size[0])), np.abs(np.linspace(-1, 1, -(-size[1] // STRIP)))


def _strips(across: Field, down: Field, colour: tuple[int, int, int]) -> Veil:
    steps = max(colour) // 2
    shades = np.rint(down * steps).astype(int).tolist()
    strips = {shade: coloured(np.tile(across * shade / steps, (STRIP, 1)), colour) for shade in set(shades)}
    return [(strips[shade], (0, row * STRIP)) for row, shade in enumerate(shades) if shade]
