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
from game.ui.render.pixels import around, merged

# A light of 128 shows the terrain as it is by day, so a fire or a torch's core can be brighter than that.
AMBIENT = (25, 31, 50)
# Each light takes away a share of the darkness that is left, so many lights approach this and never clip to green.
BRIGHTEST = (236, 200, 176)
DARKNESS = pygame.Color(BRIGHTEST) - pygame.Color(AMBIENT)
SPARE = 416  # The sheet is this many pixels larger than the view, which is over two cells at the closest zoom.
BAND = 250_000  # Light is worked out for at most this many pixels at once, so that they stay in the processor's cache.
STRIP = (
    512  # A band is at most this many pixels high. It is lit in a reused surface, because a new one is slow to make.
)
ROUGH_FRAMES = 8  # A new zoom or light is painted over at most this many frames.
UNSEEN = "#4a4946", "#10131c"  # These fill the cells that a zoom brings into view, by day and by night.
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
        self._texels = self._pixels = self._strip = pygame.Surface((0, 0))
        self._ppi, self._night = 0, False
        self._waiting: list[pygame.Rect] = []
        self._rough: list[pygame.Rect] = []  # These bands are still stretched, or in the old light.
        memory.on_release(self._give_up_sheet)

    def _give_up_sheet(self) -> None:
        self._pixels = self._strip = pygame.Surface((0, 0))

    def follow(self, target: pygame.Surface, camera: Camera, night: bool, veiled: bool) -> list[pygame.Rect] | None:
        """Move the map to cover the camera's view, and return the cells that must be painted now.

        After a zoom, or a change of light that is `veiled`, the view is painted a band at a time over a few frames.
        The frame of a zoom paints nothing, and returns None. It uses the `target` as spare room.
        """
        (left, top), (width, height), ppi = camera.origin, camera.size, camera.ppi
        view = pygame.Rect(-left // ppi, -top // ppi, width // ppi + 2, height // ppi + 2)
        before, self.cells = self.cells, view
        if self._pixels.size != (width + SPARE, height + SPARE):
            del self._pixels  # Otherwise both sheets would be in memory at once.
            self._pixels, self._night = pygame.Surface((width + SPARE, height + SPARE), depth=32), night
            self._strip = pygame.Surface((width + SPARE + 1, STRIP), depth=32)
            self._lay_out(ppi)
            return [view]
        if ppi != self._ppi:
            self._stretch(before, ppi, target)
            self._rough = _rough_bands(view)
            return None
        if night != self._night:
            self._night, self._rough = night, _rough_bands(view) if veiled else [view]
        band = [self._rough.pop()] if self._rough else []
        if view == before:
            return band
        self._texels.scroll((before.x - view.x) * TEXELS, (before.y - view.y) * TEXELS)
        if not self._sheet.contains(view):
            left, top = self._sheet.topleft
            self._sheet.center = view.center
            self._pixels.scroll((left - self._sheet.x) * ppi, (top - self._sheet.y) * ppi)
        return band + around(before, view)

    def _lay_out(self, ppi: int) -> None:
        self._texels = pygame.Surface((self.cells.width * TEXELS + 1, self.cells.height * TEXELS + 1), depth=32)
        self._sheet = pygame.Rect(0, 0, self._pixels.width // ppi, self._pixels.height // ppi)
        self._sheet.center, self._ppi = self.cells.center, ppi

    def _stretch(self, before: pygame.Rect, ppi: int, spare: pygame.Surface) -> None:
        """Lay the map out for another zoom, with a stretched picture of the cells that it covered `before`."""
        view, texels, kept = self.cells, self._texels, self.cells.clip(before)
        room = pygame.Rect(0, 0, spare.width // self._ppi, spare.height // self._ppi).move_to(center=kept.center)
        kept = kept.clip(room)
        picture = spare.subsurface(spare.blit(self._pixels_of(kept))) if kept else None
        self._lay_out(ppi)
        self._texels.blit(texels, ((before.x - view.x) * TEXELS, (before.y - view.y) * TEXELS))
        for cells in around(kept, view):
            self._pixels_of(cells).fill(UNSEEN[self._night])
        if picture:
            place = self._pixels_of(kept)
            pygame.transform.scale(picture, place.size, place)

    def _pixels_of(self, cells: pygame.Rect) -> pygame.Surface:
        return self._pixels.subsurface([side * self._ppi for side in cells.move(-self._sheet.x, -self._sheet.y)])

    def ration(self, relit: Sequence[pygame.Rect]) -> list[pygame.Rect]:
        """Return those of the relit cells to repaint now.

        A blast relights too many, so some wait for the next frame.
        """
        if self._rough:  # Those bands will soon be painted anyway.
            rough = self._rough[0].unionall(self._rough)
            relit = [strip for cells in relit for strip in around(rough, cells)]
        now, room = self._waiting, _size(self.cells) // RELIT_SHARE
        self._waiting = []
        for part in merged(relit, self.cells):
            rows = min(part.height, max(room // part.width, part.height // 2))
            room -= rows * part.width
            now.append(pygame.Rect(part.topleft, (part.width, rows)))
            self._waiting.append(pygame.Rect(part.x, part.y + rows, part.width, part.height - rows))
        return now

    def repaint(self, stale: Sequence[pygame.Rect], patches: Sequence[LightPatch], unlit: Unlit) -> list[pygame.Rect]:
        """Paint the `stale` cells, and return those that were painted, which may be more."""
        if not stale:
            return []
        areas = [patch.area for patch in patches]
        parts = merged(stale, self.cells)
        if not self._night:
            for part in parts:
                self._paint_unlit(self._pixels_of(part), part, unlit)
            return parts
        most, rows = BAND // self._ppi**2, STRIP // self._ppi
        for part in (band for whole in parts for band in _bands(whole, min(most, whole.width * rows))):
            # Smoothscale stretches n + 1 texels over n intervals, so one spare texel joins the parts without a seam.
            texels = pygame.Rect(part.x * TEXELS, part.y * TEXELS, part.w * TEXELS + 1, part.h * TEXELS + 1)
            darkness = pygame.Surface(texels.size, depth=32)
            darkness.fill(DARKNESS)
            darkness.blit(self._darkness, (-texels.x, -texels.y))
            for image, area in (patches[index] for index in texels.collidelistall(areas)):
                darkness.blit(image, (area.x - texels.x, area.y - texels.y), special_flags=pygame.BLEND_MULT)
            self._store(part, darkness, unlit)
        return parts

    def draw(self, target: pygame.Surface, corner: tuple[int, int], area: pygame.Rect) -> None:
        target.blit(self._pixels, area.move(corner), area.move(-self._sheet.x * self._ppi, -self._sheet.y * self._ppi))

    def light_at(self, at: Point) -> int:
        """Return the light at a point, as 0xRRGGBB."""
        try:
            return self._texels.get_at_mapped(((at[0] - self.cells.x) * TEXELS, (at[1] - self.cells.y) * TEXELS))
        except IndexError:
            return self._texels.map_rgb(AMBIENT)

    def _paint_unlit(self, target: pygame.Surface, cells: pygame.Rect, unlit: Unlit) -> None:
        unlit(target, Camera(target.size, self._ppi, pygame.FRect(cells).center))

    def _store(self, cells: pygame.Rect, darkness: pygame.Surface, unlit: Unlit) -> None:
        corner = (cells.x - self.cells.x) * TEXELS, (cells.y - self.cells.y) * TEXELS
        light = self._texels.subsurface(corner, darkness.size)
        light.fill(BRIGHTEST)
        light.blit(darkness, special_flags=pygame.BLEND_SUB)
        pixels = self._pixels_of(cells)
        # SDL copies aligned rows past the cache, so this surface starts one pixel in.
        half_lit = self._strip.subsurface((1, 0), pixels.size)
        self._paint_unlit(half_lit, cells, unlit)
        if self._ppi == TEXELS:  # With no scaling, the spare texel is left out, or it would shift the rest.
            light = light.subsurface(pixels.get_rect())
        half_lit.blit(pygame.transform.smoothscale(light, pixels.size, pixels), special_flags=pygame.BLEND_MULT)
        pixels.blit(half_lit)
        pixels.blit(half_lit, special_flags=pygame.BLEND_ADD)


def _bands(cells: pygame.Rect, most: int) -> list[pygame.Rect]:
    """Split an area into bands of whole rows, each with at most this many cells if a row is no longer."""
    rows = max(1, most // cells.width)
    return [cells.clip(cells.x, top, cells.width, rows) for top in range(cells.top, cells.bottom, rows)]


def _rough_bands(view: pygame.Rect) -> list[pygame.Rect]:
    return _bands(view, _size(view) // ROUGH_FRAMES + view.width)


def _size(rect: pygame.Rect) -> int:
    return rect.width * rect.height
