"""Where walls, shut doors and higher floors cut a light."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from game.board.board import Board, Cell, Terrain
from game.ui.camera import Point

TEXELS = 12  # light map pixels to the inch

# The view is oblique, so a wall's south face ends near the top of its cell. Cutting there lets light climb the face.
CUT = (0.5, 0.2)
WALL_END = 0.3  # inches that a wall reaches past the middle of its last cell
FAR = 24.0  # inches: beyond the reach of any light

Grid = NDArray[np.bool_]


class Shadows:
    def __init__(self, board: Board, opened: frozenset[Cell]) -> None:
        letters = np.array([list(row) for row in board.terrain])
        self._board = board
        self._floors = np.array([list(row) for row in board.floors]).astype(int)
        self._solid = np.isin(letters, (Terrain.WALL, Terrain.DOOR))
        for x, y in opened:
            self._solid[y, x] = letters[y, x] == Terrain.WALL
        self._walls: dict[int, NDArray[np.float64]] = {}

    def cut(self, light: pygame.Surface, area: pygame.Rect, source: Point) -> None:
        """Darkens what `source` cannot reach of a light that covers `area`, in texels."""
        walls = self._walls_for(source)
        left, top, right, bottom = (side / TEXELS for side in (*area.topleft, *area.bottomright))
        near = walls[(walls[:, 2] > left) & (walls[:, 0] < right) & (walls[:, 3] > top) & (walls[:, 1] < bottom)]
        if not len(near):
            return
        mask = pygame.Surface(area.size, depth=32)
        mask.fill("white")
        for wall in np.clip(near, (left, top, left, top), (right, bottom, right, bottom)).tolist():
            corners = _shadow(source, wall[:2], wall[2:])
            pygame.draw.polygon(mask, 0, [(x * TEXELS - area.x, y * TEXELS - area.y) for x, y in corners])
        # Shrinking and stretching softens the edge at a fifth of the cost of a blur.
        small = pygame.transform.smoothscale(mask, (area.width // 2 + 1, area.height // 2 + 1))
        light.blit(pygame.transform.smoothscale(small, area.size, mask), special_flags=pygame.BLEND_MULT)

    def _walls_for(self, source: Point) -> NDArray[np.float64]:
        """Rows of (left, top, right, bottom) in inches: the lines that stop a light on the source's floor."""
        cell = math.floor(source[0]), math.floor(source[1])
        floor = self._board.floor(cell) if self._board.holds(cell) else 0
        if floor not in self._walls:
            blocking = _rim((self._solid & (self._floors == floor)) | (self._floors > floor))
            across = [(first - WALL_END, y, last + WALL_END, y) for y, first, last in _runs(blocking)]
            down = [(x, first - WALL_END, x, last + WALL_END) for x, first, last in _runs(blocking.T)]
            self._walls[floor] = np.array(across + down, float).reshape(-1, 4) + CUT * 2
        return self._walls[floor]


def _rim(cells: Grid) -> Grid:
    """Drops the cells that are buried inside a block."""
    around = np.lib.stride_tricks.sliding_window_view(np.pad(cells, 1), (3, 3))
    rim: Grid = cells & ~around.all(axis=(2, 3))
    return rim


def _runs(cells: Grid) -> list[tuple[int, int, int]]:
    """(row, first column, last column) of each run of cells, leaving out those that only cross a wall."""
    padded = np.pad(cells, 1)
    along = padded[1:-1, :-2] | padded[1:-1, 2:]
    crossing = padded[:-2, 1:-1] | padded[2:, 1:-1]
    edges = np.diff(np.pad(cells & (along | ~crossing), ((0, 0), (1, 1))).astype(int))
    starts, ends = np.argwhere(edges == 1).tolist(), np.argwhere(edges == -1).tolist()
    return [(row, first, end - 1) for (row, first), (_, end) in zip(starts, ends, strict=True)]


def _shadow(source: Point, start: Point, end: Point) -> list[Point]:
    """The polygon behind a wall. Its middle corner keeps it wide when the source is close to the wall."""
    first, last = (math.atan2(y - source[1], x - source[0]) for x, y in (start, end))
    between = first + math.remainder(last - first, math.tau) / 2
    far = [(source[0] + FAR * math.cos(turn), source[1] + FAR * math.sin(turn)) for turn in (last, between, first)]
    return [start, end, *far]
