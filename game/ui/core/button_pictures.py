"""Draws a gamepad's buttons, to stand in a line of text."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.ui.core.input import button_glyphs
from game.ui.core.input.events import WAYS

_HEIGHT = 96  # A button is drawn this many pixels high, and then scaled down.
_WHITE, _CLEAR = (255, 255, 255, 255), (255, 255, 255, 0)
_ROUND = {button_glyphs.A: "A", button_glyphs.B: "B", button_glyphs.X: "X", button_glyphs.Y: "Y"}
_STICKS = {button_glyphs.LEFT_STICK: "L", button_glyphs.RIGHT_STICK: "R"}
_SHOULDERS = {button_glyphs.LB: "LB", button_glyphs.RB: "RB", button_glyphs.LT: "LT", button_glyphs.RT: "RT"}
_CLICKS = {button_glyphs.LEFT_CLICK: "L3", button_glyphs.RIGHT_CLICK: "R3"}
_ARMS = {button_glyphs.UP: "up", button_glyphs.DOWN: "down", button_glyphs.LEFT: "left", button_glyphs.RIGHT: "right"}
_WIDE = {*_SHOULDERS, *_CLICKS, button_glyphs.VIEW, button_glyphs.START}
GLYPHS = "".join((*_ROUND, *_STICKS, *_ARMS, *sorted(_WIDE), button_glyphs.CROSS))


def button_width(glyph: str, height: int) -> int:
    return round(height * (1.4 if glyph in _WIDE else 1))


@lru_cache(maxsize=128)
def button_picture(glyph: str, height: int, colour: str, typeface: Path) -> pygame.Surface:
    large = pygame.Surface((button_width(glyph, _HEIGHT), _HEIGHT), pygame.SRCALPHA)
    large.fill(_CLEAR)
    if glyph == button_glyphs.CROSS:
        large.fill(_WHITE, (3, 33, 90, 30))
        large.fill(_WHITE, (33, 3, 30, 90))
    else:
        _draw_button(large, glyph, pygame.Font(typeface, 78))
    picture = pygame.transform.smoothscale(large, (button_width(glyph, height), height))
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _draw_button(surface: pygame.Surface, glyph: str, font: pygame.Font) -> None:
    """Draw a button with its mark cut out of it. A stick is a ring with its mark inside."""
    body = surface.get_rect().inflate(-4, -4)
    x, y = body.center
    pygame.draw.rect(surface, _WHITE, body, 8 * (glyph in _STICKS), 18 if glyph in _SHOULDERS | _ARMS else _HEIGHT // 2)
    if glyph == button_glyphs.START:
        for row in (-20, 0, 20):
            surface.fill(_CLEAR, (x - 30, y + row - 5, 60, 10))
    elif glyph in _ARMS:
        tip = pygame.Vector2(WAYS[_ARMS[glyph]]) * 36
        pygame.draw.polygon(surface, _CLEAR, [tip.rotate(turn) - tip / 6 + body.center for turn in (0, 120, 240)])
    elif glyph == button_glyphs.VIEW:
        pygame.draw.rect(surface, _CLEAR, (x - 34, y - 28, 46, 38), 8)
        surface.fill(_CLEAR, (x - 12, y - 8, 46, 36))
    else:
        mark = font.render((_ROUND | _STICKS | _SHOULDERS | _CLICKS)[glyph], True, "white")
        mark = mark.subsurface(mark.get_bounding_rect())
        if glyph not in _STICKS:
            mark.fill("black", special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(mark, mark.get_rect(center=(x, y)), None, 0 if glyph in _STICKS else pygame.BLEND_RGBA_SUB)
