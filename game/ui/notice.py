"""A few words laid over any screen for a while."""

import pygame

from game.ui.kit import plates
from game.ui.kit.canvas import Canvas, leading, measure, wrap
from game.ui.kit.theme import BONE, GOLD

_WIDEST, _SIZE, _ROWS = 900, 20, 6
_SECONDS, _LETTERS_A_SECOND = 2.0, 18


class Notice:
    def __init__(self) -> None:
        self.text = ""
        self._left = 0.0
        self._canvas: Canvas | None = None

    def show(self, text: str) -> None:
        self.text, self._left, self._canvas = text, _SECONDS + len(text) / _LETTERS_A_SECOND, None

    def update(self, dt: float) -> None:
        self._left -= dt
        if self._left <= 0:
            self.text = ""

    def draw(self, screen: pygame.Surface, scale: float, top: float) -> None:
        if not self.text:
            return
        if self._canvas is None or self._canvas.scale != scale:
            width = min(_WIDEST, measure(self.text, "body", _SIZE, scale) + 48)
            rows = wrap([(self.text, BONE)], width - 44, _SIZE, scale)[:_ROWS]
            self._canvas = canvas = Canvas(width, 24 + leading(_SIZE) * len(rows), scale)
            canvas.plate((0, 0, width, canvas.height), plates.tag_metal(GOLD))
            canvas.lines(rows, 22, 12, _SIZE)
        picture = self._canvas.surface
        screen.blit(picture, picture.get_rect(midtop=(screen.width // 2, round(top * scale))))
