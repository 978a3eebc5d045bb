"""Pans and zooms the camera."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

import pygame

from game.board.board import Board
from game.storage.settings import Settings
from game.ui.render.camera import ZOOMS, Camera, Point

CELLS_ACROSS = 40  # The screen is about this many cells wide when a battle opens.
MOST_ACROSS = 200  # The view is at most this many cells wide, because lighting a wider one would take too much memory.
PAN_SPEED = 0.7  # screens a second
_EASE = 9.0
_SLOWEST = 60  # strides a second
_LEAD = 0.25  # The view leads a figure by at most this share of the free part of the screen.
_MARGIN, _ROOM_TO_ACT = 1.2, 2.0  # inches that are kept free around any figure, and around the active survivor


class CameraControl:
    # The view moves sideways in steps of this many pixels, because rows that start on a 16-byte boundary are copied
    # faster.
    stride = 4

    def __init__(self, board: Board, size: tuple[int, int], settings: Settings) -> None:
        self._board, self._settings = board, settings
        self.camera = Camera(size, _nearest_zoom(size[0] / CELLS_ACROSS), stride=self.stride)
        self._goal: Point | None = None
        # This returns the part of the screen that no panel covers.
        self.window: Callable[[], pygame.Rect] = lambda: pygame.Rect((0, 0), self.camera.size)
        self.placed_by_hand = False  # The player or a lesson has chosen the view since a survivor last moved or began.

    @property
    def usual_zoom(self) -> int:
        return _nearest_zoom(self.camera.size[0] / CELLS_ACROSS)

    def resize(self, size: tuple[int, int]) -> None:
        camera = self.camera
        camera.ppi, camera.size = _nearest_zoom(camera.ppi * size[0] / camera.size[0]), size

    def jump(self, point: Point) -> None:
        self._goal, self.placed_by_hand = None, True
        self.camera.centre = self._clamped(self._showing(point))

    def copy_view(self, other: "CameraControl") -> None:
        """Take over another's view. On a board of another size, take the nearest view that is allowed."""
        self.camera.ppi = other.camera.ppi
        self.jump(other.camera.centre)
        if (self._board.width, self._board.height) == (other._board.width, other._board.height):
            self.camera.centre = other.camera.centre

    def open_on(self, point: Point) -> None:
        """Set the first view of a battle, which looks from a survivor towards the middle of the board."""
        inward = max(-1, min(1, (self._board.width / 2 - point[0]) / 10)) * self.camera.size[0] / self.camera.ppi / 8
        self.jump((self._clamped(point)[0] + inward, point[1]))
        # The readout opens on the right, where it would hide the squad.
        if (over := self.camera.to_screen(point)[0] + _ROOM_TO_ACT * self.camera.ppi - self.window().right) > 0:
            self.pan(over, 0)
        self.placed_by_hand = False

    def glide(self, point: Point) -> None:
        self._head_for(self._showing(point))

    @property
    def resting_centre(self) -> Point:
        return self._goal or self.camera.centre

    def go_back(self, centre: Point, placed_by_hand: bool) -> None:
        self._head_for(centre)
        self.placed_by_hand = placed_by_hand

    def _head_for(self, point: Point) -> None:
        if self._settings.reduced_motion or self._settings.speed == "instant":
            self._goal, self.camera.centre = None, self._clamped(point)
        else:
            self._goal = self._clamped(point)

    def pixel_at_rest(self, point: Point) -> tuple[int, int]:
        """Return where a point will be on the screen once the camera has arrived."""
        return Camera(self.camera.size, self.camera.ppi, self._goal or self.camera.centre).to_screen(point)

    def centre_for(
        self, points: Sequence[Point], margin: float = _MARGIN, window: pygame.Rect | None = None
    ) -> Point | None:
        """Return the nearest centre that shows all the points clear of the panels, or None if they do not fit."""
        return self._nearest_centre(self.resting_centre, points, margin, window or self.window())

    def _nearest_centre(
        self, centre: Point, points: Sequence[Point], margin: float, window: pygame.Rect
    ) -> Point | None:
        camera, goal = self.camera, []
        for axis, along in enumerate(zip(*points, strict=True)):
            near, far = (
                (edge[axis] - camera.size[axis] / 2) / camera.ppi for edge in (window.topleft, window.bottomright)
            )
            room = min(margin, (far - near) / 3)  # A close zoom leaves no room for the whole margin.
            least, most = max(along) + room - far, min(along) - room - near
            if least > most:
                return None
            goal.append(min(max(centre[axis], least), most))
        return goal[0], goal[1]

    def take_in(self, points: Sequence[Point], window: pygame.Rect | None = None) -> bool:
        """Move just far enough to show the points in `window`, or clear of the panels. Return whether they fit."""
        if goal := self.centre_for(points, window=window):
            self._head_for(goal)
        return goal is not None

    def keep_in_view(self, point: Point) -> None:
        self.take_in([point])

    def frame(self, point: Point, ahead: Point) -> None:
        """Stay still while a survivor has room around them. Otherwise move to between them and the point ahead."""
        self.placed_by_hand = False
        camera, centre, window = self.camera, self._goal or self.camera.centre, self.window()
        needed = self._clamped(self.centre_for([point], _ROOM_TO_ACT) or point)

        def along(axis: int) -> float:
            if needed[axis] == centre[axis]:
                return centre[axis]
            lead = _LEAD * window.size[axis] / camera.ppi
            off_centre = (window.center[axis] - camera.size[axis] / 2) / camera.ppi
            return point[axis] + max(-lead, min(lead, (ahead[axis] - point[axis]) / 2)) - off_centre

        goal = along(0), along(1)
        # A board that fits on the screen is kept as near to the middle as it can be.
        x, y = (needed[axis] if self._is_small(axis) else goal[axis] for axis in (0, 1))
        self._head_for((x, y))

    def pan(self, dx: float, dy: float) -> None:
        """Move the view by this many pixels."""
        camera = self.camera
        self._goal, self.placed_by_hand = None, True
        camera.centre = self._clamped((camera.centre[0] + dx / camera.ppi, camera.centre[1] + dy / camera.ppi))

    def zoom(self, steps: int, about: tuple[int, int] | None = None) -> None:
        camera = self.camera
        about = about or (camera.size[0] // 2, camera.size[1] // 2)
        before = camera.to_board(about)
        fits = min(camera.size[0] / self._board.width, camera.size[1] / self._board.height)
        widest = max((n for n, ppi in enumerate(ZOOMS) if ppi <= min(0.85 * fits, camera.ppi)), default=0)
        widest = max(widest, bisect_left(ZOOMS, min(camera.size[0] / MOST_ACROSS, camera.ppi)))
        camera.ppi = ZOOMS[max(widest, min(len(ZOOMS) - 1, ZOOMS.index(camera.ppi) + steps))]
        after = camera.to_board(about)
        x, y = camera.centre[0] + before[0] - after[0], camera.centre[1] + before[1] - after[1]
        self.jump(
            (self._board.width / 2 if self._is_small(0) else x, self._board.height / 2 if self._is_small(1) else y)
        )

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
            min(max(at, inset), span - inset) if span > 2 * inset else span / 2
            for at, inset, span in zip(point, insets, spans, strict=True)
        )
        return x, y

    def _is_small(self, axis: int) -> bool:
        return (self._board.width, self._board.height)[axis] * self.camera.ppi <= 0.85 * self.camera.size[axis]

    def _showing(self, point: Point) -> Point:
        """Return the centre that looks at a point. A small board stays as near the middle as the panels allow."""
        if not (self._is_small(0) or self._is_small(1)):
            return point
        middle = self._board.width / 2, self._board.height / 2
        kept = self._nearest_centre(middle, [point], _ROOM_TO_ACT, self.window()) or middle
        return kept[0] if self._is_small(0) else point[0], kept[1] if self._is_small(1) else point[1]


def _nearest_zoom(ppi: float) -> int:
    return min(ZOOMS, key=lambda zoom: abs(math.log(zoom / ppi)))
