"""Brings the mobs that can attack the active survivor into view, once at each decision.

At the first decision it also brings in the rest of the squad.
"""

import math
from collections.abc import Callable
from functools import partial

import pygame

from game.session.danger.report import Danger
from game.ui.battle.playback.camera_control import CameraControl
from game.ui.battle.playback.view import BattleView
from game.ui.render.camera import Point, middle


class ThreatFraming:
    def __init__(
        self, view: BattleView, camera_control: CameraControl, covers: Callable[[tuple[int, int]], bool]
    ) -> None:
        """`covers` tells whether a panel hides a pixel."""
        self._view, self._camera_control, self._covers = view, camera_control, covers
        self._framed: Danger | None = None

    def update(self, danger: Danger | None) -> None:
        """Move the camera if that would uncover the survivor or a threat, unless the player has just placed it."""
        view, control = self._view, self._camera_control
        if danger is None or danger is self._framed or view.acting not in view.figures:
            return
        is_first, self._framed = self._framed is None, danger
        if control.placed_by_hand:
            return
        survivor = middle(view.figures[view.acting].cell)
        away = partial(math.dist, survivor)
        mobs = [
            sorted((middle(view.figures[figure].cell) for figure in view.mobs[mob].figures), key=away)
            for mob in danger.risk(view.acting).mobs
            if mob in view.mobs
        ]
        needed = self._with_those_that_fit([survivor], sorted((figures[0] for figures in mobs), key=away))
        if is_first:
            squad = (one for one in view.figures.values() if one.mob is None and one.status == "standing")
            needed = self._with_those_that_fit(needed, sorted((one.at for one in squad if not one.civilian), key=away))
        if any(map(self._is_hidden, needed)):
            others = sorted((at for figures in mobs for at in figures[1:]), key=away)
            control.take_in(self._with_those_that_fit(needed, others))

    def _with_those_that_fit(self, points: list[Point], more: list[Point]) -> list[Point]:
        for point in more:
            if self._camera_control.centre_for([*points, point]):
                points = [*points, point]
        return points

    def _is_hidden(self, at: Point) -> bool:
        camera = self._camera_control.camera
        body = pygame.Rect(0, 0, camera.ppi, 1.5 * camera.ppi).move_to(center=self._camera_control.pixel_at_rest(at))
        points = body.topleft, body.topright, body.center, body.bottomleft, body.bottomright
        return not pygame.Rect((0, 0), camera.size).contains(body) or any(map(self._covers, points))
