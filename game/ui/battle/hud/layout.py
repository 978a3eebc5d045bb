"""The measurements of the screen, and the panels that are on it now.

Measurements are in layout units, which `App.scale` turns into pixels. Rectangles are in pixels.
"""

from functools import partial
from typing import NamedTuple

import pygame

from game.ui.core.app import App
from game.ui.widgets.canvas import Canvas, Hotspot

MARGIN = 16
GAP = 10
LEFT_WIDTH, RIGHT_WIDTH = 340, 288  # of the panels in the top corners, and of those under them
_WIDEST_BAR = 960
_TOP_ROOM = 140  # for the ribbon
_BOTTOM_ROOM = 250  # for the action bar, and the chips and advice above it


class PlacedPanel(NamedTuple):
    """The picture of a panel, what it was built to show, and where it is."""

    shows: object
    canvas: Canvas
    rect: pygame.Rect  # on the screen, without its shadow
    solid: bool

    @property
    def origin(self) -> tuple[int, int]:
        """Return the top left corner of the canvas, which includes the shadow."""
        return self.rect.x - self.canvas.margin, self.rect.y - self.canvas.margin

    def draw(self, screen: pygame.Surface) -> None:
        screen.blit(self.canvas.surface, self.origin)


class Layout:
    def __init__(self, app: App) -> None:
        self._app = app
        self.panels: dict[str, PlacedPanel] = {}

    @property
    def width(self) -> float:
        return self._app.screen.width / self._app.scale

    @property
    def height(self) -> float:
        return self._app.screen.height / self._app.scale

    @property
    def corner_width(self) -> float:
        """Return the width of each of the two panels in the bottom corners."""
        return min(440, 400 + (self.width - 1600) / 8)

    @property
    def bar_width(self) -> float:
        return min(_WIDEST_BAR, self.width - 2 * (MARGIN + self.corner_width + GAP))

    @property
    def between(self) -> tuple[float, float]:
        """Return the left and right edges of the room between the two panels in the top corners."""
        return MARGIN + LEFT_WIDTH + GAP, self.width - MARGIN - RIGHT_WIDTH - GAP

    @property
    def top_centre(self) -> float:
        return sum(self.between) / 2

    @property
    def window(self) -> pygame.Rect:
        """Return the part of the screen that the usual panels leave free."""
        (left, right), scale = self.between, self._app.scale
        top, bottom = _TOP_ROOM, self.height - _BOTTOM_ROOM
        return pygame.Rect(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale)

    def below(self, name: str) -> float:
        """Return the top edge for a panel that goes under the named one."""
        return self.panels[name].rect.bottom / self._app.scale + GAP

    @property
    def last_of_mission(self) -> str:
        """Return the name of the lowest panel about the mission, in the top left corner."""
        return next((name for name in ("pending", "alarm") if name in self.panels), "objective")

    def anchor(self, rect: pygame.Rect, **point: tuple[float, float]) -> pygame.Rect:
        """Return `rect` with one of its points, such as `topleft`, at a place in layout units. It stays on screen."""
        scale = self._app.scale
        pixels = {name: (round(x * scale), round(y * scale)) for name, (x, y) in point.items()}
        return rect.move_to(**pixels).clamp(self._app.screen.get_rect())

    def covers(self, pixel: tuple[int, int]) -> bool:
        """Return whether a panel keeps the mouse from the board at this pixel."""
        return any(panel.solid and panel.rect.collidepoint(pixel) for panel in self.panels.values())

    def spot_at(self, pixel: tuple[int, int] | None) -> Hotspot | None:
        """Return the hotspot under a pixel, with its rectangle in screen coordinates."""
        if pixel is None:
            return None
        for panel in self.panels.values():
            origin = panel.origin
            for spot in panel.canvas.spots:
                if (rect := spot.rect.move(origin)).collidepoint(pixel):
                    return spot._replace(rect=rect)
        return None

    def place_of(self, name: str) -> pygame.Rect | None:
        """Return where the panel with this name is, or else the button that gives this command."""
        if name in self.panels:
            return self.panels[name].rect
        for panel in self.panels.values():
            for spot in panel.canvas.spots:
                if isinstance(spot.click, partial) and spot.click.args == (name,):
                    return spot.rect.move(panel.origin)
        return None
