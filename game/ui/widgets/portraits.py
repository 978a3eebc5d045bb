"""Draws portraits in their frames."""

from functools import lru_cache

import pygame

from game.ui.core.theme import INK
from game.ui.render.miniatures import portrait


@lru_cache(maxsize=128)
def face(portrait_name: str, size: tuple[int, int], colour: str, spent: bool = False) -> pygame.Surface:
    """Return a framed portrait, greyed if `spent`. Get its name from one of the functions in `render.appearance`."""
    glow = pygame.Surface((2, 2), depth=32)
    glow.fill(INK)
    glow.set_at((0, 0), pygame.Color(colour).lerp(INK, 0.45))
    glow.set_at((1, 0), pygame.Color(colour).lerp(INK, 0.7))
    framed = pygame.transform.smoothscale(glow, size)
    framed.blit(portrait(portrait_name, size))
    pygame.draw.rect(framed, colour, framed.get_rect(), 1)
    if spent:
        framed = pygame.transform.grayscale(framed)
        framed.fill("#808080", special_flags=pygame.BLEND_MULT)
    return framed
