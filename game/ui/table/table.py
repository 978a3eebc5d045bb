"""The table as the screen needs it: composed in chunks, which are kept while there is room."""

from collections import OrderedDict
from collections.abc import Collection
from typing import Literal, NamedTuple

import pygame

from game.board.board import Board, Cell, Terrain
from game.tiled.scenery import Scenery
from game.ui.camera import Camera, Point, middle
from game.ui.table.kit import Box, Cutout, pieces
from game.ui.table.layout import run_of
from game.ui.table.painter import Painter, Stage, placed_at, squares

BEYOND = "#0b0d10"
CHUNK_PIXELS = 200  # a side, at most: small enough that composing one is lost in a frame
PIXELS_KEPT = 8_000_000
AHEAD = 2  # chunks composed ahead of the view in a frame that scrolls
STAIN_SCALES = {"blood": 0.75, "scorch": 1.25}


class Chunk(NamedTuple):
    square: Cell
    ppi: int
    night: bool


def chunk_side(ppi: int) -> int:
    return max(1, CHUNK_PIXELS // ppi)


class Table:
    """With no scenery, the board is dressed from its letters."""

    def __init__(self, board: Board, scenery: Scenery | None) -> None:
        self._painter = Painter(board, scenery)
        self._tanks = [site.at for site in board.sites_of("tank")]
        self._doors = {
            cell: (Terrain(board.letter(cell)).name.lower(), run_of(board, cell))
            for cell in board.cells_of(Terrain.DOOR + Terrain.GATE)
        }
        self._chunks: OrderedDict[Chunk, pygame.Surface] = OrderedDict()
        self._last_view: tuple[int, Point] = (0, (0, 0))

    def draw(self, target: pygame.Surface, camera: Camera, night: bool) -> None:
        """Cover the whole target. At night the table is lit flat, ready for the light map."""
        (left, top), ppi = camera.origin, camera.ppi
        step, composed = chunk_side(ppi) * ppi, 0
        self._fill_beyond(target, camera)
        for square in self._squares(camera, 0):
            chunk = Chunk(square, ppi, night)
            composed += self._compose(chunk)
            target.blit(self._chunks[chunk], (left + square[0] * step, top + square[1] * step))
        last_ppi, (x, y) = self._last_view
        self._last_view = ppi, camera.centre
        if last_ppi == ppi and (x, y) != camera.centre:
            # A whole row of chunks comes into view at once, so it is made ready a few at a time.
            heading = camera.centre[0] - x, camera.centre[1] - y
            for chunk in self._missing(camera, night, heading)[: max(0, AHEAD - composed)]:
                self._compose(chunk)
        self._forget(max(PIXELS_KEPT, 2 * target.width * target.height) // step**2)

    def draw_fixtures(
        self, target: pygame.Surface, camera: Camera, opened: Collection[Cell], tanks: Collection[Cell]
    ) -> None:
        """Draw every door and gate, and the fuel tanks that still stand."""
        names = {
            cell: f"{kind}_{'open' if cell in opened else 'shut'}_{run}" for cell, (kind, run) in self._doors.items()
        } | dict.fromkeys(tanks, "fuel_tank")
        for cell in sorted((cell for cell in names if camera.shows(middle(cell), 2)), key=lambda cell: cell[1]):
            body, shadow = pieces()[names[cell]].at(cell)
            if shadow and cell not in self._doors:
                self._stand(target, camera, cell, shadow, pygame.BLEND_RGB_MULT)
            self._stand(target, camera, cell, body)

    def stain(self, at: Point, kind: Literal["blood", "scorch"], seed: int) -> None:
        piece = pieces()[kind]
        body = piece.variants[seed % len(piece.variants)].body
        scale = STAIN_SCALES[kind]
        left, top, width, height = placed_at(body, (-piece.size[0] / 2, -piece.size[1] / 2))
        sized = Cutout(body.sheet, body.area, (left * scale, top * scale, width * scale, height * scale))
        self._mark(Stage.STAIN, placed_at(sized, at), sized)

    def lay(self, at: Point, sprite: pygame.Surface, ppi: int) -> None:
        """Leave a corpse centred on a point. `ppi` is the sprite's own scale."""
        width, height = sprite.width / ppi, sprite.height / ppi
        self._mark(Stage.CORPSE, (at[0] - width / 2, at[1] - height / 2, width, height), sprite)

    def warm(self, camera: Camera, night: bool) -> bool:
        """Compose one missing chunk near the view. False when there is none."""
        return any(self._compose(chunk) for chunk in self._missing(camera, night, (0, 0))[:1])

    def picture(self, ppi: int) -> pygame.Surface:
        """The whole board by day, with its doors shut."""
        cells = self._painter.cells
        picture = pygame.Surface((cells.width * ppi, cells.height * ppi), depth=32)
        for column, row in squares((0, 0, *cells.size), 16, cells):
            part = pygame.Rect(column * 16, row * 16, 16, 16).clip(cells)
            picture.blit(self._painter.paint(part, ppi, False), (part.left * ppi, part.top * ppi))
        self.draw_fixtures(picture, Camera(picture.size, ppi, (cells.width / 2, cells.height / 2)), (), self._tanks)
        return picture

    def _stand(self, target: pygame.Surface, camera: Camera, cell: Cell, cutout: Cutout, blend: int = 0) -> None:
        night = bool(self._chunks) and next(reversed(self._chunks)).night
        picture = self._painter.kit.picture(cutout, camera.ppi, night)
        target.blit(picture, camera.to_screen(placed_at(cutout, cell)[:2]), special_flags=blend)

    def _mark(self, stage: Stage, box: Box, look: Cutout | pygame.Surface) -> None:
        self._painter.mark(stage, box, look)
        for ppi, night in {(chunk.ppi, chunk.night) for chunk in self._chunks}:
            for square in squares(box, chunk_side(ppi), self._painter.cells):
                self._chunks.pop(Chunk(square, ppi, night), None)

    def _squares(self, camera: Camera, margin: int) -> list[Cell]:
        """The chunks in view, and `margin` more on each side."""
        side = chunk_side(camera.ppi)
        left, top = camera.to_board((0, 0))
        width, height = (length / camera.ppi + 2 * margin * side for length in camera.size)
        return list(squares((left - margin * side, top - margin * side, width, height), side, self._painter.cells))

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

        near = (Chunk(square, camera.ppi, night) for square in self._squares(camera, 1))
        return sorted((chunk for chunk in near if chunk not in self._chunks), key=wait)

    def _compose(self, chunk: Chunk) -> bool:
        """Make sure that a chunk is there, and say whether that took any work."""
        if chunk in self._chunks:
            self._chunks.move_to_end(chunk)
            return False
        side = chunk_side(chunk.ppi)
        cells = pygame.Rect(chunk.square[0] * side, chunk.square[1] * side, side, side).clip(self._painter.cells)
        self._chunks[chunk] = self._painter.paint(cells, chunk.ppi, chunk.night)
        return True

    def _forget(self, kept: int) -> None:
        while len(self._chunks) > kept:
            self._chunks.popitem(last=False)

    def _fill_beyond(self, target: pygame.Surface, camera: Camera) -> None:
        width, height = target.size
        board = pygame.Rect(camera.origin, [side * camera.ppi for side in self._painter.cells.size])
        shown = board.clip(target.get_rect())
        if not shown:
            target.fill(BEYOND)
            return
        target.fill(BEYOND, (0, 0, width, shown.top))
        target.fill(BEYOND, (0, shown.bottom, width, height - shown.bottom))
        target.fill(BEYOND, (0, shown.top, shown.left, shown.height))
        target.fill(BEYOND, (shown.right, shown.top, width - shown.right, shown.height))
