"""Chooses where the camera should lead the active survivor."""

import math
from functools import partial

import pygame

from game.engine.battle import Battle
from game.systems.objectives import beacon_of, goal_of
from game.ui.battle.playback.view import BattleView
from game.ui.render.camera import Point, middle

LOOK_AHEAD = 9.0  # inches toward the goal
NEAR_HUNTER = 22.0


def ahead_of(battle: Battle, view: BattleView, at: Point) -> Point:
    """The nearest hunter if one is near, or else some way toward the goal."""
    away = partial(math.dist, at)
    hunters = (view.figures[n].at for pack in view.mobs.values() if pack.state == "hunting" for n in pack.figures)
    if (hunter := min(hunters, key=away, default=None)) and away(hunter) <= NEAR_HUNTER:
        return hunter
    goal = min(map(middle, goal_of(battle) or beacon_of(battle)), key=away, default=at)
    x, y = pygame.Vector2(at).move_towards(goal, LOOK_AHEAD)
    return x, y
