"""Outlines an area of cells. Each style has a pattern of its own, so that colour is never the only cue."""

from collections.abc import Iterable
from itertools import chain
from typing import Literal, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from scipy.ndimage import binary_dilation, label

from game.board.board import Board, Cell, Terrain
from game.board.grids import grids_of
from game.caches import battle_cache
from game.ui.render.layer import Layer, Stamps, grouped
from game.ui.render.miniatures import Sprite
from game.ui.render.zoom_cache import ZoomCache

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # north, east, south, west
_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))  # Each corner is clockwise from the side with the same index.


class Style(NamedTuple):
    colour: str
    line: Literal["solid", "double", "chequered", "faint"] = "solid"
    fill: Literal["none", "dots", "hatch", "mesh", "stipple", "stripes", "wash"] = "none"
    glow: float = 0.3

    @property
    def hem(self) -> "Style":
        """Return the fainter style that is drawn where the outline runs along a wall."""
        return Style(self.colour, "faint", glow=self.glow * 0.6)


Look = tuple[int, Style]  # A tile is known by the code of its shape, and its style.


def prepare(style: Style, ppi: int) -> None:
    """Paint and cache every tile that a style can need."""
    for shape in range(256):
        if not any(shape >> 4 + n & 1 and (shape >> n & 1 or shape >> (n + 1) % 4 & 1) for n in range(4)):
            _tiles.get((shape, style), ppi)


@battle_cache(8)
def without_islands(area: frozenset[Cell], board: Board) -> frozenset[Cell]:
    """Add to an area the walls that it surrounds, so that each tree and lorry does not get its own outline."""
    if not area:
        return area
    inside = np.zeros((board.width, board.height), dtype=bool)
    inside[tuple(zip(*area, strict=True))] = True
    gaps, _ = label(np.pad(~inside, 1, constant_values=True))
    holes, walls = np.where(gaps == gaps[0, 0], 0, gaps)[1:-1, 1:-1], _walls(board)
    # A hole with floor in it may be wide, and the walls far inside it have nothing to do with the area.
    near = binary_dilation(inside, np.ones((3, 3))) | ~np.isin(holes, holes[~walls])
    xs, ys = np.nonzero((holes > 0) & walls & near)
    return area.union(zip(xs.tolist(), ys.tolist(), strict=True))


@battle_cache(2)
def _walls(board: Board) -> NDArray[np.bool_]:
    return np.isin(grids_of(board)[0], [Terrain.WALL, Terrain.WINDOW])


def with_figures(area: frozenset[Cell], occupied: Iterable[Cell]) -> frozenset[Cell]:
    """Add to an area the occupied cells that it nearly surrounds, so that each figure does not get its own outline."""
    near = ((x, y) for x, y in occupied if (x - 1, y) in area or (x + 1, y) in area)
    return area.union((x, y) for x, y in near if sum((x + dx, y + dy) in area for dx, dy in _SIDES) > 2)


def draw_area(layer: Layer, area: frozenset[Cell], style: Style, board: Board | None = None) -> None:
    """Draw the outline of an area. If `board` is given, the line is faint along walls and bold elsewhere."""
    if area:
        layer.groups += _outline(area, style, board, layer.camera.ppi).stamps()


class _Outline:
    """An outline at one zoom. It is sharpened all at once, because any new tile makes the board redraw all of it."""

    def __init__(self, area: frozenset[Cell], style: Style, board: Board | None, ppi: int) -> None:
        self._looks, self._cells = _layout(area, style, board)
        self._ppi, self._is_sharp = ppi, False
        self._stamps: list[Stamps] = []

    def stamps(self) -> list[Stamps]:
        if not self._is_sharp:
            ppi, tiles = self._ppi, [_tiles.get(look, self._ppi) for look in self._looks]
            self._is_sharp = all(_tiles.holds(look, ppi) for look in self._looks)
            if self._is_sharp or not self._stamps:
                laid = ((tiles[look], x, y) for y, x, look in self._cells)
                self._stamps = grouped([(image, x * ppi - left, y * ppi - top) for (image, (left, top)), x, y in laid])
        return self._stamps


_outline = battle_cache(20)(_Outline)


@battle_cache(20)
def _layout(area: frozenset[Cell], style: Style, board: Board | None) -> tuple[list[Look], list[tuple[int, int, int]]]:
    """Return the outline's different tiles, and then the row, column and tile of each cell."""
    inside = np.fromiter(chain.from_iterable(area), int).reshape(-1, 2)
    low, high = inside.min(axis=0), inside.max(axis=0) + 3
    outside = np.ones(high - low, dtype=bool)
    outside[tuple((inside - low + 1).T)] = False
    edges = {style: outside}
    if board:
        walls = np.pad(_walls(board), 1, constant_values=True)[low[0] : high[0], low[1] : high[1]]
        edges = {style.hem: outside & walls, style: outside & ~walls}
    looks = {
        (shape, pen): cells
        for pen, beyond in edges.items()
        for shape, cells in _shapes(inside, beyond, pen.fill != "none").items()
    }
    return list(looks), sorted((y, x, look) for look, cells in enumerate(looks.values()) for x, y in cells)


