"""What the coach points with: an arrow over a place on the board, and a frame round a part of the screen."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from game.ui.battle.draw import strokes
from game.ui.core.theme import INK
from game.ui.render.camera import Camera, Point
from game.ui.render.layer import Layer

_WHITE = "#ffffff"  # the one colour that means nothing else on the board
_OUTLINE = (14, 2), (34, 2), (34, 22), (46, 22), (24, 46), (2, 22), (14, 22)  # of an arrow, in a square of 48
_SIZE, _BOB = 44, 10


@lru_cache(maxsize=4)
def _arrow(pixels: int, down: bool) -> pygame.Surface:
    large = pygame.Surface((200, 200), pygame.SRCALPHA)
    corners = [(4 * x + 4, 4 * y + 4) for x, y in _OUTLINE]
    pygame.draw.polygon(large, _WHITE, corners)
    pygame.draw.polygon(large, INK, corners, 12)
    return pygame.transform.flip(pygame.transform.smoothscale(large, (pixels, pixels)), False, not down)


def _draw_arrow(screen: pygame.Surface, rect: pygame.Rect, down: bool, lift: float, scale: float) -> None:
    arrow, gap = _arrow(round(_SIZE * scale), down), round(_BOB * scale * lift)
    place = {"midbottom": (rect.centerx, rect.top - gap)} if down else {"midtop": (rect.centerx, rect.bottom + gap)}
    screen.blit(arrow, arrow.get_rect(**place))


def point_at_board(
    screen: pygame.Surface,
    camera: Camera,
    at: Point,
    figure: bool,
    covered: Callable[[tuple[int, int]], bool],
    lift: float,
    scale: float,
) -> pygame.Rect:
    """Draw a ring and an arrow, and return the area that the arrow moves in as `lift` goes from 0 to 1.

    A figure is pointed at from below and a cell from above, unless a panel is in the way.
    """
    layer = Layer(camera)
    strokes.ring(layer, at, 0.62, _WHITE)
    layer.draw(screen)
    rect = pygame.Rect(0, 0, 0, round(1.3 * camera.ppi))
    rect.center = camera.to_screen(at)
    room = pygame.Rect(0, 0, round(_SIZE * scale), round((_SIZE + _BOB) * scale))
    above, below = room.move_to(midbottom=rect.midtop), room.move_to(midtop=rect.midbottom)
    down = covered(below.center) if figure else not covered(above.center)
    _draw_arrow(screen, rect, down, lift, scale)
    return above if down else below


def point_at_panel(screen: pygame.Surface, rect: pygame.Rect, lift: float, scale: float) -> None:
    pen = max(2, round(3 * scale))
    pygame.draw.rect(screen, _WHITE, rect.inflate(2 * pen, 2 * pen), pen, 2 * pen)
    if rect.left > screen.width / 8 or rect.top > screen.height / 2:  # Elsewhere it would cover the coach.
        _draw_arrow(screen, rect, rect.top > screen.height / 2, lift, scale)
