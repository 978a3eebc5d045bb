"""A menu that explains what is pointed at, and looks it up in the codex."""

import pygame

from game.ui.core.input.events import Input, PointerDown, PointerMoved, Press
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Hotspot, Tip
from game.ui.widgets.tooltip import tip_panel

_GAP = 10  # This is the gap between a tooltip and what it explains.


class TooltipMenu(Menu):
    _pointer: tuple[int, int] | None = None
    _spot: Hotspot | None = None

    @property
    def pointed(self) -> Tip | None:
        return self._spot.tip if self._spot else None

    @property
    def has_tooltips(self) -> bool:
        """Return False if the screen explains things in a panel of its own."""
        return True

    def topics(self) -> tuple[str, ...]:
        """Return the codex pages to open when the mouse points at nothing."""
        return self.topics_shown()

    def topics_shown(self) -> tuple[str, ...]:
        """Return every topic on the screen, so that the keyboard can reach all that the mouse can."""
        spots = self._canvas.spots if self._canvas else []
        return tuple(topic for spot in spots if spot.tip for topic in spot.tip.topics)

    def handle(self, event: Input) -> None:
        match event:
            case Press(battle="codex") | PointerDown(button="middle"):
                self.app.navigator.open_codex((self.pointed and self.pointed.topics) or self.topics())
                return
            case Press() | PointerMoved():
                self._pointer = event.pixel if isinstance(event, PointerMoved) else None
                self._find_spot()
        super().handle(event)

    def _origin(self, margin: int) -> pygame.Vector2:
        return pygame.Vector2(self.corner()) - (margin, margin)

    def _find_spot(self) -> None:
        before, canvas = self._spot, self._canvas
        if self._pointer is None:
            self._spot = None
        elif canvas:
            point = self._pointer - self._origin(canvas.margin)
            self._spot = next((spot for spot in canvas.spots if spot.rect.collidepoint(point)), None)
        if self._spot != before and not self.has_tooltips:
            self._canvas = None

    def draw(self, screen: pygame.Surface) -> None:
        super().draw(screen)
        self._find_spot()  # A click may have changed what lies under the mouse.
        if self._canvas and self._spot and self._spot.tip and self.has_tooltips:
            panel = tip_panel(self._spot.tip, self.app.scale, self.app.keys.caption("codex")).surface
            clear = 2 * self._canvas.px(_GAP)
            subject = self._spot.rect.move(self._origin(self._canvas.margin)).inflate(0, clear)
            above = subject.centery > screen.height / 2
            place = panel.get_rect(midbottom=subject.midtop) if above else panel.get_rect(midtop=subject.midbottom)
            screen.blit(panel, place.clamp(screen.get_rect()))
