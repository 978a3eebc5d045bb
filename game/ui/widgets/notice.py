"""Shows a short message over any screen for a while."""

from collections.abc import Callable

import pygame

from game.ui.core.theme import BONE, GOLD
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, leading, measure, wrap

_WIDEST, _SIZE, _ROWS = 900, 20, 6
_SECONDS, _LETTERS_A_SECOND = 2.0, 18


class Notice:
    def __init__(self) -> None:
        self.text = ""
        self.rect: pygame.Rect | None = None  # This is where it was last drawn.
        self._left = 0.0
        self._drawn: tuple[object, pygame.Surface] | None = None

    def show(self, text: str) -> None:
        self.text, self._left, self._drawn = text, _SECONDS + len(text) / _LETTERS_A_SECOND, None

    def update(self, dt: float) -> None:
        self._left -= dt
        if self._left <= 0:
            self.text, self.rect, self._drawn = "", None, None

    def draw(self, screen: pygame.Surface, scale: float, place: Callable[[pygame.Rect], pygame.Rect]) -> None:
        """Draw the notice.

        It is placed once for each scene and window size, so that it keeps still while it is read.
        """
        if not self.text:
            return
        setting = screen.size, scale, place
        if self.rect is None or self._drawn is None or self._drawn[0] != setting:
            self._drawn = setting, self._picture(scale)
            self.rect = place(self._drawn[1].get_rect(midtop=(screen.width // 2, 0)))
        screen.blit(self._drawn[1], self.rect)

    def _picture(self, scale: float) -> pygame.Surface:
        width = min(_WIDEST, measure(self.text, "body", _SIZE, scale) + 48)
        rows = wrap([(self.text, BONE)], width - 44, _SIZE, scale)[:_ROWS]
        canvas = Canvas(width, 24 + leading(_SIZE) * len(rows), scale)
        canvas.plate((0, 0, width, canvas.height), plates.tag_metal(GOLD))
        canvas.lines(rows, 22, 12, _SIZE)
        return canvas.surface
