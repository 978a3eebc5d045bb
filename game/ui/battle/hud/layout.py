"""Where the panels go on the screen, which are up to date, and what of them lies under a pixel."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.ui.battle.hud import minimap, objective, ribbon
from game.ui.core.app import App
from game.ui.widgets.canvas import Canvas, Hotspot

MARGIN = 16
GAP = 10
_WIDEST_BAR = 960
_RIBBON_FOOT, _BAR_TOP = 140, 250  # the second from the bottom: over the bar, its chips, the advice and the dice


class Panel(NamedTuple):
    shows: object
    canvas: Canvas
    rect: pygame.Rect  # on the screen, without its shadow

    def draw(self, screen: pygame.Surface) -> None:
        screen.blit(self.canvas.surface, self.rect.move(-self.canvas.margin, -self.canvas.margin))


class Layout:
    def __init__(self, app: App) -> None:
        self._app = app
        self.panels: dict[str, Panel] = {}
        self._rebuilt = False

    @property
    def _size(self) -> tuple[float, float]:
        return self._app.screen.width / self._app.scale, self._app.screen.height / self._app.scale

    @property
    def _side(self) -> float:
        """The width of the two bottom corner panels."""
        return min(440, 400 + (self._size[0] - 1600) / 8)

    @property
    def _bar_width(self) -> float:
        return min(_WIDEST_BAR, self._size[0] - 2 * (MARGIN + self._side + GAP))

    @property
    def _between(self) -> tuple[float, float]:
        """The left and right of the room between the two top corner panels."""
        return MARGIN + objective.WIDTH + GAP, self._size[0] - MARGIN - minimap.WIDTH - GAP

    @property
    def window(self) -> pygame.Rect:
        """The part of the screen that no panel comes over."""
        (left, right), scale = self._between, self._app.scale
        top, bottom = _RIBBON_FOOT, self._size[1] - _BAR_TOP
        return pygame.Rect(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale)

    def covers(self, pixel: tuple[int, int]) -> bool:
        """The readout does not count: it comes and goes with the pointer."""
        solid = (panel for name, panel in self.panels.items() if name not in ("readout", "tip", "banner", "advice"))
        return any(panel.rect.collidepoint(pixel) for panel in solid)

    def opaque(self) -> list[pygame.Rect]:
        """Where nothing of the board shows through, so that it need not be drawn."""
        chamfer = -round(14 * self._app.scale)
        rects = [self.panels[name].rect for name in ("objective", "minimap", "card", "tray", "bar")]
        strip = self.panels["ribbon"].rect
        rects.append(pygame.Rect(strip.topleft, (strip.width, round(ribbon.HEIGHT * self._app.scale))))
        return [rect.inflate(chamfer, chamfer) for rect in rects]

    def spot_at(self, pixel: tuple[int, int] | None) -> Hotspot | None:
        for panel in self.panels.values() if pixel else ():
            offset = panel.rect.x - panel.canvas.margin, panel.rect.y - panel.canvas.margin
            for spot in panel.canvas.spots:
                if pixel and spot.rect.move(offset).collidepoint(pixel):
                    return spot._replace(rect=spot.rect.move(offset))
        return None

    def _keep(self, name: str, shows: object, build: Callable[[], Canvas], **place: tuple[float, float]) -> None:
        """Makes sure that a panel is up to date. `place` is one rectangle attribute, in layout units."""
        panel = self.panels.get(name)
        if panel is None or panel.shows != shows:
            self._rebuilt = True
            canvas = build()
            canvas.surface.set_alpha(255, pygame.RLEACCEL)
            rect = pygame.Rect(0, 0, canvas.px(canvas.width), canvas.px(canvas.height))
            (anchor, (x, y)), *_ = place.items()
            setattr(rect, anchor, (canvas.px(x), canvas.px(y)))
            self.panels[name] = Panel(shows, canvas, rect.clamp(self._app.screen.get_rect()))
