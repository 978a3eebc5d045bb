"""Keeps the table in chunks, and spreads the work of composing them over frames."""

import math
from typing import NamedTuple

import pygame

from game.board.board import Cell
from game.ui.camera import Camera, Point
from game.ui.table.kit import Box
from game.ui.table.painter import Painter, squares
from game.ui.table.shelf import Shelf

CHUNK_PIXELS = 200  # a side, at most: small enough that composing one is lost in a frame
PIXELS_KEPT = 6_000_000
MOST_AHEAD = 3  # chunks composed ahead of the view in a frame that scrolls
SHARPENED = 5  # chunks composed in each frame that follows a zoom


class Chunk(NamedTuple):
    square: Cell
    ppi: int
    night: bool


def chunk_side(ppi: int) -> int:
    return max(1, CHUNK_PIXELS // ppi)


class Chunks:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._shelf: Shelf[Chunk] = Shelf(PIXELS_KEPT)
        self._sharp_ppi = 0  # the last zoom at which a whole view was composed
        self._centre: Point = (0, 0)

    def draw(self, target: pygame.Surface, camera: Camera, night: bool) -> None:
        self._shelf.room = max(PIXELS_KEPT, 3 * target.width * target.height)
        (left, top), step = camera.origin, chunk_side(camera.ppi) * camera.ppi
        zoomed = camera.ppi != self._sharp_ppi
        late, sharp = 0, True
        for chunk in self._near(camera, night, 0):
            if chunk not in self._shelf.pictures:
                if zoomed and late >= SHARPENED and self._stretch(target, camera, chunk):
                    sharp = False
                    continue
                late += 1
            target.blit(self._picture(chunk), (left + chunk.square[0] * step, top + chunk.square[1] * step))
        heading = camera.centre[0] - self._centre[0], camera.centre[1] - self._centre[1]
        self._centre = camera.centre
        if sharp:
            self._sharp_ppi = camera.ppi
        if not zoomed:
            self._look_ahead(camera, night, heading, late)

    def warm(self, camera: Camera, night: bool) -> bool:
        missing = self._missing(camera, night, (0, 0))
        if missing:
            self._picture(missing[0])
        return bool(missing)

    def spoil(self, box: Box) -> None:
        """Forget every chunk that shows any of that box."""
        for ppi, night in {(chunk.ppi, chunk.night) for chunk in self._shelf.pictures}:
            for square in squares(box, chunk_side(ppi), self._painter.cells):
                self._shelf.drop(Chunk(square, ppi, night))

    def _look_ahead(self, camera: Camera, night: bool, heading: Point, late: int) -> None:
        """A whole row of chunks scrolls into view at once, so compose it beforehand, at the pace of the scrolling."""
        step = chunk_side(camera.ppi) * camera.ppi
        uncovered = (abs(heading[0]) * (camera.size[1] + step) + abs(heading[1]) * (camera.size[0] + step)) * camera.ppi
        count = min(math.ceil(uncovered / step**2), MOST_AHEAD) - late
        if count > 0:
            for chunk in self._missing(camera, night, heading)[:count]:
                self._picture(chunk)

    def _stretch(self, target: pygame.Surface, camera: Camera, chunk: Chunk) -> bool:
        """Stand in for a chunk with those of the last zoom, if they are all there."""
        cells, ppi = self._cells(chunk), self._sharp_ppi
        if not ppi:
            return False
        box = cells.left, cells.top, cells.width, cells.height
        sources = [Chunk(square, ppi, chunk.night) for square in squares(box, chunk_side(ppi), cells)]
        if any(source not in self._shelf.pictures for source in sources):
            return False
        for source in sources:
            whole = self._cells(source)
            part = whole.clip(cells)
            area = [side * ppi for side in part.move(-whole.left, -whole.top)]
            size = part.width * camera.ppi, part.height * camera.ppi
            stretched = pygame.transform.scale(self._picture(source).subsurface(area), size)
            target.blit(stretched, camera.to_screen(part.topleft))
        return True

    def _near(self, camera: Camera, night: bool, margin: int) -> list[Chunk]:
        """The chunks in view, and `margin` more on each side."""
        side = chunk_side(camera.ppi)
        left, top = camera.to_board((0, 0))
        width, height = (length / camera.ppi + 2 * margin * side for length in camera.size)
        box = left - margin * side, top - margin * side, width, height
        return [Chunk(square, camera.ppi, night) for square in squares(box, side, self._painter.cells)]

    def _missing(self, camera: Camera, night: bool, heading: Point) -> list[Chunk]:
        """The chunks near the view that are not composed, those that will show soonest first."""
        side = chunk_side(camera.ppi)

        def wait(chunk: Chunk) -> float:
            waits = []
            for axis in (0, 1):
                offset = (chunk.square[axis] + 0.5) * side - camera.centre[axis]
                gap = abs(offset) - (side + camera.size[axis] / camera.ppi) / 2
                waits.append(gap / max(heading[axis] if offset > 0 else -heading[axis], 1e-3))
            return max(waits)

        near = self._near(camera, night, 1)
        for chunk in near:
            if chunk in self._shelf.pictures:
                self._shelf.pictures.move_to_end(chunk)
        return sorted((chunk for chunk in near if chunk not in self._shelf.pictures), key=wait)

    def _cells(self, chunk: Chunk) -> pygame.Rect:
        side = chunk_side(chunk.ppi)
        return pygame.Rect(chunk.square[0] * side, chunk.square[1] * side, side, side).clip(self._painter.cells)

    def _picture(self, chunk: Chunk) -> pygame.Surface:
        return self._shelf.get(chunk, lambda: self._painter.paint(self._cells(chunk), chunk.ppi, chunk.night))
