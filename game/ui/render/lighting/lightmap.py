"""Holds the light on the visible part of the board, in texels, and the terrain in that light, in pixels.

Both are fixed to the board, so a scroll repaints only the cells that come into view, and a changed light only those
that it covers. The pixels lie on a sheet with room to spare, so that they seldom have to move.
"""

from collections.abc import Callable, Sequence

import pygame

from game.ui.core import memory
from game.ui.render.camera import Camera, Point
from game.ui.render.lighting.lights import LightPatch
from game.ui.render.lighting.shadows import TEXELS

# A light of 128 shows the terrain as it is by day, so a fire or a torch's core can be brighter than that.
AMBIENT = (25, 31, 50)
# Each light takes away a share of the darkness that is left, so many lights approach this and never clip to green.
BRIGHTEST = (236, 200, 176)
DARKNESS = pygame.Color(BRIGHTEST) - pygame.Color(AMBIENT)
SPARE = 416  # The sheet is this many pixels larger than the view, which is over two cells at the closest zoom.
BAND = 400_000  # pixels
RELIT_SHARE = 6  # When more than a sixth of the map is relit, half of the change waits for the next frame.

# This draws the unlit terrain over a whole surface, as a camera sees it.
Unlit = Callable[[pygame.Surface, Camera], None]


def cells_under(area: pygame.Rect) -> pygame.Rect:
    """Return the cells whose light depends on these texels. A cell blends into the first texel of the next."""
    left, top = (area.left - 1) // TEXELS, (area.top - 1) // TEXELS
    return pygame.Rect(left, top, area.right // TEXELS + 1 - left, area.bottom // TEXELS + 1 - top)


class LightMap:
    def __init__(self, unlit_darkness: pygame.Surface) -> None:
        self._darkness = unlit_darkness
        self.cells = pygame.Rect()  # The map covers these cells.
        self._sheet = pygame.Rect()  # The surface of pixels has room for these cells.
        self._texels = self._pixels = pygame.Surface((0, 0))
        self._ppi = 0
        self._waiting: list[pygame.Rect] = []
        memory.on_release(self._give_up_sheet)

    def _give_up_sheet(self) -> None:
        self.forget()
        self._pixels = pygame.Surface((0, 0))

    def forget(self) -> None:
        self.cells = pygame.Rect()

    def follow(self, camera: Camera) -> list[pygame.Rect]:
        """Move the map to cover the camera's view, and return the cells that are new to it."""
        (left, top), (width, height), ppi = camera.origin, camera.size, camera.ppi
        view = pygame.Rect(-left // ppi, -top // ppi, width // ppi + 2, height // ppi + 2)
        before, self.cells = self.cells, view
        if (ppi, view.size) != (self._ppi, before.size):
            if self._pixels.size != (width + SPARE, height + SPARE):
                del self._pixels  # Otherwise both sheets would be in memory at once.
                self._pixels = pygame.Surface((width + SPARE, height + SPARE), depth=32)
            del self._texels
            self._texels = pygame.Surface((view.width * TEXELS + 1, view.height * TEXELS + 1), depth=32)
            self._sheet = pygame.Rect(0, 0, self._pixels.width // ppi, self._pixels.height // ppi)
            self._sheet.center = view.center
            self._ppi = ppi
            return [view]
        if view == before:
            return []
        self._texels.scroll((before.x - view.x) * TEXELS, (before.y - view.y) * TEXELS)
        if not self._sheet.contains(view):
            left, top = self._sheet.topleft
            self._sheet.center = view.center
            self._pixels.scroll((left - self._sheet.x) * ppi, (top - self._sheet.y) * ppi)
        return _uncovered(view, before)

    def ration(self, relit: Sequence[pygame.Rect]) -> list[pygame.Rect]:
        """Return those of the relit cells to repaint now.

        A blast relights too many, so some wait for the next frame.
        """
        now, room = self._waiting, _size(self.cells) // RELIT_SHARE
        self._waiting = []
        for part in _merged([cells.clip(self.cells) for cells in relit]):
            rows = min(part.height, max(room // part.width, part.height // 2))
            room -= rows * part.width
            now.append(pygame.Rect(part.topleft, (part.width, rows)))
            self._waiting.append(pygame.Rect(part.x, part.y + rows, part.width, part.height - rows))
        return now

    def repaint(self, stale: Sequence[pygame.Rect], patches: Sequence[LightPatch], unlit: Unlit) -> None:
        if not stale:
            return
        areas = [patch.area for patch in patches]
        parts = _merged([cells.clip(self.cells) for cells in stale])
        parts = parts if sum(map(_size, parts)) < _size(self.cells) else [self.cells]
        for part in (band for whole in parts for band in _bands(whole, self._ppi)):
            # Smoothscale stretches n + 1 texels over n intervals, so one spare texel joins the parts without a seam.
            texels = pygame.Rect(part.x * TEXELS, part.y * TEXELS, part.w * TEXELS + 1, part.h * TEXELS + 1)
            darkness = pygame.Surface(texels.size, depth=32)
            darkness.fill(DARKNESS)
            darkness.blit(self._darkness, (-texels.x, -texels.y))
            for image, area in (patches[index] for index in texels.collidelistall(areas)):
                darkness.blit(image, (area.x - texels.x, area.y - texels.y), special_flags=pygame.BLEND_MULT)
            self._store(part, darkness, unlit)

    def draw(self, target: pygame.Surface, camera: Camera) -> None:
        target.blit(self._pixels, camera.to_screen(self._sheet.topleft))

    def light_at(self, at: Point) -> int:
        """Return the light at a point, as 0xRRGGBB."""
        try:
            return self._texels.get_at_mapped(((at[0] - self.cells.x) * TEXELS, (at[1] - self.cells.y) * TEXELS))
        except IndexError:
            return self._texels.map_rgb(AMBIENT)

    def _store(self, cells: pygame.Rect, darkness: pygame.Surface, unlit: Unlit) -> None:
        corner = (cells.x - self.cells.x) * TEXELS, (cells.y - self.cells.y) * TEXELS
        light = self._texels.subsurface(corner, darkness.size)
        light.fill(BRIGHTEST)
        light.blit(darkness, special_flags=pygame.BLEND_SUB)
        pixels = self._pixels.subsurface([side * self._ppi for side in cells.move(-self._sheet.x, -self._sheet.y)])
        unlit(pixels, Camera(pixels.size, self._ppi, pygame.FRect(cells).center))
        if self._ppi == TEXELS:
            light = light.subsurface(pixels.get_rect())  # Scaling the spare texel away would shift the rest.
        half_lit = pygame.transform.smoothscale(light, pixels.size)
        half_lit.blit(pixels, special_flags=pygame.BLEND_MULT)
        pixels.blit(half_lit)
        pixels.blit(half_lit, special_flags=pygame.BLEND_ADD)


def _bands(cells: pygame.Rect, ppi: int) -> list[pygame.Rect]:
    """Split an area into bands, because lighting a large area at once would need a second surface as large."""
    rows = max(1, BAND // (cells.width * ppi**2))
    return [cells.clip(cells.x, top, cells.width, rows) for top in range(cells.top, cells.bottom, rows)]


def _size(rect: pygame.Rect) -> int:
    return rect.width * rect.height


def _merged(rects: Sequence[pygame.Rect]) -> list[pygame.Rect]:
    """Join rectangles wherever painting their union is less work than painting both."""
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
