"""Poses a mob that is piling up: its figures claw their way up the wall, higher each round."""

import math
from dataclasses import replace
from typing import NamedTuple

from game.engine.battle import Battle
from game.model.components import Mob
from game.ui.battle.playback.view import BattleView, FigureView

PRESS = 0.3  # inches towards the wall, when the pile is high enough to climb
RISE = 0.5
LEAN = 28  # degrees
_WAYS = (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)


class Climb(NamedTuple):
    way: tuple[int, int]
    share: float  # of the whole height

    def posed(self, piece: FigureView, figure: int) -> FigureView:
        (x, y), (dx, dy), share = piece.at, self.way, self.share * (1, 0.6)[figure % 2]
        return replace(
            piece,
            at=(x + dx * PRESS * share, y + dy * PRESS * share),
            facing=math.atan2(dy, dx),
            lift=piece.lift + RISE * share,
            tilt=LEAN * share * (-dx or (0.5, -0.5)[figure % 2]),
        )


def climbers(battle: Battle, view: BattleView) -> dict[int, Climb]:
    """The figures of piling mobs that stand at the foot of a higher floor."""
    board, found = battle.board, {}
    for mob, pack in view.mobs.items():
        state = battle.world.find(mob, Mob)
        if not (state and state.piled):
            continue
        for figure in view.figures.keys() & pack.figures:
            x, y = view.figures[figure].cell
            beside = ((dx, dy) for dx, dy in _WAYS if board.holds((x + dx, y + dy)))
            if way := next(
                ((dx, dy) for dx, dy in beside if board.floor((x + dx, y + dy)) > board.floor((x, y))), None
            ):
                found[figure] = Climb(way, state.piled / battle.numbers.movement.pile_rounds)
    return found
