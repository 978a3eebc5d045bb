"""Caches the painted terrain in square chunks, and spreads the work of painting them over several frames."""

import math
from itertools import islice
from typing import NamedTuple

import pygame

from game.board.board import Cell
from game.ui.render.camera import Camera, Point
from game.ui.render.surface_cache import SurfaceCache
from game.ui.render.terrain.art import PREPARED_PPI, Box, Steps
from game.ui.render.terrain.painter import Painter, cells_round, squares
from game.ui.render.terrain.zoom_placeholder import ZoomPlaceholder

CHUNK_PIXELS = 200  # A chunk's side is at most this many pixels, so that painting one does not delay a frame.
PIXELS_KEPT = 6_000_000
MOST_AHEAD = 3  # At most this many chunks are painted ahead of the view in a frame that scrolls.
MARGIN_KEPT = 4 * CHUNK_PIXELS  # With less room than the view and the chunks round it, they would evict each other.
JUMP = 2  # The view has jumped if it moves by more than this many inches in a frame.
MOST_AT_ONCE = 24  # If a jump at a close zoom reveals more chunks than this, they are painted over several frames.


class Chunk(NamedTuple):
    square: Cell
    ppi: int
    night: bool


def chunk_side(ppi: int) -> int:
    return max(1, CHUNK_PIXELS // ppi)


class Chunks:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._cache: SurfaceCache[Chunk] = SurfaceCache(PIXELS_KEPT)
        self._look = 0, False  # These are the present zoom and whether it is night.
        self._placeholder = ZoomPlaceholder([])
        self._steps: Steps = iter(())  # These paint the chunk that `warm` has begun.
        self._blurred: dict[Chunk, pygame.Rect] = {}  # These are still drawn from the placeholder, in these cells.
        self._changed: list[pygame.Rect] = []
        # No chunk is missing in these squares, at this zoom and light.
        self._composed: tuple[pygame.Rect, int, bool] | None = None
        self._centre: Point | None = None

    def follow(self, camera: Camera, night: bool) -> list[pygame.Rect]:
        """Paint the chunks that a scroll will need, and return the cells that look different since the last frame."""
        self._cache = self._cache.resized(max(PIXELS_KEPT, math.prod(side + MARGIN_KEPT for side in camera.size)))
        before = self._centre or camera.centre
        heading = camera.centre[0] - before[0], camera.centre[1] - before[1]
        self._centre = camera.centre
        if self._look != (camera.ppi, night):
            self._change_look(camera, night)
        elif camera.ppi > PREPARED_PPI and math.hypot(*heading) > JUMP:
            self._blur_after_jump(camera)
        elif not self._blurred:
            self._look_ahead(camera, night, heading)
        changed, self._changed = self._changed, []
        return changed

    def draw(self, target: pygame.Surface, camera: Camera, night: bool) -> None:
        (left, top), step = camera.origin, chunk_side(camera.ppi) * camera.ppi
        blurred, sharp = [], []
        for chunk in self._within(self._in_view(camera), camera.ppi, night):
            if chunk in self._blurred:
                blurred.append(self._blurred[chunk])
            else:
                sharp.append((self._picture(chunk), (left + chunk.square[0] * step, top + chunk.square[1] * step)))
        if blurred:
            self._placeholder.draw(target, camera, blurred[0].unionall(blurred))
        target.fblits(sharp)

    @property
    def is_blurred(self) -> bool:
        return bool(self._blurred)

    def warm(self, camera: Camera, night: bool) -> bool | None:
        if self._look != (camera.ppi, night):
            self._change_look(camera, night)
        if (may_go_on := next(self._steps, None)) is not None:
            return may_go_on
        if wanted := list(islice(self._blurred, 1)) or self._missing(camera, night, (0, 0)):
            self._steps = self._painting(wanted[0])
        return next(self._steps, None)

    def _painting(self, chunk: Chunk) -> Steps:
        yield from self._painter.prescaling(self._cells(chunk), chunk.ppi, chunk.night)
        self._picture(chunk)
        if chunk in self._blurred:
            self._changed.append(self._blurred.pop(chunk))
            if not self._blurred:
                self._placeholder = ZoomPlaceholder([])
        yield True

    def retouch(self, box: Box) -> None:
        """Repaint a box in the chunks that show it."""
        cells = cells_round(box).clip(self._painter.cells)
        self._changed.append(cells)
        if showing := self._showing(box):
            ppi, night = self._look
            patch = self._painter.paint(cells, ppi, night)
            for chunk in showing:
                left, top = self._cells(chunk).topleft
                self._cache[chunk].blit(patch, ((cells.x - left) * ppi, (cells.y - top) * ppi))

    def forget(self, box: Box) -> None:
        for chunk in self._showing(box):
            del self._cache[chunk]
        self._changed.append(cells_round(box).clip(self._painter.cells))
        self._composed = None

    def _showing(self, box: Box) -> list[Chunk]:
        if not self._cache:
            return []
        touched = (
            Chunk(square, *self._look) for square in squares(box, chunk_side(self._look[0]), self._painter.cells)
        )
        return [chunk for chunk in touched if chunk in self._cache]

    def _look_ahead(self, camera: Camera, night: bool, heading: Point) -> None:
        """Paint chunks ahead of the view at the pace of the scrolling, because a whole row comes into view at once.

        A slow scroll is left to `warm`.
        """
        step = chunk_side(camera.ppi) * camera.ppi
        uncovered = (abs(heading[0]) * (camera.size[1] + step) + abs(heading[1]) * (camera.size[0] + step)) * camera.ppi
        if count := min(round(uncovered / step**2), MOST_AHEAD):
            for chunk in self._missing(camera, night, heading)[:count]:
                self._picture(chunk)

    def _change_look(self, camera: Camera, night: bool) -> None:
        """Switch to another zoom or light, and keep the old chunks that can stand in for the new."""
        self._look, self._composed = (camera.ppi, night), None
        parts = self._placeholder.parts_in(list(self._blurred.values()))
        parts += [(self._cells(chunk), picture) for chunk, picture in self._cache.items()]
        self._cache = SurfaceCache(int(self._cache.maxsize))
        self._placeholder, self._blurred = ZoomPlaceholder(parts), {}
        if parts:
            self._blur(camera, self._needed(camera))
        self._steps = self._painter.art.keeping_only(camera.ppi)

    def _needed(self, camera: Camera) -> list[Chunk]:
        """Return the chunks under the light map, which reaches up to two cells beyond the view."""
        (x, y), (width, height), ppi = camera.origin, camera.size, camera.ppi
        box = -x // ppi, -y // ppi, width // ppi + 2, height // ppi + 2
        return [Chunk(square, *self._look) for square in squares(box, chunk_side(ppi), self._painter.cells)]

    def _blur(self, camera: Camera, chunks: list[Chunk]) -> None:
        """Leave these chunks to `warm`. Those with nothing to stand in for them go first, from the middle outward."""
        wanted = {chunk: self._cells(chunk) for chunk in chunks}

        def urgency(chunk: Chunk) -> tuple[bool, float]:
            return self._placeholder.has_seen(wanted[chunk]), math.dist(wanted[chunk].center, camera.centre)

        self._blurred = {chunk: wanted[chunk] for chunk in sorted(wanted, key=urgency)} | self._blurred

    def _blur_after_jump(self, camera: Camera) -> None:
        missing = [chunk for chunk in self._needed(camera) if chunk not in self._cache and chunk not in self._blurred]
        if self._cache and len(missing) > MOST_AT_ONCE:
            self._blur(camera, missing)

    def _in_view(self, camera: Camera) -> pygame.Rect:
        """Return the columns and rows of the chunks that a camera shows."""
        (x, y), (width, height), step = camera.origin, camera.size, chunk_side(camera.ppi) * camera.ppi
        left, top = -x // step, -y // step
        return pygame.Rect(left, top, (width - 1 - x) // step + 1 - left, (height - 1 - y) // step + 1 - top)

    def _within(self, grid: pygame.Rect, ppi: int, night: bool) -> list[Chunk]:
        side = chunk_side(ppi)
        box = grid.x * side, grid.y * side, grid.width * side, grid.height * side
        return [Chunk(square, ppi, night) for square in squares(box, side, self._painter.cells)]

    def _missing(self, camera: Camera, night: bool, heading: Point) -> list[Chunk]:
        """Return the unpainted chunks near the view, starting with those that will show soonest."""
        side, wanted = chunk_side(camera.ppi), (self._in_view(camera).inflate(2, 2), camera.ppi, night)
        if wanted == self._composed:
            return []

        def wait(chunk: Chunk) -> float:
            waits = []
            for axis in (0, 1):
                offset = (chunk.square[axis] + 0.5) * side - camera.centre[axis]
                gap = abs(offset) - (side + camera.size[axis] / camera.ppi) / 2
                waits.append(gap / max(heading[axis] if offset > 0 else -heading[axis], 1e-3))
            return max(waits)

        near = self._within(*wanted)
        for chunk in near:
            self._cache.get(chunk)  # A lookup counts as a use, so the cache drops distant chunks first.
        missing = sorted((chunk for chunk in near if chunk not in self._cache), key=wait)
        self._composed = None if missing else wanted
        return missing

    def _cells(self, chunk: Chunk) -> pygame.Rect:
        side = chunk_side(chunk.ppi)
        return pygame.Rect(chunk.square[0] * side, chunk.square[1] * side, side, side).clip(self._painter.cells)

    def _picture(self, chunk: Chunk) -> pygame.Surface:
        return self._cache.get_or_make(chunk, lambda: self._painter.paint(self._cells(chunk), chunk.ppi, chunk.night))
