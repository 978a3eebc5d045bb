"""Chooses the point ahead of the active survivor that the camera should also show."""

import math
from functools import partial

import pygame

from game.ui.battle.playback.view import BattleView
from game.ui.render.camera import Point, middle

LOOK_AHEAD = 9.0  # inches toward the goal
NEAR_HUNTER = 22.0


def ahead_of(view: BattleView, at: Point) -> Point:
    """Return the position of the nearest hunter if one is near, or else a point on the way to the goal."""
    away = partial(math.dist, at)
    hunters = (
        view.figures[n].at for mob_view in view.mobs.values() if mob_view.state == "hunting" for n in mob_view.figures
    )
    if (hunter := min(hunters, key=away, default=None)) and away(hunter) <= NEAR_HUNTER:
        return hunter
    cells = (cell for place in view.places if place.kind != "cache" and not place.optional for cell in place.cells)
    goal = min(map(middle, cells), key=away, default=at)
    x, y = pygame.Vector2(at).move_towards(goal, LOOK_AHEAD)
    return x, y
