"""A menu that can also explain what is only drawn, such as a stat's box."""

import pygame

from game.ui.kit.canvas import Tip
from game.ui.menus.menu import Menu


class Glossed(Menu):
    pointed: Tip | None = None  # of the spot under the mouse

    def handle(self, event: pygame.Event) -> None:
        tip = None if event.type == pygame.KEYDOWN else self.pointed
        if event.type == pygame.MOUSEMOTION and (canvas := self._canvas):
            point = pygame.Vector2(event.pos) - self.corner() + (canvas.margin, canvas.margin)
            tip = next((spot.tip for spot in canvas.spots if spot.rect.collidepoint(point)), None)
        if tip != self.pointed:
            self.pointed = tip
            self.refresh()
        super().handle(event)
