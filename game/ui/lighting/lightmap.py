"""The light on the visible part of the board, kept at screen resolution.

The sheet is fixed to the board and wraps round at its edges, so scrolling repaints only the strip that comes into
view, and a changed light only the cells that it covers.
"""

from collections.abc import Iterator, Sequence

import pygame

from game.ui.camera import Camera
from game.ui.lighting.lights import Patch
from game.ui.lighting.shadows import TEXELS

AMBIENT = (50, 62, 98)


def cells_under(area: pygame.Rect) -> pygame.Rect:
    """The cells whose light depends on these texels. A cell blends into the first texel of the next."""
    left, top = (area.left - 1) // TEXELS, (area.top - 1) // TEXELS
    return pygame.Rect(left, top, area.right // TEXELS + 1 - left, area.bottom // TEXELS + 1 - top)


def cells_in_view(camera: Camera) -> pygame.Rect:
    (left, top), (width, height), ppi = camera.origin, camera.size, camera.ppi
    return pygame.Rect(-left // ppi, -top // ppi, width // ppi + 2, height // ppi + 2)


class LightMap:
    def __init__(self) -> None:
        self._sheet = pygame.Surface((0, 0))
        self._ppi = 0
        self._view = pygame.Rect()  # the cells that the sheet holds

    def repaint(self, camera: Camera, patches: Sequence[Patch], changed: Sequence[pygame.Rect]) -> None:
        """Catches up with the camera, and with the `changed` cells."""
        view = cells_in_view(camera)
        if (camera.ppi, view.size) != (self._ppi, self._view.size):
            self._sheet = pygame.Surface((view.width * camera.ppi, view.height * camera.ppi), depth=32)
            self._ppi, self._view = camera.ppi, pygame.Rect()
        stale = _merged([cells.clip(view) for cells in changed]) + _uncovered(view, self._view)
        self._view = view
        areas = [patch.area for patch in patches]
        for cells in stale if sum(map(_size, stale)) < _size(view) else [view]:
            for piece, slot in _wrapped(cells, view.size):
                texels = pygame.Rect([side * TEXELS for side in piece])
                self._paint(texels, slot, [patches[index] for index in texels.inflate(2, 2).collidelistall(areas)])

    def multiply(self, target: pygame.Surface, camera: Camera) -> None:
        left, top = camera.origin
        for piece, slot in _wrapped(pygame.Rect((-left, -top), camera.size), self._sheet.size):
            target.blit(self._sheet, piece.move(left, top), slot, pygame.BLEND_MULT)

    def _paint(self, texels: pygame.Rect, slot: pygame.Rect, patches: Sequence[Patch]) -> None:
        # Smoothscale stretches n + 1 texels over n intervals, so with one spare the pieces join without a seam.
        light = pygame.Surface((texels.width + 1, texels.height + 1), depth=32)
        light.fill(AMBIENT)
        light.fblits([(image, (area.x - texels.x, area.y - texels.y)) for image, area in patches], pygame.BLEND_ADD)
        pixels = self._sheet.subsurface([side * self._ppi for side in slot])
        if self._ppi == TEXELS:
            pixels.blit(light)
        else:
            pygame.transform.smoothscale(light, pixels.size, pixels)


def _size(rect: pygame.Rect) -> int:
    return rect.width * rect.height


def _merged(rects: Sequence[pygame.Rect]) -> list[pygame.Rect]:
    """Joins rectangles wherever painting their union is less work than painting both."""
    merged: list[pygame.Rect] = []
    for rect in filter(None, rects):
        for other in merged:
            if _size(other.union(rect)) <= _size(other) + _size(rect):
                other.union_ip(rect)
                break
        else:
            merged.append(rect)
    return merged


def _uncovered(view: pygame.Rect, before: pygame.Rect) -> list[pygame.Rect]:
    kept = view.clip(before)
    if not kept:
        return [view]
    strips = (
        pygame.Rect(view.left, view.top, view.width, kept.top - view.top),
        pygame.Rect(view.left, kept.bottom, view.width, view.bottom - kept.bottom),
        pygame.Rect(view.left, kept.top, kept.left - view.left, kept.height),
        pygame.Rect(kept.right, kept.top, view.right - kept.right, kept.height),
    )
    return [strip for strip in strips if strip]


def _wrapped(rect: pygame.Rect, size: tuple[int, int]) -> Iterator[tuple[pygame.Rect, pygame.Rect]]:
    """The pieces of `rect`, each with its place on a sheet of `size` that repeats for ever."""
    width, height = size
    for top in range(rect.top // height * height, rect.bottom, height):
        for left in range(rect.left // width * width, rect.right, width):
            piece = rect.clip(left, top, width, height)
            yield piece, piece.move(-left, -top)
