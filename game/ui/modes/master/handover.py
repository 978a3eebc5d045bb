"""The card that covers the screen while the keyboard changes hands."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.ui.core.app import App
from game.ui.core.theme import INK, RED
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import fitted

GUARD = 0.4  # seconds without input, so that a key meant to skip an animation does not dismiss the card


class Handover(Menu):
    size = (900, 320)

    def __init__(
        self, app: App, title: str, text: str, exits: Mapping[str, Callable[[], None]], escape: Callable[[], None]
    ) -> None:
        """Offer a button for each of `exits`. Esc calls `escape`, which must not reveal the Master's secrets."""
        super().__init__(app)
        self.title, self._text, self._exits, self._escape = title, text, exits, escape
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt

    def handle(self, event: pygame.Event) -> None:
        if self._age >= GUARD:
            super().handle(event)

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((32 + 284 * n, 236, 268, 54), label, partial(self._leave, action), n == 0)
            for n, (label, action) in enumerate(self._exits.items())
        ]

    def _leave(self, action: Callable[[], None]) -> None:
        action()
        self.app.pop()

    def back(self) -> None:
        self._escape()

    def background(self, screen: pygame.Surface) -> pygame.Surface:
        """Return an opaque background, so that nothing of the battle shows through."""
        shades = pygame.Surface((1, 3))
        shades.fill(INK)
        shades.set_at((0, 1), pygame.Color(RED).lerp(INK, 0.72))
        return pygame.transform.smoothscale(shades, (2, screen.height))

    def paint(self, canvas: Canvas) -> None:
        canvas.stamp(face("zombie", (canvas.px(120), canvas.px(120)), RED), 32, 98, "topleft")
        fitted(canvas, self._text, (176, 104, 692, 120), 23)
