"""Turns a pixel of the minimap into a place on the board."""

from itertools import product

import pygame

from game.board.board import Board, Cell, distance
from game.board.ground import Ground
from game.ui.render.camera import Point

_SLIP = 4  # A click may miss open ground by this many cells.


def point_at(board: Board, window: pygame.Rect, pixel: tuple[int, int]) -> Point:
    return (pixel[0] - window.x) * board.width / window.width, (pixel[1] - window.y) * board.height / window.height


def place_at(ground: Ground, window: pygame.Rect, pixel: tuple[int, int]) -> Cell:
    """Return the nearest cell to a pixel on which one can stand, because cells are too small here to click exactly."""
    x, y = map(int, point_at(ground.board, window, pixel))
    near = product(range(x - _SLIP, x + _SLIP + 1), range(y - _SLIP, y + _SLIP + 1))
    return min(filter(ground.can_stand, near), key=lambda cell: distance(cell, (x, y)), default=(x, y))
