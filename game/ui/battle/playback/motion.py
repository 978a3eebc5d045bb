"""How a miniature moves: it hops, lunges, recoils and topples."""

import math
from collections.abc import Callable

from game.board.paths import Path
from game.ui.battle.playback.view import FigureView, Motion, Pose
from game.ui.render.camera import Point, middle

HOP = 0.16
JUMP = 2.5
RISE = 0.9


def start(piece: FigureView, pose: Pose, seconds: float, then: Callable[[], None] | None = None) -> None:
    finish(piece)
    piece.motion = Motion(pose, seconds, then=then)
    pose(piece, 0.0)


def play(piece: FigureView, dt: float) -> None:
    motion = piece.motion
    if motion:
        motion.elapsed += dt
        if motion.elapsed >= motion.seconds:
            finish(piece)
        else:
            motion.pose(piece, motion.elapsed / motion.seconds)


def finish(piece: FigureView) -> None:
    motion, piece.motion = piece.motion, None
    if motion:
        motion.pose(piece, 1.0)
        piece.lift = piece.tilt = 0.0
        if motion.then:
            motion.then()


def hop(path: Path, height: float) -> Pose:
    spots = [middle(cell) for cell in path]
    hops = max(1, len(path) // 2)

    def pose(piece: FigureView, done: float) -> None:
        along = done * (len(spots) - 1)
        step = min(int(along), len(spots) - 2)
        (ax, ay), (bx, by), part = spots[step], spots[step + 1], along - step
        piece.at = ax + (bx - ax) * part, ay + (by - ay) * part
        piece.facing = math.atan2(by - ay, bx - ax)
        piece.lift = height * abs(math.sin(done * hops * math.pi))

    return pose


def jolt(home: Point, angle: float, inches: float) -> Pose:
    """Out and back: a lunge when `inches` is positive, and a recoil when it is not."""

    def pose(piece: FigureView, done: float) -> None:
        out = inches * math.sin(math.pi * done**0.6) if done < 1 else 0.0
        piece.at = home[0] + out * math.cos(angle), home[1] + out * math.sin(angle)

    return pose


def topple(piece: FigureView, done: float) -> None:
    piece.tilt = (1 + 84 * done**2) * (1 if math.cos(piece.facing) > 0 else -1)


def drop_in(piece: FigureView, done: float) -> None:
    piece.lift = RISE * (1 - done) ** 2
