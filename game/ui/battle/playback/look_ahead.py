"""Chooses the point ahead of the active survivor that the camera should also show."""

import math
from functools import partial

import pygame

from game.engine.battle import Battle
from game.systems.leaving import goal_of, pick_up_area
from game.ui.battle.playback.view import BattleView
from game.ui.render.camera import Point, middle

LOOK_AHEAD = 9.0  # inches toward the goal
NEAR_HUNTER = 22.0


def ahead_of(battle: Battle, view: BattleView, at: Point) -> Point:
    """Return the position of the nearest hunter if one is near, or else a point on the way to the goal."""
    away = partial(math.dist, at)
    hunters = (
        view.figures[n].at for mob_view in view.mobs.values() if mob_view.state == "hunting" for n in mob_view.figures
    )
    if (hunter := min(hunters, key=away, default=None)) and away(hunter) <= NEAR_HUNTER:
        return hunter
    goal = min(map(middle, goal_of(battle) or pick_up_area(battle)), key=away, default=at)
    x, y = pygame.Vector2(at).move_towards(goal, LOOK_AHEAD)
    return x, y
