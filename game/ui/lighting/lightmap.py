"""The light on the visible part of the board, kept both in texels and at screen resolution.

The map is fixed to the board and has a margin, so most frames of a scroll repaint nothing, and a changed light
repaints only the cells that it covers.
"""

from collections.abc import Sequence

import pygame

from game.ui.camera import Camera, Point
from game.ui.lighting.lights import Patch
from game.ui.lighting.shadows import TEXELS

AMBIENT = (59, 75, 121)
# Each light takes away a share of the darkness that is left, so many lights approach this and never clip to green.
BRIGHTEST = (255, 253, 244)
DARKNESS = pygame.Color(BRIGHTEST) - pygame.Color(AMBIENT)
MARGIN = 48  # pixels


def cells_under(area: pygame.Rect) -> pygame.Rect:
    """The cells whose light depends on these texels. A cell blends into the first texel of the next."""
    left, top = (area.left - 1) // TEXELS, (area.top - 1) // TEXELS
    return pygame.Rect(left, top, area.right // TEXELS + 1 - left, area.bottom // TEXELS + 1 - top)


class LightMap:
    def __init__(self) -> None:
        self.cells = pygame.Rect()  # what the map covers
        self._texels = self._pixels = pygame.Surface((0, 0))
        self._ppi = 0

    def follow(self, camera: Camera) -> list[pygame.Rect]:
        """Moves the map to cover the camera's view, and returns the cells that are new to it."""
        (left, top), (width, height), ppi = camera.origin, camera.size, camera.ppi
        view = pygame.Rect(-left // ppi, -top // ppi, width // ppi + 2, height // ppi + 2)
        spare = 2 * max(1, MARGIN // ppi)
        before, wanted = self.cells, view.inflate(spare, spare)
        if (ppi, wanted.size) != (self._ppi, before.size):
            self._texels = pygame.Surface((wanted.width * TEXELS + 1, wanted.height * TEXELS + 1), depth=32)
            self._pixels = pygame.Surface((wanted.width * ppi, wanted.height * ppi), depth=32)
            self._ppi, self.cells = ppi, wanted
            return [wanted]
        if before.contains(view):
            return []
        # All of the margin goes to the side that the camera is heading for.
        self.cells = wanted.move(wanted.x - before.x, wanted.y - before.y)
        self.cells.x = min(view.x, max(view.x - spare, self.cells.x))
        self.cells.y = min(view.y, max(view.y - spare, self.cells.y))
        for sheet, scale in (self._texels, TEXELS), (self._pixels, ppi):
            sheet.scroll((before.x - self.cells.x) * scale, (before.y - self.cells.y) * scale)
        return _uncovered(self.cells, before)

    def repaint(self, stale: Sequence[pygame.Rect], patches: Sequence[Patch]) -> None:
        if not stale:
            return
        areas = [patch.area for patch in patches]
        pieces = _merged([cells.clip(self.cells) for cells in stale])
        for piece in pieces if sum(map(_size, pieces)) < _size(self.cells) else [self.cells]:
            # Smoothscale stretches n + 1 texels over n intervals, so with one spare the pieces join without a seam.
            texels = pygame.Rect(piece.x * TEXELS, piece.y * TEXELS, piece.w * TEXELS + 1, piece.h * TEXELS + 1)
            darkness = pygame.Surface(texels.size, depth=32)
            darkness.fill(DARKNESS)
            for image, area in (patches[index] for index in texels.collidelistall(areas)):
                darkness.blit(image, (area.x - texels.x, area.y - texels.y), special_flags=pygame.BLEND_MULT)
            self._store(piece.move(-self.cells.x, -self.cells.y), darkness)

    def multiply(self, target: pygame.Surface, camera: Camera) -> None:
        target.blit(self._pixels, camera.to_screen(self.cells.topleft), special_flags=pygame.BLEND_MULT)

    def light_at(self, at: Point) -> int:
        """As 0xRRGGBB."""
        try:
            return self._texels.get_at_mapped(((at[0] - self.cells.x) * TEXELS, (at[1] - self.cells.y) * TEXELS))
        except IndexError:
            return self._texels.map_rgb(AMBIENT)

    def _store(self, slot: pygame.Rect, darkness: pygame.Surface) -> None:
        light = self._texels.subsurface((slot.x * TEXELS, slot.y * TEXELS), darkness.size)
        light.fill(BRIGHTEST)
        light.blit(darkness, special_flags=pygame.BLEND_SUB)
        pixels = self._pixels.subsurface([side * self._ppi for side in slot])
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


def _uncovered(now: pygame.Rect, before: pygame.Rect) -> list[pygame.Rect]:
    kept = now.clip(before)
    if not kept:
        return [now]
    return [
        pygame.Rect(now.left, now.top, now.width, kept.top - now.top),
        pygame.Rect(now.left, kept.bottom, now.width, now.bottom - kept.bottom),
        pygame.Rect(now.left, kept.top, kept.left - now.left, kept.height),
        pygame.Rect(kept.right, kept.top, now.right - kept.right, kept.height),
    ]
