"""With the director on, a boss marks the ground, and strikes it as its next turn begins.

It makes its first mark as soon as a survivor is in range, and later ones as its turn ends.
"""

from game.board.board import distance
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.components import Figure, Mob, Pending
from game.model.round_state import Activate, Finish, NextInOrder, Upkeep
from game.systems.adjacency import foes_beside
from game.systems.initiative import postpone
from game.systems.master.effects import end_pending, resolve_pending
from game.systems.master.pending import all_pending, caught_by, is_lost, show_pending

USUAL = "usual"
_LAST_WIND_UP = "wound up in"
_ROUNDS_APART = 2  # A boss must not mark again in the turn in which it has struck.


class WindUp(System):
    steps = (Finish, Upkeep, NextInOrder)

    def process(self, battle: Battle, step: Finish | Upkeep | NextInOrder) -> None:
        if not battle.terms.director:
            return
        for mob in () if isinstance(step, Upkeep) else battle.mobs():
            for boss in battle.bosses(mob):
                is_new = not battle.tally(boss, _LAST_WIND_UP) and _acts_after_the_squad(battle, mob)
                if is_new or (isinstance(step, Finish) and step.who == mob):
                    _mark(battle, mob, boss)
        for entity, pending in all_pending(battle).items():
            own = pending.boss and battle.mob_of(pending.boss)
            if is_lost(battle, pending):
                end_pending(battle, entity, happens=False)
            elif own and isinstance(step, NextInOrder) and battle.flow.agenda[:1] == (Activate(own),):
                resolve_pending(battle, entity)
            elif own and (isinstance(step, Upkeep) or pending.round == battle.flow.round):
                postpone(battle, own)  # Every survivor must have a turn in which to answer the mark.


def _acts_after_the_squad(battle: Battle, mob: int) -> bool:
    """Return whether every survivor is sure of a turn before the mob's next. One that has marked acts last."""
    coming = battle.flow.order[battle.flow.place :]
    return mob not in coming or set(battle.humans("standing")) <= set(coming[: coming.index(mob)])


def wind_up_of(battle: Battle, kind: str) -> str:
    """Return the id of the wind-up of this kind of boss."""
    wind_ups = battle.content.delayed.wind_ups
    like = battle.content.most_like(kind, wind_ups)
    return like if like in wind_ups else USUAL


def _mark(battle: Battle, mob: int, boss: int) -> None:
    """Mark the survivor in range around whom most are caught. A boss always hunts, so it needs no sight."""
    key, now = wind_up_of(battle, battle.get(boss, Figure).kind), battle.flow.round
    effect, last = battle.content.delayed.wind_ups[key], battle.tally(boss, _LAST_WIND_UP)
    is_ready = battle.get(mob, Mob).state == "hunting" and not (last and now - last < _ROUNDS_APART)
    if not is_ready or foes_beside(battle, boss):
        return
    here = battle.cell(boss)
    cells = sorted(map(battle.cell, battle.humans("standing")), key=lambda cell: distance(here, cell))
    marks = [Pending(key, now, cell, boss=boss) for cell in cells if distance(here, cell) <= effect.range]
    if marks:
        battle.set_tally(boss, _LAST_WIND_UP, now)
        show_pending(battle, max(marks, key=lambda mark: len(caught_by(battle, mark))))
