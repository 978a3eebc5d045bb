"""Stretches earlier chunks to stand in for new ones after a zoom, dusk or dawn, until those are painted."""

import math

import pygame

from game.ui.render.camera import Camera

UNSEEN = "#4a4946"

Part = tuple[pygame.Rect, pygame.Surface]  # A part is some cells and a picture of them at any zoom.


class ZoomPlaceholder:
    def __init__(self, parts: list[Part]) -> None:
        """A later part covers an earlier one."""
        self._parts, self._areas = parts, [cells for cells, _ in parts]

    def has_seen(self, cells: pygame.Rect) -> bool:
        return cells.collidelist(self._areas) >= 0

    def parts_in(self, areas: list[pygame.Rect]) -> list[Part]:
        return [part for part in self._parts if part[0].collidelist(areas) >= 0]

    def draw(self, target: pygame.Surface, camera: Camera, cells: pygame.Rect) -> None:
        ppi, (left, top) = camera.ppi, camera.origin
        cells = cells.clip((-left // ppi, -top // ppi), [math.ceil(side / ppi) + 1 for side in target.size])
        target.fill(UNSEEN, target.get_rect().clip(camera.to_screen(cells.topleft), (cells.w * ppi, cells.h * ppi)))
        for whole, earlier in map(self._parts.__getitem__, cells.collidelistall(self._areas)):
            shared = whole.clip(cells)
            picture = pygame.transform.scale(_cut(earlier, whole, shared), (shared.w * ppi, shared.h * ppi))
            target.blit(picture, (left + shared.x * ppi, top + shared.y * ppi))


def _cut(picture: pygame.Surface, whole: pygame.Rect, part: pygame.Rect) -> pygame.Surface:
    ppi = picture.width // whole.width
    return picture.subsurface((part.x - whole.x) * ppi, (part.y - whole.y) * ppi, part.w * ppi, part.h * ppi)
