"""Paints any rectangle of the board from its ground, terrain pieces, shadows, stains and corpses."""

import math
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import groupby, product
from typing import NamedTuple

import pygame

from game.board.board import SOLID, Board, Cell
from game.tiled.scenery import Scenery
from game.ui.render.camera import Point
from game.ui.render.terrain.art import PATCH, Box, Cutout, Steps, TerrainArt, pieces, weather
from game.ui.render.terrain.decoration import decorate, quarters
from game.ui.render.terrain.layout import PlainTile, from_letters, from_scenery
from game.ui.render.terrain.plain_tiles import PlainTiles

BLOCK = 4  # Drawables are indexed by squares of this many cells.
BARE = "#2a2c2e"  # This is the colour of a cell that the map leaves unpainted.
# Night mist is added only to the ground, so that light shows on it as a haze and walls stand out of it.
MIST = (32, 29, 24)


class DrawPass(IntEnum):
    """The order of drawing. Shadows are merged and multiplied once, between the corpses and the tall things."""

    UNDER_GROUND = auto()
    FLAT = auto()
    LOW = auto()
    STAIN = auto()
    CORPSE = auto()
    SHADOW = auto()
    TALL = auto()
    OVER_ALL = auto()


class Drawable(NamedTuple):
    order: tuple[DrawPass, float, float, int]
    box: Box
    look: Cutout | PlainTile | pygame.Surface


