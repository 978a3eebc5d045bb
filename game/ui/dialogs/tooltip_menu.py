"""A menu that explains what is pointed at, and looks it up in the codex."""

import pygame

from game.language import tr
from game.ui.core.input.events import WAYS, Input, PointerDown, PointerMoved, Press
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Hotspot, Tip
from game.ui.widgets.directions import Stop, closest_to, stop_toward, stops_of
from game.ui.widgets.pad_hints import draw_focus
from game.ui.widgets.tooltip import tip_panel

_GAP = 10  # This is the gap between a tooltip and what it explains.


class TooltipMenu(Menu):
    _pointer: tuple[int, int] | None = None
    _spot: Hotspot | None = None
    _stop: Stop | None = None  # A gamepad is moving among the tooltips, and has reached this one.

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

    @property
    def pad_hints(self) -> dict[str, str]:
        if self._stop:
            return {"directions": tr("Read on"), "codex": tr("Codex"), "back": tr("Back")}
        return super().pad_hints | ({"extra": tr("Details")} if self.sheet().spots else {}) | {"codex": tr("Codex")}

    def handle(self, event: Input) -> None:
        match event:
            case Press(battle="codex") | PointerDown(button="middle"):
                self.app.navigator.open_codex((self.pointed and self.pointed.topics) or self.topics())
                return
            case Press(menu=str(way), on_pad=True) if self._stop and way in WAYS:
                self._read(stop_toward(way, self._stop, self._stops) or self._stop)
                return
            case Press(on_pad=True) if self._stop:
                self._read(None)
                return
            case Press(menu="extra"):
                self._read(closest_to(self.on_screen(self.form.focused.box).center, self._stops))
                return
            case Press() | PointerMoved():
                self._stop, self._pointer = None, event.pixel if isinstance(event, PointerMoved) else None
                self._find_spot()
        super().handle(event)

    def refresh(self) -> None:
        if self._stop:
            self._read(None)
        super().refresh()

    def _read(self, stop: Stop | None) -> None:
        self._stop, self._pointer = stop, stop.pixel if stop else None
        self._find_spot()

    @property
    def _stops(self) -> list[Stop]:
        canvas = self.sheet()
        return stops_of([spot._replace(rect=spot.rect.move(self._origin(canvas.margin))) for spot in canvas.spots])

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
        if self._stop:
            draw_focus(screen, self._stop.spot.rect, self.app.scale)
        self._find_spot()  # A click may have changed what lies under the mouse.
        if self._canvas and self._spot and self._spot.tip and self.has_tooltips:
            panel = tip_panel(self._spot.tip, self.app.scale, self.app.keys.codex_hint).surface
            clear = 2 * self._canvas.px(_GAP)
            subject = self._spot.rect.move(self._origin(self._canvas.margin)).inflate(0, clear)
            above = subject.centery > screen.height / 2
            place = panel.get_rect(midbottom=subject.midtop) if above else panel.get_rect(midtop=subject.midbottom)
            screen.blit(panel, place.clamp(screen.get_rect()))
