"""Makes the outlined copy of a survivor that is drawn over the undead around them."""

from functools import lru_cache

import numpy as np
import pygame
from scipy.ndimage import distance_transform_edt

from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import INK

_SOLID = 200  # A pixel with less alpha than this is a part of the shadow.
_BODY_ALPHA = 0.6  # The head of a figure in front still shows through.
_RIM = "#e6f7ff"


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
    width = max(1.4, ppi / 26)
    margin = int(2 * width) + 2
    alpha = np.pad(pygame.surfarray.array_alpha(image), margin)
    colours = np.pad(pygame.surfarray.array3d(image), ((margin, margin), (margin, margin), (0, 0)))
    body = alpha >= _SOLID
    away = distance_transform_edt(~body)
    cover = np.clip(2 * width + 1 - away, 0, 1)
    pale = np.clip(width + 1 - away, 0, 1)[..., None]
    rim = (pale * pygame.Color(_RIM)[:3] + (1 - pale) * pygame.Color(INK)[:3]) * cover[..., None]
    result = pygame.Surface(alpha.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(result)[:] = np.where(body[..., None], colours * _BODY_ALPHA, rim)
    pygame.surfarray.pixels_alpha(result)[:] = np.where(body, alpha * _BODY_ALPHA, 255 * cover)
    return result, margin
