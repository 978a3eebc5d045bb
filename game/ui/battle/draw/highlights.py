"""Makes the outlined copy of a survivor that is drawn over the undead around them."""

from functools import cache, lru_cache
from itertools import product

import pygame

from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import INK

_SOLID = 200  # A pixel with less alpha than this is a part of the shadow.
_BODY_ALPHA = 215  # The head of a figure in front still shows through.
_RIM, _FALLEN_RIM = "#e6f7ff", "#4f93a8"


def survivors_in_melee(view: BattleView) -> list[int]:
    """Return the survivors, standing or fallen, who have one of the undead in their cell or next to it."""
    undead = {figure_view.cell for figure_view in view.figures.values() if figure_view.mob}
    return [
        figure
        for figure, figure_view in view.singled_out().items()
        if figure_view.mob is None and figure_view.status in ("standing", "fallen")
        if any((figure_view.cell[0] + x, figure_view.cell[1] + y) in undead for x in (-1, 0, 1) for y in (-1, 0, 1))
    ]


@lru_cache(maxsize=48)
def highlighted(image: pygame.Surface, ppi: int) -> tuple[pygame.Surface, int]:
    """Return a premultiplied sprite with a pale rim and a dark one, and the pixels that they add on each side."""
    width = max(1, round(ppi / 20))
    margin, body = width + 1, pygame.mask.from_surface(image, _SOLID)
    result = pygame.Surface(image.get_rect().inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    for radius, colour in ((margin, INK), (width, _RIM)):
        body.convolve(_disc(radius)).to_surface(result, setcolor=colour, unsetcolor=None, dest=(margin - radius,) * 2)
    faded = pygame.Surface(image.size, pygame.SRCALPHA)
    faded.fill((_BODY_ALPHA,) * 4)
    faded.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    body.to_surface(result, setsurface=faded, unsetcolor=None, dest=(margin, margin))
    return result, margin


@lru_cache(maxsize=48)
def traced(image: pygame.Surface, ppi: int) -> tuple[pygame.Surface, int]:
    """Return only a dim rim for a fallen survivor, which hides nobody who stands over them, and the rim's width."""
    width, body = max(1, round(ppi / 40)), pygame.mask.from_surface(image, _SOLID)
    widened = body.convolve(_disc(width)).connected_component()
    rim = pygame.Surface(widened.get_size(), pygame.SRCALPHA)
    if len(edge := widened.outline()) > 1:
        pygame.draw.lines(rim, _FALLEN_RIM, True, edge, width)
    return rim, width


@cache
def _disc(radius: int) -> pygame.Mask:
    disc = pygame.Mask((2 * radius + 1,) * 2)
    for x, y in product(range(-radius, radius + 1), repeat=2):
        disc.set_at((x + radius, y + radius), x * x + y * y <= radius * (radius + 1))
    return disc
