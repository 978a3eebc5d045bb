"""Switches the author's overlay on and off, scrolls it and draws its marks."""

from typing import Any

import pygame

from game.ui.battle.author.area_marks import areas_to_show, draw_areas, draw_cell
from game.ui.battle.author.story_panel import StoryPanel
from game.ui.battle.hud.panel import Hidden, HudContext, Panel
from game.ui.core.input.events import Input, Press, Scrolled

_WHEEL, _PAGE = 3, 8  # lines


class AuthorOverlay:
    def __init__(self, hud: HudContext) -> None:
        self._hud, self.panel = hud, StoryPanel()
        self.offered = False

    def panels(self) -> list[Panel[Any]]:
        return [Hidden("recap", lambda: self.panel.on), self.panel]

    def carry_on_from(self, earlier: "AuthorOverlay") -> None:
        self.panel.on, self.panel.first_line = earlier.panel.on, earlier.panel.first_line

    def handle(self, event: Input) -> bool:
        """Return whether the event was meant for the overlay."""
        hud, panel = self._hud, self.panel
        command = event.battle if self.offered and isinstance(event, Press) else None
        placed = hud.layout.panels.get(panel.name)
        if command == "author":
            panel.on = not panel.on
        elif placed and command in ("log_up", "log_down"):
            panel.scroll(_PAGE if command == "log_down" else -_PAGE)
        elif placed and isinstance(event, Scrolled) and hud.pointer and placed.rect.collidepoint(hud.pointer):
            panel.scroll(-event.notches * _WHEEL)
        else:
            return False
        return True

    def draw(self, screen: pygame.Surface) -> None:
        if not self.panel.on:
            return
        hud, pixel = self._hud, self._hud.pointer
        draw_areas(screen, hud.camera, areas_to_show(hud.battle.layout, hud.battle.story), hud.scale)
        cell = hud.camera.cell_at(pixel) if pixel and not hud.layout.covers(pixel) else hud.builder.cursor
        if cell and hud.battle.layout.holds(cell):
            draw_cell(screen, hud.camera, cell, hud.scale)
