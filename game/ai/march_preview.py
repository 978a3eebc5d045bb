"""Where a squad march would halt, found by marching on a copy of the battle."""

from collections.abc import Generator
from typing import NamedTuple

from game.ai.march import Arrived, Halt, March
from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import Intent, Mob
from game.model.round_state import Activate, EndRound, Finish, NextInOrder, Upkeep
from game.session.battle_setup import resume
from game.session.danger.lookahead import as_shown
from game.systems.actions import perform, plan_order
from game.systems.horde.activation import activate
from game.systems.horde.forecast import forecast
from game.systems.initiative import next_order
from game.systems.master.effects import ResolveCards
from game.systems.reactions import AdvanceIntents

_MOST_ROUNDS = 30


class MarchHalt(NamedTuple):
    cell: Cell  # The survivor whose turn it will be stands here.
    survivor: int
    rounds: int  # This many rounds will have begun by then.
    why: str
    mob: int | None


def foresee_march(battle: Battle, place: Cell) -> Generator[None, None, MarchHalt | None]:
    """Return the first halt on the way, if any, yielding after each short step.

    The mobs act by the dice that are on show, and after that they stay where they are. No new mob arrives.
    """
    copy, start, known = resume(as_shown(battle)), battle.flow.round, battle.world.last_id
    march = March(copy, place)
    while not (copy.flow.outcome or copy.between_boards or copy.flow.prompt) and copy.flow.round < start + _MOST_ROUNDS:
        yield
        march.witness(copy.take_events())
        if copy.world.last_id > known and max(copy.mobs(), default=0) > known:
            return None  # Only made-up dice could say what that mob does.
        if survivor := copy.flow.active:
            try:
                perform(copy, plan_order(copy, march.next_order(copy)))
            except Arrived:
                return None
            except Halt as halt:
                return MarchHalt(copy.cell(survivor), survivor, copy.flow.round - start, halt.why, halt.mob)
        else:
            _step(copy)
    return None


def _step(copy: Battle) -> None:
    step, *rest = copy.flow.agenda
    if isinstance(step, EndRound):
        AdvanceIntents().process(copy, Upkeep())
        ResolveCards().process(copy, Upkeep())
        copy.update_flow(round=copy.flow.round + 1, order=next_order(copy), place=0, agenda=(NextInOrder(),))
    elif isinstance(step, Activate) and copy.world.find(step.who, Mob):
        copy.update_flow(agenda=tuple(rest))
        if copy.world.find(step.who, Intent):
            activate(copy, step.who, forecast(copy, step.who))
        else:
            copy.schedule(Finish(step.who))
    else:
        copy.loop.step()
