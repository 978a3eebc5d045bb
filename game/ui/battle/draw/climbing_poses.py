"""Poses the figures of a mob that is piling up against a wall. They reach higher in each round."""

import math
from dataclasses import replace
from typing import NamedTuple

from game.engine.battle import Battle
from game.model.components import Mob
from game.ui.battle.playback.view import BattleView, FigureView

PRESS = 0.3  # A figure leans this many inches towards the wall when the pile is high enough to climb.
RISE = 0.5
LEAN = 28  # degrees
_WAYS = (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)


class Climb(NamedTuple):
    way: tuple[int, int]
    share: float  # This is the height reached so far, from 0 to 1.

    def posed(self, figure_view: FigureView, figure: int) -> FigureView:
        (x, y), (dx, dy), share = figure_view.at, self.way, self.share * (1, 0.6)[figure % 2]
        return replace(
            figure_view,
            at=(x + dx * PRESS * share, y + dy * PRESS * share),
            facing=math.atan2(dy, dx),
            lift=figure_view.lift + RISE * share,
            tilt=LEAN * share * (-dx or (0.5, -0.5)[figure % 2]),
        )


def climbers(battle: Battle, view: BattleView) -> dict[int, Climb]:
    """Return the climb of each figure that is in a piling mob and stands next to a higher floor."""
    board, found = battle.board, {}
    for mob, mob_view in view.mobs.items():
        state = battle.world.find(mob, Mob)
        if not (state and state.piled):
            continue
        for figure in view.figures.keys() & mob_view.figures:
            x, y = view.figures[figure].cell
            beside = ((dx, dy) for dx, dy in _WAYS if board.holds((x + dx, y + dy)))
            if way := next(
                ((dx, dy) for dx, dy in beside if board.floor((x + dx, y + dy)) > board.floor((x, y))), None
            ):
                found[figure] = Climb(way, state.piled / battle.numbers.movement.pile_rounds)
    return found
