"""The start and end of a round, and whether it is night."""

from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.components import Mob
from game.model.events import RoundBegan
from game.model.round_state import EndRound, RollInitiative, Upkeep
from game.systems.gear import stock


class BeginRound(System):
    steps = (Upkeep,)

    def process(self, battle: Battle, step: Upkeep) -> None:
        number, night = battle.flow.round + 1, is_night(battle, battle.flow.board_round + 1)
        battle.update_flow(round=number, night=night, order=(), place=0)
        battle.emit(RoundBegan(number, night))
        for mob in battle.mobs():
            if battle.get(mob, Mob).spurned or battle.get(mob, Mob).scanned:
                battle.change(mob, Mob, spurned=(), scanned=(), fooled=())
            battle.trigger(mob, "round")
            for figure in battle.get(mob, Mob).figures:
                battle.trigger(figure, "upkeep")
        for survivor in battle.allies():
            if number == 1:
                stock(battle, survivor)
                battle.trigger(survivor, "deployed")
            battle.trigger(survivor, "upkeep")
        battle.schedule(RollInitiative())


class CloseRound(System):
    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        for survivor in battle.allies():
            battle.trigger(survivor, "round_end")
        battle.schedule(Upkeep())


def is_night(battle: Battle, board_round: int) -> bool:
    if board_round in battle.flow.master.dark:
        return True
    if battle.flow.story.night is not None:
        return battle.flow.story.night
    return battle.terms.always_night or any(
        night.covers(board_round) and night.boards[0] <= battle.flow.board <= night.boards[1]
        for night in (battle.mission.night if battle.mission else ())
    )
