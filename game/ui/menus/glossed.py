"""A menu that can also explain what is only drawn, such as a stat's box."""

import pygame

from game.ui.codex.opening import open_codex
from game.ui.kit.canvas import Tip
from game.ui.kit.widgets import TextField
from game.ui.menus.menu import Menu


class Glossed(Menu):
    pointed: Tip | None = None  # of the spot under the mouse

    def topics(self) -> tuple[str, ...]:
        """The codex's pages on what is being explained."""
        raise NotImplementedError

    def _asks_codex(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and self.app.keys.command_of(event.key) == "codex":
            return not (isinstance(self.form.focused, TextField) and len(pygame.key.name(event.key)) == 1)
        return event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_MIDDLE

    def handle(self, event: pygame.Event) -> None:
        if self._asks_codex(event):
            open_codex(self.app, self.topics())
            return
        tip = None if event.type == pygame.KEYDOWN else self.pointed
        if event.type == pygame.MOUSEMOTION and (canvas := self._canvas):
            point = pygame.Vector2(event.pos) - self.corner() + (canvas.margin, canvas.margin)
            tip = next((spot.tip for spot in canvas.spots if spot.rect.collidepoint(point)), None)
        if tip != self.pointed:
            self.pointed = tip
            self.refresh()
        super().handle(event)
