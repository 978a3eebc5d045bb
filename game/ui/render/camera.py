"""Holds which part of the board the window shows, and converts between pixels and board positions."""

import math
from dataclasses import dataclass
from functools import cached_property

import pygame

from game.board.board import Cell

Point = tuple[float, float]  # inches from the board's top left corner

ZOOMS = (12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128)  # pixels to the inch


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


@dataclass
class Camera:
    size: tuple[int, int]
    ppi: int = 48
    centre: Point = (0.0, 0.0)
    stride: int = 1  # The view moves sideways in steps of this many pixels.

    def __setattr__(self, name: str, value: object) -> None:
        self.__dict__.pop("origin", None)  # The origin is cached, because each frame asks for it a hundred times.
        super().__setattr__(name, value)

    @cached_property
    def origin(self) -> tuple[int, int]:
        """Return the screen pixel of the board's top left corner. It is rounded, so that cached layers line up."""
        return (
            round((self.size[0] // 2 - round(self.centre[0] * self.ppi)) / self.stride) * self.stride,
            self.size[1] // 2 - round(self.centre[1] * self.ppi),
        )

    @property
    def view(self) -> pygame.Rect:
        """Return what the screen shows, in pixels from the board's corner."""
        return pygame.Rect((-self.origin[0], -self.origin[1]), self.size)

    def to_screen(self, point: Point) -> tuple[int, int]:
        left, top = self.origin
        return left + round(point[0] * self.ppi), top + round(point[1] * self.ppi)

    def to_board(self, pixel: tuple[int, int]) -> Point:
        left, top = self.origin
        return (pixel[0] - left) / self.ppi, (pixel[1] - top) / self.ppi

    def cell_at(self, pixel: tuple[int, int]) -> Cell:
        x, y = self.to_board(pixel)
        return math.floor(x), math.floor(y)

    def shows(self, point: Point, margin: float = 0.0) -> bool:
        """Return whether a point is on screen, or within `margin` inches of it."""
        return (
            abs(point[0] - self.centre[0]) <= self.size[0] / self.ppi / 2 + margin
            and abs(point[1] - self.centre[1]) <= self.size[1] / self.ppi / 2 + margin
        )
