"""Stretches the last view to stand in for the new one after a zoom, dusk or dawn, until its chunks are painted."""

from collections.abc import Iterable

import pygame

from game.ui.render.camera import Camera

FULL_SIZE_PIXELS = 2560 * 1440  # A larger view is kept at half size.
UNSEEN = "#4a4946"

Part = tuple[pygame.Rect, pygame.Surface]  # A part is some cells and a picture of them at any zoom.


class ZoomPlaceholder:
    def __init__(self, camera: Camera, cells: pygame.Rect, parts: Iterable[Part]) -> None:
        self.cells = cells
        self._ppi = camera.ppi // (1 if camera.size[0] * camera.size[1] <= FULL_SIZE_PIXELS else 2)
        self.picture = pygame.Surface((cells.width * self._ppi, cells.height * self._ppi), depth=32)
        self.picture.fill(UNSEEN)
        for whole, picture in parts:
            if shared := whole.clip(cells):
                seen = _cut(picture, whole, shared)
                place = _cut(self.picture, cells, shared)
                pygame.transform.scale(seen, place.size, place)

    def draw(self, target: pygame.Surface, camera: Camera, cells: pygame.Rect) -> None:
        part = _cut(self.picture, self.cells, cells)
        if self._ppi != camera.ppi:
            part = pygame.transform.scale_by(part, 2)
        target.blit(part, camera.to_screen(cells.topleft))


def _cut(picture: pygame.Surface, whole: pygame.Rect, part: pygame.Rect) -> pygame.Surface:
    ppi = picture.width // whole.width
    return picture.subsurface([side * ppi for side in part.move(-whole.left, -whole.top)])
