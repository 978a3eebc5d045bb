"""Works out where walls, shut doors and higher floors block a light."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from game.board.board import Board, Cell, Terrain
from game.ui.render.camera import Point

TEXELS = 12  # light map pixels to the inch

# The view is oblique, so a wall's south face ends near the top of its cell. Cutting there lets light climb the face.
CUT = (6, 2)  # texels from a cell's corner
WALL_END = 4  # texels that a wall reaches past the middle of its last cell

Grid = NDArray[np.bool_]


class Shadows:
    def __init__(self, board: Board, opened: frozenset[Cell]) -> None:
        letters = np.array([list(row) for row in board.terrain])
        self._board = board
        self._floors = np.array([list(row) for row in board.floors]).astype(int)
        self._solid = np.isin(letters, (Terrain.WALL, Terrain.DOOR))
        for x, y in opened:
            self._solid[y, x] = letters[y, x] == Terrain.WALL
        self._walls: dict[int, list[pygame.Rect]] = {}

    def cut(self, light: pygame.Surface, area: pygame.Rect, source: Point) -> None:
        """Darken the parts of a light that cannot be reached from `source`. The light covers `area`, in texels."""
        walls = self._walls_for(source)
        near = area.collidelistall(walls)
        if not near:
            return
        mask = pygame.Surface(area.size, depth=32)
        mask.fill("white")
        origin = source[0] * TEXELS - area.x, source[1] * TEXELS - area.y
        for index in near:
            wall = walls[index].clip(area).move(-area.x, -area.y)
            corners = _shadow(origin, wall.topleft, (wall.right - 1, wall.bottom - 1), area.width + area.height)
            pygame.draw.polygon(mask, 0, corners)
        # Shrinking and stretching softens the edge at a fifth of the cost of a blur.
        small = pygame.transform.smoothscale(mask, (area.width // 2 + 1, area.height // 2 + 1))
        light.blit(pygame.transform.smoothscale(small, area.size, mask), special_flags=pygame.BLEND_MULT)

    def _walls_for(self, source: Point) -> list[pygame.Rect]:
        """Return the lines, one texel thick, that stop a light on the source's floor."""
        cell = math.floor(source[0]), math.floor(source[1])
        floor = self._board.floor(cell) if self._board.holds(cell) else 0
        if floor not in self._walls:
            blocking = _rim((self._solid & (self._floors == floor)) | (self._floors > floor))
            across = [(start, row, length, 1) for row, start, length in _runs(blocking)]
            down = [(column, start, 1, length) for column, start, length in _runs(blocking.T)]
            self._walls[floor] = [pygame.Rect(line).move(CUT) for line in across + down]
        return self._walls[floor]


def _rim(cells: Grid) -> Grid:
    """Return the cells without those that are enclosed inside a block."""
    around = np.lib.stride_tricks.sliding_window_view(np.pad(cells, 1), (3, 3))
    rim: Grid = cells & ~around.all(axis=(2, 3))
    return rim


def _runs(cells: Grid) -> list[tuple[int, int, int]]:
    """Return the row, start and length in texels of each run of cells, except runs that only cross a wall."""
    padded = np.pad(cells, 1)
    along = padded[1:-1, :-2] | padded[1:-1, 2:]
    crossing = padded[:-2, 1:-1] | padded[2:, 1:-1]
    edges = np.diff(np.pad(cells & (along | ~crossing), ((0, 0), (1, 1))).astype(int))
    starts, ends = np.argwhere(edges == 1).tolist(), np.argwhere(edges == -1).tolist()
    return [
        (row * TEXELS, first * TEXELS - WALL_END, (end - 1 - first) * TEXELS + 2 * WALL_END + 1)
        for (row, first), (_, end) in zip(starts, ends, strict=True)
    ]


def _shadow(source: Point, start: Point, end: Point, reach: float) -> list[Point]:
    """Return the polygon behind a wall. Its middle corner keeps it wide when the source is close to the wall."""
    first, last = (math.atan2(y - source[1], x - source[0]) for x, y in (start, end))
    between = first + math.remainder(last - first, math.tau) / 2
    far = [(source[0] + reach * math.cos(turn), source[1] + reach * math.sin(turn)) for turn in (last, between, first)]
    return [start, end, *far]