def _shapes(cells: NDArray[np.int_], outside: NDArray[np.bool_], filled: bool) -> dict[int, list[Cell]]:
    """Group the cells by a code that says which of their sides (low bits) and corners (high bits) face outward."""
    inner = cells - cells.min(axis=0) + 1
    sides = [outside[inner[:, 0] + dx, inner[:, 1] + dy] for dx, dy in _SIDES]
    corners = [
        outside[inner[:, 0] + dx, inner[:, 1] + dy] & ~sides[n] & ~sides[(n + 1) % 4]
        for n, (dx, dy) in enumerate(_CORNERS)
    ]
    codes = np.packbits(np.array(sides + corners), axis=0, bitorder="little")[0]
    if not filled:
        cells, codes = cells[codes > 0], codes[codes > 0]
    shapes: dict[int, list[Cell]] = {}
    for code, (x, y) in zip(codes.tolist(), cells.tolist(), strict=True):
        shapes.setdefault(code, []).append((x, y))
    return shapes


def _tile(look: Look, ppi: int) -> Sprite:
    """Return the part of a cell that has anything drawn on it, anchored at the cell's corner."""
    shape, style = look
    x, y = np.indices((ppi, ppi), dtype=np.float32) + 0.5
    to_side = [y, ppi - x, ppi - y, x]
    depth, along = np.full_like(x, 9 * ppi), x
    for n in range(4):
        one, other = to_side[n], to_side[(n + 1) % 4]
        if shape >> n & 1:
            along = np.where(one < depth, y if n % 2 else x, along)
            depth = np.minimum(depth, one)
            if shape >> (n + 1) % 4 & 1:
                depth = np.minimum(depth, (one + other - 0.22 * ppi) * 0.7071)
        elif shape >> (4 + n) & 1:
            depth = np.minimum(depth, np.hypot(one, other))

    pen = max(1.5, ppi / 19) * (0.7 if style.line in ("faint", "double") else 1.15)
    edge = 1 + pen
    if style.line == "chequered":
        edge = 1 + ppi / 5
    line = np.clip(depth - 0.5, 0, 1) * np.clip(edge - depth + 0.5, 0, 1)
    casing = np.clip(depth + 0.5, 0, 1) * np.clip(edge + 1.5 - depth, 0, 1) * 0.7
    if style.line == "double":
        line = np.maximum(line, np.clip(pen / 2 + 0.5 - np.abs(depth - 2 - 2.2 * pen), 0, 1) * 0.8)
    glow = style.glow * np.clip(1 - depth / (0.42 * ppi), 0, 1) ** 2 * (depth > 1)
    if style.line == "chequered":
        line, glow = line * ((along * 8 // ppi + (depth - 1) * 10 // ppi) % 2), glow * (depth > edge)
    elif style.line == "faint":
        line, casing = line * 0.4, casing * 0
    ink = np.maximum(line, glow)
    if style.fill == "dots":
        ink = np.maximum(ink, 0.6 * np.clip(ppi / 26 + 0.5 - np.hypot(x - ppi / 2, y - ppi / 2), 0, 1))
    elif style.fill == "wash":
        ink, casing = np.maximum(ink, 0.2 * (depth > 1)), np.maximum(casing, 0.26 * (depth > 1))
    elif style.fill == "hatch":
        ink = np.maximum(ink, 0.42 * ((x + y) % (ppi / 4) < max(1, ppi / 48)) * (depth > 1))
    elif style.fill == "mesh":
        strands = np.minimum((x + y) % (ppi / 2), (x - y) % (ppi / 2)) / max(1.5, ppi / 22)
        ink = np.maximum(ink, (0.18 + 0.6 * (strands < 1)) * (depth > 1))
        casing = np.maximum(casing, 0.6 * (strands < 2) * (depth > 1))
    elif style.fill == "stipple":
        apart, radius = ppi / 2, max(1.6, ppi / 13)
        spans = np.hypot(x % apart - apart / 2, y % apart - apart / 2)
        ink = np.maximum(ink, 0.11 + 0.85 * np.clip(radius + 0.5 - spans, 0, 1))
        casing = np.maximum(casing, 0.7 * np.clip(radius + 1.9 - spans, 0, 1))
    elif style.fill == "stripes":
        apart, half_width = ppi / 2, max(1.0, ppi / 17)
        spans = np.abs((x + y) % apart - apart / 2)
        ink = np.maximum(ink, 0.16 + 0.6 * np.clip(half_width + 0.5 - spans, 0, 1))
        casing = np.maximum(casing, 0.5 * np.clip(half_width + 2.2 - spans, 0, 1))
    alpha = np.maximum(ink, casing)
    colour = np.array(pygame.Color(style.colour)[:3]) * (ink / np.maximum(alpha, 0.001))[..., None]
    pixels = np.dstack([colour, 255 * alpha]).astype(np.uint8).transpose(1, 0, 2)
    tile = pygame.image.frombytes(pixels.tobytes(), (ppi, ppi), "RGBA").convert_alpha()
    inked = tile.get_bounding_rect(3)
    return Sprite(tile.subsurface(inked).copy(), (-inked.x, -inked.y))


_tiles = ZoomCache(_tile, pixels=4 * 2**20)
