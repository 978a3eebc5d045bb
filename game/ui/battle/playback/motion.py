"""Animates a miniature as it hops, lunges, recoils and topples."""

import math
from collections.abc import Callable

from game.board.paths import Path
from game.ui.battle.playback.view import FigureView, Motion, Pose
from game.ui.render.camera import Point, middle

HOP = 0.16
JUMP = 2.5
RISE = 0.9


def start(figure_view: FigureView, pose: Pose, seconds: float, then: Callable[[], None] | None = None) -> None:
    finish(figure_view)
    figure_view.motion = Motion(pose, seconds, then=then)
    pose(figure_view, 0.0)


def play(figure_view: FigureView, dt: float) -> None:
    motion = figure_view.motion
    if motion:
        motion.elapsed += dt
        if motion.elapsed >= motion.seconds:
            finish(figure_view)
        else:
            motion.pose(figure_view, motion.elapsed / motion.seconds)


def finish(figure_view: FigureView) -> None:
    motion, figure_view.motion = figure_view.motion, None
    if motion:
        motion.pose(figure_view, 1.0)
        figure_view.lift = figure_view.tilt = 0.0
        if motion.then:
            motion.then()


def hop(path: Path, height: float) -> Pose:
    spots = [middle(cell) for cell in path]
    hops = max(1, len(path) // 2)

    def pose(figure_view: FigureView, done: float) -> None:
        along = done * (len(spots) - 1)
        step = min(int(along), len(spots) - 2)
        (ax, ay), (bx, by), part = spots[step], spots[step + 1], along - step
        figure_view.at = ax + (bx - ax) * part, ay + (by - ay) * part
        figure_view.facing = math.atan2(by - ay, bx - ax)
        figure_view.lift = height * abs(math.sin(done * hops * math.pi))

    return pose


def slide(path: Path, lean: float) -> Pose:
    """Return a pose for one who is shoved or dragged. They keep their facing, and lean `lean` degrees along the way."""
    along, side = hop(path, 0.0), 1 if path[-1][0] >= path[0][0] else -1

    def pose(figure_view: FigureView, done: float) -> None:
        facing = figure_view.facing
        along(figure_view, done)
        figure_view.facing, figure_view.tilt = facing, side * lean * math.sin(math.pi * done)

    return pose


def pounce(home: Point, angle: float, inches: float, height: float) -> Pose:
    """Return a pose that springs out and lands back."""
    lunge = jolt(home, angle, inches)

    def pose(figure_view: FigureView, done: float) -> None:
        lunge(figure_view, done)
        figure_view.lift = height * math.sin(math.pi * done)

    return pose


def repeated(once: Pose, times: int) -> Pose:
    return lambda figure_view, done: once(figure_view, done * times % 1)


def rock(degrees: float, times: int) -> Pose:
    """Return a pose that sways from side to side, less each time."""

    def pose(figure_view: FigureView, done: float) -> None:
        figure_view.tilt = degrees * (1 - done) * math.sin(done * times * math.tau)

    return pose


def jolt(home: Point, angle: float, inches: float) -> Pose:
    """Return a pose that moves out and back: a lunge when `inches` is positive, and a recoil when it is negative."""

    def pose(figure_view: FigureView, done: float) -> None:
        out = inches * math.sin(math.pi * done**0.6) if done < 1 else 0.0
        figure_view.at = home[0] + out * math.cos(angle), home[1] + out * math.sin(angle)

    return pose


def topple(figure_view: FigureView, done: float) -> None:
    figure_view.tilt = (1 + 84 * done**2) * (1 if math.cos(figure_view.facing) > 0 else -1)


def drop_in(figure_view: FigureView, done: float) -> None:
    figure_view.lift = RISE * (1 - done) ** 2


def rear_up(figure_view: FigureView, done: float) -> None:
    """The figure stretches up and sways, as it does to moan."""
    swell = math.sin(math.pi * done)
    figure_view.lift, figure_view.tilt = 0.2 * swell, 14 * swell * math.sin(3 * math.pi * done)
