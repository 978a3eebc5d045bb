"""Pans and zooms the camera."""

import math
from bisect import bisect_left
from collections.abc import Sequence

import pygame

from game.board.board import Board
from game.storage.settings import Settings
from game.ui.render.camera import ZOOMS, Camera, Point

CELLS_ACROSS = 40  # The screen is about this many cells wide when a battle opens.
MOST_ACROSS = 200  # The view is at most this many cells wide, because lighting a wider one would take too much memory.
PAN_SPEED = 0.7  # screens a second
_EASE = 9.0
_SLOWEST = 60  # strides a second
_UNCOVERED = 0.24, 0.17  # No panel covers these shares of the screen's width and height, on either side of its middle.
_CLEAR = 0.3  # Up to this share of the screen from its middle, things can still be seen between the panels.
_LEAST_SHIFT, _MARGIN = 2.0, 1.2  # inches


class CameraControl:
    # The view moves sideways in steps of this many pixels, because rows that start on a 16-byte boundary are copied
    # faster.
    stride = 4

    def __init__(self, board: Board, size: tuple[int, int], settings: Settings) -> None:
        self._board, self._settings = board, settings
        self.camera = Camera(size, _nearest_zoom(size[0] / CELLS_ACROSS), stride=self.stride)
        self._goal: Point | None = None

    def resize(self, size: tuple[int, int]) -> None:
        camera = self.camera
        camera.ppi, camera.size = _nearest_zoom(camera.ppi * size[0] / camera.size[0]), size

    def jump(self, point: Point) -> None:
        self._goal = None
        self.camera.centre = self._clamped(point)

    def glide(self, point: Point) -> None:
        if self._settings.reduced_motion or self._settings.speed == "instant":
            self.jump(point)
        else:
            self._goal = self._clamped(point)

    def keep_in_view(self, point: Point) -> None:
        """Move just far enough to bring a point well onto the screen."""
        camera, centre = self.camera, self._goal or self.camera.centre
        room = [share * pixels / camera.ppi for share, pixels in zip(_UNCOVERED, camera.size, strict=True)]
        x, y = (min(max(now, at - slack), at + slack) for now, at, slack in zip(centre, point, room, strict=True))
        if (x, y) != centre:
            self.glide((x, y))

    def take_in(self, points: Sequence[Point], window: pygame.Rect) -> bool:
        """Move just far enough to show all the points in this part of the screen. Return False if they do not fit."""
        camera, centre, goal = self.camera, self._goal or self.camera.centre, []
        for axis, along in enumerate(zip(*points, strict=True)):
            near, far = (
                (edge[axis] - camera.size[axis] / 2) / camera.ppi for edge in (window.topleft, window.bottomright)
            )
            least, most = max(along) + _MARGIN - far, min(along) - _MARGIN - near
            if least > most:
                return False
            goal.append(min(max(centre[axis], least), most))
        if tuple(goal) != centre:
            self.glide((goal[0], goal[1]))
        return True

    def frame(self, point: Point, ahead: Point) -> None:
        """Keep a figure and the point ahead of it in view. If either is out of view, move to between the two."""
        camera, centre = self.camera, self._goal or self.camera.centre

        def along(axis: int) -> float:
            now, at, span = centre[axis], point[axis], camera.size[axis] / camera.ppi
            slack = _UNCOVERED[axis] * span
            wanted = at + max(-0.8 * slack, min(0.8 * slack, (ahead[axis] - at) / 2))
            blind = abs(ahead[axis] - now) > _CLEAR * span and abs(wanted - now) > _LEAST_SHIFT
            return wanted if blind or abs(at - now) > slack else now

        if (goal := (along(0), along(1))) != centre:
            self.glide(goal)

    def pan(self, dx: float, dy: float) -> None:
        """Move the view by this many pixels."""
        camera = self.camera
        self.jump((camera.centre[0] + dx / camera.ppi, camera.centre[1] + dy / camera.ppi))

    def zoom(self, steps: int, about: tuple[int, int] | None = None) -> None:
        camera = self.camera
        about = about or (camera.size[0] // 2, camera.size[1] // 2)
        before = camera.to_board(about)
        fits = min(camera.size[0] / self._board.width, camera.size[1] / self._board.height)
        widest = max((n for n, ppi in enumerate(ZOOMS) if ppi <= min(0.85 * fits, camera.ppi)), default=0)
        widest = max(widest, bisect_left(ZOOMS, min(camera.size[0] / MOST_ACROSS, camera.ppi)))
        camera.ppi = ZOOMS[max(widest, min(len(ZOOMS) - 1, ZOOMS.index(camera.ppi) + steps))]
        after = camera.to_board(about)
        self.jump((camera.centre[0] + before[0] - after[0], camera.centre[1] + before[1] - after[1]))

    def update(self, dt: float) -> None:
        if self._goal is None:
            return
        camera, left = self.camera, math.dist(self.camera.centre, self._goal)
        # The glide has a minimum speed, because a slower one would look jerky when the view moves in strides.
        step = max(left * (1 - math.exp(-_EASE * dt)), _SLOWEST * camera.stride * dt / camera.ppi)
        if step >= left:
            camera.centre, self._goal = self._goal, None
        else:
            (x, y), (gx, gy) = camera.centre, self._goal
            camera.centre = x + (gx - x) * step / left, y + (gy - y) * step / left

    def _clamped(self, point: Point) -> Point:
        """Limit the camera's centre, so that it looks past the board's edge only far enough to clear the panels."""
        camera, spans = self.camera, (self._board.width, self._board.height)
        insets = (share * pixels / camera.ppi for share, pixels in zip((0.3, 0.22), camera.size, strict=True))
        x, y = (
            min(max(at, inset), span - inset) if span * camera.ppi > 0.85 * pixels else span / 2
            for at, inset, span, pixels in zip(point, insets, spans, camera.size, strict=True)
        )
        return x, y


def _nearest_zoom(ppi: float) -> int:
    return min(ZOOMS, key=lambda zoom: abs(math.log(zoom / ppi)))
