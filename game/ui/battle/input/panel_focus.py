"""Lets a gamepad move among the buttons and tooltips of the panels, as the mouse does."""

from typing import Protocol

import pygame

from game.ui.core.input.events import WAYS, Pixel
from game.ui.widgets.canvas import Hotspot
from game.ui.widgets.directions import Stop, closest_to, stop_toward

_HOMES = "bar", "skills", "tray"  # The focus starts on whichever button of these panels was pressed last.


class FocusTargets(Protocol):
    pointer: Pixel | None

    def stops(self) -> dict[str, list[Stop]]: ...

    def spot_at(self, pixel: Pixel | None) -> Hotspot | None: ...


class PanelFocus:
    """While it is on, it holds the HUD's pointer, so the tooltips and the codex follow it."""

    def __init__(self, hud: FocusTargets) -> None:
        self._hud = hud
        self._stop: Stop | None = None
        self._home: Pixel | None = None

    @property
    def rect(self) -> pygame.Rect | None:
        """Return where the focus is, or None while the gamepad is on the board."""
        return self._stop.spot.rect if self._stop else None

    def enter(self, afresh: bool = False) -> None:
        """Go to the bar, or to the row above it if the bar has no buttons."""
        panels = self._hud.stops()
        buttons = [stop for name in (*_HOMES, "chips") for stop in panels.get(name, ()) if stop.spot.click]
        last = [stop for stop in buttons if self._home and not afresh and stop.spot.rect.collidepoint(self._home)]
        self._go_to(next(iter(last or buttons), None))

    def leave(self) -> None:
        if self._stop:
            self._go_to(None)

    def step(self, way: str) -> None:
        assert self._stop and way in WAYS
        self._go_to(stop_toward(way, self._stop, self._all()) or self._stop)

    def step_panel(self, by: int) -> None:
        panels = list(self._hud.stops().values())
        here = next((n for n, stops in enumerate(panels) if self._is_among(stops)), 0)
        self._go_to(panels[(here + by) % len(panels)][0])

    def press(self) -> None:
        """Press the button under the focus, and go back to the board."""
        spot, panels = self._hud.spot_at(self._hud.pointer), self._hud.stops()
        if spot and spot.click:
            if any(self._is_among(panels.get(name, [])) for name in _HOMES):
                self._home = self._hud.pointer
            self.leave()
            spot.click()

    def update(self) -> None:
        """Keep to the nearest stop, since panels come, go and change their size."""
        if self._stop:
            self._go_to(closest_to(self._stop.pixel, self._all()))

    def _is_among(self, stops: list[Stop]) -> bool:
        return any(stop.pixel == self._hud.pointer for stop in stops)

    def _all(self) -> list[Stop]:
        return [stop for stops in self._hud.stops().values() for stop in stops]

    def _go_to(self, stop: Stop | None) -> None:
        self._stop, self._hud.pointer = stop, stop.pixel if stop else None
