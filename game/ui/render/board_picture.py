"""Keeps the ground, its marks and the figures as one picture, and redraws only the parts that change.

Blending a horde onto the ground costs more than copying the whole screen, and most of a horde stands still.
"""

from collections.abc import Iterator, Sequence
from operator import attrgetter

import pygame

from game.ui.core import memory
from game.ui.render.camera import ZOOMS, Camera
from game.ui.render.layer import Layer, Stamps
from game.ui.render.lighting import Lighting
from game.ui.render.pixels import around, merged

_SETTING_UP = 8000  # Redrawing one more area costs as much as this many pixels.
_ALIGNED = 16  # Rows are copied fastest when they begin at a multiple of this many pixels.

_bounds_of = attrgetter("bounds")


class BoardPicture:
    def __init__(self, lighting: Lighting) -> None:
        self._lighting = lighting
        self._groups: set[Stamps] = set()
        self._look: object = None
        self._screen: object = None
        self._uncovered: list[pygame.Rect] = []
        # The sheet wraps round at its edges, so that nothing on it has to move when the view scrolls.
        self._sheet = pygame.Surface((0, 0))
        memory.on_release(self._give_up_sheet)

    def _give_up_sheet(self) -> None:
        self._sheet, self._look = pygame.Surface((0, 0)), None

    def forget(self) -> None:
        """Call this in place of `draw` when a frame is drawn some other way."""
        self._look = None

    def lend(self, size: tuple[int, int]) -> pygame.Surface:
        """Forget the picture, and return a surface that may be drawn on until the next `draw`."""
        self.forget()
        self._make_room(size)
        return self._sheet.subsurface((0, 0), size)

    def _make_room(self, view: tuple[int, int]) -> None:
        width, height = (-(-(side + 2 * ZOOMS[-1]) // _ALIGNED) * _ALIGNED for side in view)
        if self._sheet.size != (width, height):
            del self._sheet  # Otherwise both sheets would be in memory at once.
            self._sheet = pygame.Surface((width, height), depth=32)

    def draw(
        self,
        screen: pygame.Surface,
        camera: Camera,
        repainted: Sequence[pygame.Rect],
        layers: Sequence[Layer],
        hidden: Sequence[pygame.Rect] = (),
    ) -> None:
        """Draw the lit ground and then the layers, except in the parts of the screen that will be `hidden`.

        `repainted` names the cells whose ground is new or has changed.
        """
        if areas := self._changed(camera, repainted, layers):
            self._redraw(areas, layers)
        if self._screen != (screen.size, hidden):
            self._screen, self._uncovered = (screen.size, hidden), _uncovered(screen.get_rect(), hidden)
        left, top = camera.origin
        for lap, (x, y) in self._laps(camera.view):
            parts = filter(None, map(lap.move(left, top).clip, self._uncovered))
            screen.blits([(self._sheet, part, part.move(x - left, y - top)) for part in parts], False)

    def _changed(self, camera: Camera, repainted: Sequence[pygame.Rect], layers: Sequence[Layer]) -> list[pygame.Rect]:
        before, self._groups = self._groups, set[Stamps]().union(*[layer.groups for layer in layers])
        ppi, covered = camera.ppi, self._lighting.covered
        if self._look != (ppi, camera.size):
            self._look = ppi, camera.size
            self._make_room(camera.size)
            return [covered]
        areas = [pygame.Rect(x * ppi, y * ppi, width * ppi, height * ppi) for x, y, width, height in repainted]
        areas += map(_bounds_of, before ^ self._groups)
        return merged(areas, covered, _SETTING_UP) if areas else []

    def _redraw(self, areas: Sequence[pygame.Rect], layers: Sequence[Layer]) -> None:
        sheet, bounded = self._sheet, [(layer, list(map(_bounds_of, layer.groups))) for layer in layers if layer.groups]
        for area in areas:
            for part, corner in self._laps(area):
                self._lighting.draw_part(sheet, corner, part)
                for layer, bounds in bounded:
                    if touching := part.collidelistall(bounds):
                        layer.draw_part(sheet, corner, part, list(map(layer.groups.__getitem__, touching)))

    def _laps(self, area: pygame.Rect) -> Iterator[tuple[pygame.Rect, tuple[int, int]]]:
        """Split an area where the sheet wraps round. Yield each part, and where the board's corner lies for it."""
        width, height = self._sheet.size
        for y in range(area.y - area.y % height, area.bottom, height):
            for x in range(area.x - area.x % width, area.right, width):
                yield area.clip(x, y, width, height), (-x, -y)


def _uncovered(screen: pygame.Rect, hidden: Sequence[pygame.Rect]) -> list[pygame.Rect]:
    parts = [screen]
    for panel in hidden:
        left, right = -(-panel.left // _ALIGNED) * _ALIGNED, panel.right // _ALIGNED * _ALIGNED
        hole = pygame.Rect(left, panel.top, max(0, right - left), panel.height)
        parts = [strip for part in parts for strip in around(hole, part)]
    return parts
