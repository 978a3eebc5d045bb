"""Cuts a mission's picture from one of the full-screen pictures."""

from functools import lru_cache

import pygame

from game.paths import ASSETS
from game.ui.render.picture_file import load_opaque

PLAIN_PICTURE = "briefing", 0.5, 0.5, 0.8  # This is for a mission that has no picture of its own.


@lru_cache(maxsize=16)
def art(part: tuple[str, float, float, float], size: tuple[int, int], faded: bool = False) -> pygame.Surface:
    name, x, y, share = part
    picture = load_opaque(ASSETS / "screens" / f"{name}.jpg")
    whole = picture.get_rect()
    crop = pygame.Rect((0, 0), size).fit(whole.scale_by(1, share))
    crop.center = round(x * whole.width), round(y * whole.height)
    cut = pygame.transform.smoothscale(picture.subsurface(crop.clamp(whole)), size)
    if faded:
        cut = pygame.transform.grayscale(cut)
        cut.fill("#666666", special_flags=pygame.BLEND_MULT)
    return cut
