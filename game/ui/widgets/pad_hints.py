"""Draws what a gamepad needs on any screen: the frame of its focus, and a strip that names its buttons."""

from functools import lru_cache

import pygame

from game.ui.core.theme import BONE, CYAN, GOLD, INK
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, measure

_HEIGHT, _TEXT, _GAP = 30, 20, 22


def draw_focus(screen: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
    pen = max(2, round(3 * scale))
    pygame.draw.rect(screen, INK, rect.inflate(3 * pen, 3 * pen), 2 * pen, 2 * pen)
    pygame.draw.rect(screen, CYAN, rect.inflate(2 * pen, 2 * pen), pen, pen)


@lru_cache(maxsize=1)
def hint_strip(hints: tuple[tuple[str, str], ...], scale: float) -> pygame.Surface:
    """Each hint is a button and what it does."""
    width = _GAP + sum(measure(part, "body", _TEXT, scale) + _GAP / 2 + 3 for hint in hints for part in hint)
    canvas, x = Canvas(width, _HEIGHT, scale), float(_GAP)
    canvas.plate((0, 0, width, _HEIGHT), plates.WELL, 6)
    for button, action in hints:
        x += canvas.text(button, x, _HEIGHT / 2, "body", _TEXT, GOLD) + 6
        x += canvas.text(action, x, _HEIGHT / 2 - 1, "body", _TEXT, BONE) + _GAP
    return canvas.surface
