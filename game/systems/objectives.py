"""Leaving the board, winning and losing."""

from game.board.board import Cell
from game.engine.battle import Battle, System
from game.model.components import Health
from game.model.events import Ended
from game.model.flow import AnyStep, EndRound, Finish, Outcome
from game.systems.zones import zones_of


class Objectives(System):
    def process(self, battle: Battle, step: AnyStep) -> None:
        if isinstance(step, Finish) and step.leaves:
            battle.set_health(step.who, Health(battle.get(step.who, Health).wounds, "out"))
        if not isinstance(step, Finish | EndRound):
            return
        mission = battle.mission
        time_up = mission and isinstance(step, EndRound) and battle.flow.round >= mission.rounds
        if battle.survivors() and not time_up:
            return
        out = len(battle.survivors("out"))
        tally = f"{out} of {len(battle.squad())} got out; {needed_out(battle)} had to."
        if mission is None:
            end(battle, "lost", "Nobody is left standing.")
        else:
            end(battle, "won" if out >= needed_out(battle) else "lost", f"Time is up. {tally}" if time_up else tally)


def goal_of(battle: Battle) -> frozenset[Cell]:
    return zones_of(battle.board, battle.numbers.master.margin).goal if battle.mission else frozenset()


def may_leave(battle: Battle, survivor: int) -> bool:
    return battle.cell(survivor) in goal_of(battle)


def needed_out(battle: Battle) -> int:
    return (len(battle.squad()) + 1) // 2


def end(battle: Battle, outcome: Outcome, reason: str) -> None:
    battle.advance(outcome=outcome, active=None, agenda=())
    battle.emit(Ended(outcome, reason))