class Painter:
    def __init__(self, board: Board, scenery: Scenery | None) -> None:
        layout = from_scenery(scenery) if scenery else from_letters(board)
        decorate(layout, board)
        self.cells = pygame.Rect(0, 0, board.width, board.height)
        self.props = [(name, pygame.FRect(cell, pieces()[name].size).center) for name, cell in layout.pieces]
        self._board, self._pieces = board, list(layout.pieces)
        self._ground = quarters(layout)
        self._plain = PlainTiles(scenery.tile_size, scenery.images) if scenery else PlainTiles((1, 1), {})
        self._drawables: list[Drawable] = []
        self._index: dict[Cell, list[int]] = defaultdict(list)
        for (name, cell), layer in layout.pieces.items():
            self._add_piece(name, cell, layer)
        standing = (layer for (name, _), layer in layout.pieces.items() if pieces()[name].stance != "flat")
        standing_layer = min((layer for layer in standing if layer > layout.ground_layer), default=math.inf)
        for plain in layout.plain:
            stage = DrawPass.OVER_ALL if plain.layer >= standing_layer else DrawPass.FLAT
            stage = DrawPass.UNDER_GROUND if plain.layer < layout.ground_layer else stage
            self._add((stage, plain.layer, 0), self._plain.box(plain), plain)
        self._unmarked = len(self._drawables)
        self.art = TerrainArt(set(layout.ground.values()))

    def silhouettes(self, ppi: int) -> Iterator[tuple[pygame.Surface, Point]]:
        """Yield the picture and corner of each wall, window and obstacle. One that has no piece is a plain square."""
        blocked = set(self._board.cells_of(SOLID))
        bare = set(blocked)
        for name, cell in self._pieces:
            piece = pieces()[name]
            footprint = set(squares((*cell, *piece.size), 1, self.cells))
            if piece.stance != "flat" and footprint & blocked:
                body = piece.at(cell).body
                bare -= footprint
                yield self.art.picture(body, ppi, night=False), placed_at(body, cell)[:2]
        square = pygame.Surface((ppi, ppi), pygame.SRCALPHA)
        square.fill("white")
        yield from ((square, cell) for cell in bare)

    def mark(self, stage: DrawPass, box: Box, look: Cutout | pygame.Surface) -> None:
        self._add((stage, 0, 0), box, look)

    def clear_marks(self) -> list[Box]:
        """Remove the stains and corpses, and return where they were."""
        marks = self._drawables[self._unmarked :]
        del self._drawables[self._unmarked :]
        for mark in marks:
            for block in squares(mark.box, BLOCK, self.cells):
                self._index[block].pop()
        return [mark.box for mark in marks]

    def prescaling(self, cells: pygame.Rect, ppi: int, night: bool) -> Steps:
        """Scale every picture that these cells need, which is most of the cost of painting them for the first time."""
        for drawable in self._within(cells):
            if isinstance(drawable.look, Cutout):
                yield from self.art.scaling(drawable.look, ppi, night)
                if drawable.order[0] is DrawPass.LOW:
                    self.art.glow(drawable.look, ppi, night)
        halves = product(range(2 * cells.left, 2 * cells.right), range(2 * cells.top, 2 * cells.bottom))
        for name, square in {(self._ground.get((x, y)), (x // 2 // PATCH, y // 2 // PATCH)) for x, y in halves}:
            if name:
                self.art.ground(name, square, ppi)
                yield True

    def paint(self, cells: pygame.Rect, ppi: int, night: bool) -> pygame.Surface:
        picture = pygame.Surface((cells.width * ppi, cells.height * ppi), depth=32)
        picture.fill(BARE)
        stages = defaultdict(list)
        for drawable in self._within(cells):
            stages[drawable.order[0]].append(drawable)
        for stage in DrawPass:
            if stage is DrawPass.SHADOW:
                self._shade(picture, stages[stage], stages[DrawPass.LOW], cells, ppi, night)
            else:
                self._draw(picture, stages[stage], cells, ppi, night)
            if stage is DrawPass.UNDER_GROUND:
                self._lay_ground(picture, cells, ppi)
        return picture

    def _shade(
        self,
        picture: pygame.Surface,
        shadows: list[Drawable],
        low: list[Drawable],
        cells: pygame.Rect,
        ppi: int,
        night: bool,
    ) -> None:
        if self._ground:
            picture.blit(weather(cells, ppi), special_flags=pygame.BLEND_RGB_MULT)
        shade = pygame.Surface(picture.size, depth=32)
        if night:
            shade.fill(MIST)
            picture.blit(shade, special_flags=pygame.BLEND_RGB_ADD)
        if not shadows:
            return
        shade.fill("white")
        self._draw(shade, shadows, cells, ppi, night, pygame.BLEND_RGB_MIN)
        # Cover must be easy to see, so a low piece keeps half its light in a wall's shadow.
        for _, box, look in low:
            if isinstance(look, Cutout):
                shade.blit(self.art.glow(look, ppi, night), _corner(box, cells, ppi))
        picture.blit(shade, special_flags=pygame.BLEND_RGB_MULT)

    def _add_piece(self, name: str, cell: Cell, layer: int) -> None:
        piece = pieces()[name]
        body, shadow = piece.at(cell)
        if piece.stance == "flat":
            self._add((DrawPass.FLAT, layer, 0), placed_at(body, cell), body)
        else:
            stage = DrawPass.LOW if piece.stance == "low" else DrawPass.TALL
            self._add((stage, cell[1] + piece.size[1], layer), placed_at(body, cell), body)
        if shadow:
            self._add((DrawPass.SHADOW, 0, 0), placed_at(shadow, cell), shadow)

    def _add(self, order: tuple[DrawPass, float, float], box: Box, look: Cutout | PlainTile | pygame.Surface) -> None:
        for block in squares(box, BLOCK, self.cells):
            self._index[block].append(len(self._drawables))
        self._drawables.append(Drawable((*order, len(self._drawables)), box, look))

    def _within(self, cells: pygame.Rect) -> list[Drawable]:
        box = cells.left, cells.top, cells.width, cells.height
        numbers = {number for block in squares(box, BLOCK, self.cells) for number in self._index[block]}
        near = (self._drawables[number] for number in numbers)
        area = pygame.FRect(cells)
        return sorted(drawable for drawable in near if area.colliderect(drawable.box))

    def _draw(
        self,
        target: pygame.Surface,
        drawables: list[Drawable],
        cells: pygame.Rect,
        ppi: int,
        night: bool,
        blend: int = 0,
    ) -> None:
        for _, box, look in drawables:
            corner = _corner(box, cells, ppi)
            if isinstance(look, Cutout):
                target.blit(self.art.picture(look, ppi, night), corner, special_flags=blend)
            elif isinstance(look, PlainTile):
                self._plain.draw(target, look, box, ppi, (cells.left * ppi, cells.top * ppi))
            else:
                target.blit(pygame.transform.smoothscale(look, (round(box[2] * ppi), round(box[3] * ppi))), corner)

    def _lay_ground(self, picture: pygame.Surface, cells: pygame.Rect, ppi: int) -> None:
        """Copy each run of one ground from its texture, which repeats in the board's own coordinates."""
        half, patch = (ppi + 1) // 2, PATCH * 2
        for square in squares((cells.left, cells.top, cells.width, cells.height), PATCH, cells):
            left, top = (square[0] * PATCH - cells.left) * ppi, (square[1] * PATCH - cells.top) * ppi
            columns, rows = (
                range(max(0, first * 2 - index * patch), min(patch, last * 2 - index * patch))
                for first, last, index in zip(cells.topleft, cells.bottomright, square, strict=True)
            )
            for row in rows:
                names = [self._ground.get((square[0] * patch + x, square[1] * patch + row)) for x in columns]
                column, y = columns.start, row * ppi // 2
                for name, run in groupby(names):
                    x, length = column * ppi // 2, len(list(run))
                    column += length
                    if name:
                        picture.blit(
                            self.art.ground(name, square, ppi), (left + x, top + y), (x, y, length * half, half)
                        )


def _corner(box: Box, cells: pygame.Rect, ppi: int) -> tuple[int, int]:
    return round(box[0] * ppi) - cells.left * ppi, round(box[1] * ppi) - cells.top * ppi


def placed_at(cutout: Cutout, corner: tuple[float, float]) -> Box:
    left, top, width, height = cutout.place
    return corner[0] + left, corner[1] + top, width, height


def cells_round(box: Box) -> pygame.Rect:
    """Return the cells that a box touches, allowing for its rounding to pixels."""
    left, top = math.floor(box[0] - 0.1), math.floor(box[1] - 0.1)
    return pygame.Rect(left, top, math.ceil(box[0] + box[2] + 0.1) - left, math.ceil(box[1] + box[3] + 0.1) - top)


def squares(box: Box, side: int, board: pygame.Rect) -> Iterator[Cell]:
    """Yield the column and row of each square of `side` cells that a box touches on the board."""
    left, top, width, height = box
    right, bottom = min(left + width, board.right), min(top + height, board.bottom)
    if right > max(left, 0) and bottom > max(top, 0):
        for row in range(int(max(top, 0) // side), math.ceil(bottom / side)):
            for column in range(int(max(left, 0) // side), math.ceil(right / side)):
                yield column, row
