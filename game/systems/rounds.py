"""The round's clock: upkeep, nightfall, and the end."""

from game.engine.battle import Battle, System
from game.model.components import Mob
from game.model.events import RoundBegan
from game.model.flow import AnyStep, EndRound, RollInitiative, Upkeep
from game.systems.gear import stock


class Rounds(System):
    def process(self, battle: Battle, step: AnyStep) -> None:
        if isinstance(step, Upkeep):
            number, night = battle.flow.round + 1, is_night(battle, battle.flow.board_round + 1)
            battle.advance(round=number, night=night, order=(), place=0)
            battle.emit(RoundBegan(number, night))
            for mob in battle.mobs():
                if battle.get(mob, Mob).spurned or battle.get(mob, Mob).scanned:
                    battle.change(mob, Mob, spurned=(), scanned=(), fooled=())
                battle.moment(mob, "round")
                for figure in battle.get(mob, Mob).figures:
                    battle.moment(figure, "upkeep")
            for survivor in battle.squad():
                if number == 1:
                    stock(battle, survivor)
                    battle.moment(survivor, "deployed")
                battle.moment(survivor, "upkeep")
            battle.schedule(RollInitiative())
        elif isinstance(step, EndRound):
            for survivor in battle.squad():
                battle.moment(survivor, "round_end")
            battle.schedule(Upkeep())


def is_night(battle: Battle, board_round: int) -> bool:
    return battle.terms.always_night or any(
        night.rounds[0] <= board_round <= night.rounds[1] and night.boards[0] <= battle.flow.board <= night.boards[1]
        for night in (battle.mission.night if battle.mission else ())
    )
