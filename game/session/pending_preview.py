"""What the active survivor's move or tool would do about the cards and wind-ups that are on show."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Literal

from game.board.board import Cell
from game.board.paths import Path
from game.content.trait import Trait
from game.dice.explore import explore
from game.engine.battle import Battle
from game.model.components import Pending
from game.systems.damage import keeps_nerve
from game.systems.master.pending import comes_first, covers, effect_of, is_stopped, still_to_come, stops_it

Answer = Literal["stops", "lets_go", "leaves", "stays"]


def answers_by_move(battle: Battle, path: Path) -> Iterator[tuple[Pending, Answer]]:
    """Yield each card or wind-up that the move has a bearing on, if the turn then ends there."""
    start, end, ground = path[0], path[-1], battle.ground.after(path)
    for pending in still_to_come(battle).values():
        if is_stopped(battle, pending, but_for=battle.flow.active):
            continue
        catches = effect_of(battle, pending.effect, pending.boss).catches
        if stops_it(battle, pending, end):
            yield pending, "stops"
        elif stops_it(battle, pending, start):
            yield pending, "lets_go"
        elif catches and covers(battle, pending, end, ground):
            yield pending, "stays"
        elif catches and covers(battle, pending, start):
            yield pending, "leaves"


def answers_by_tool(battle: Battle, tool: Trait, mob: int) -> Iterator[tuple[Pending, Answer]]:
    if battle.content.value(tuple(tool.gives), "stunned"):
        for pending in still_to_come(battle).values():
            if pending.boss and battle.mob_of(pending.boss) == mob:
                yield pending, "stops"


def marks_over(battle: Battle, cell: Cell) -> list[int]:
    """Return the marks that would catch the active survivor in this cell before their next turn."""
    return [
        mark
        for mark, pending in still_to_come(battle).items()
        if effect_of(battle, pending.effect, pending.boss).catches
        and comes_first(battle, pending)
        and covers(battle, pending, cell)
    ]


def chance_to_lose_nerve(battle: Battle, survivor: int, modifier: int) -> Fraction:
    return explore(partial(keeps_nerve, battle, survivor, modifier)).get(False, Fraction(0))
