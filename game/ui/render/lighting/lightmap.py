"""The light on the visible part of the board, in texels, and the table as that light shows it, in pixels.

Both are fixed to the board, so a scroll repaints only the cells that come into view, and a changed light only those
that it covers. The pixels lie on a sheet with room to spare, so that they seldom have to move.
"""

from collections.abc import Callable, Sequence

import pygame

from game.ui.core import memory
from game.ui.render.camera import Camera, Point
from game.ui.render.lighting.lights import LightPatch
from game.ui.render.lighting.shadows import TEXELS

# A light of 128 shows the table as it is by day, which leaves room for a fire or a torch's core to glare.
AMBIENT = (25, 31, 50)
# Each light takes away a share of the darkness that is left, so many lights approach this and never clip to green.
BRIGHTEST = (236, 200, 176)
DARKNESS = pygame.Color(BRIGHTEST) - pygame.Color(AMBIENT)
SPARE = 416  # pixels; over two cells at the closest zoom
BAND = 400_000  # pixels
RELIT_SHARE = 6  # past this part of the map, half of a change of light waits for the next frame

Unlit = Callable[[pygame.Surface, Camera], None]  # covers a surface with the table as a camera sees it


def cells_under(area: pygame.Rect) -> pygame.Rect:
    """The cells whose light depends on these texels. A cell blends into the first texel of the next."""
    left, top = (area.left - 1) // TEXELS, (area.top - 1) // TEXELS
    return pygame.Rect(left, top, area.right // TEXELS + 1 - left, area.bottom // TEXELS + 1 - top)


class LightMap:
    def __init__(self) -> None:
        self.cells = pygame.Rect()  # what the map covers
        self._sheet = pygame.Rect()  # the cells that the pixels have room for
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
        """Moves the map to cover the camera's view, and returns the cells that are new to it."""
        (left, top), (width, height), ppi = camera.origin, camera.size, camera.ppi
        view = pygame.Rect(-left // ppi, -top // ppi, width // ppi + 2, height // ppi + 2)
        before, self.cells = self.cells, view
        if (ppi, view.size) != (self._ppi, before.size):
            if self._pixels.size != (width + SPARE, height + SPARE):
                del self._pixels  # or both sheets would be held at once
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
        """Of cells whose light has changed, those to repaint now. A blast's are too many, so some wait a frame."""
        now, room = self._waiting, _size(self.cells) // RELIT_SHARE
        self._waiting = []
        for piece in _merged([cells.clip(self.cells) for cells in relit]):
            rows = min(piece.height, max(room // piece.width, piece.height // 2))
            room -= rows * piece.width
            now.append(pygame.Rect(piece.topleft, (piece.width, rows)))
            self._waiting.append(pygame.Rect(piece.x, piece.y + rows, piece.width, piece.height - rows))
        return now

    def repaint(self, stale: Sequence[pygame.Rect], patches: Sequence[LightPatch], unlit: Unlit) -> None:
        if not stale:
            return
        areas = [patch.area for patch in patches]
        pieces = _merged([cells.clip(self.cells) for cells in stale])
        pieces = pieces if sum(map(_size, pieces)) < _size(self.cells) else [self.cells]
        for piece in (band for whole in pieces for band in _bands(whole, self._ppi)):
            # Smoothscale stretches n + 1 texels over n intervals, so with one spare the pieces join without a seam.
            texels = pygame.Rect(piece.x * TEXELS, piece.y * TEXELS, piece.w * TEXELS + 1, piece.h * TEXELS + 1)
            darkness = pygame.Surface(texels.size, depth=32)
            darkness.fill(DARKNESS)
            for image, area in (patches[index] for index in texels.collidelistall(areas)):
                darkness.blit(image, (area.x - texels.x, area.y - texels.y), special_flags=pygame.BLEND_MULT)
            self._store(piece, darkness, unlit)

    def draw(self, target: pygame.Surface, camera: Camera) -> None:
        target.blit(self._pixels, camera.to_screen(self._sheet.topleft))

    def light_at(self, at: Point) -> int:
        """As 0xRRGGBB."""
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
            light = light.subsurface(pixels.get_rect())  # shrinking away the spare texel would shift the rest
        half_lit = pygame.transform.smoothscale(light, pixels.size)
        half_lit.blit(pixels, special_flags=pygame.BLEND_MULT)
        pixels.blit(half_lit)
        pixels.blit(half_lit, special_flags=pygame.BLEND_ADD)


def _bands(cells: pygame.Rect, ppi: int) -> list[pygame.Rect]:
    """Painted in one piece, a large area would need a second sheet for its light."""
    rows = max(1, BAND // (cells.width * ppi**2))
    return [cells.clip(cells.x, top, cells.width, rows) for top in range(cells.top, cells.bottom, rows)]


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
