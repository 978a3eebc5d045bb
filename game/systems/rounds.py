"""The round's clock: upkeep, nightfall, and the end."""

from game.engine.battle import Battle, System
from game.model.components import Mob
from game.model.events import RoundBegan
from game.model.flow import AnyStep, EndRound, RollInitiative, Upkeep


class Rounds(System):
    def process(self, battle: Battle, step: AnyStep) -> None:
        if isinstance(step, Upkeep):
            number, mission = battle.flow.round + 1, battle.mission
            night = battle.terms.always_night or bool(mission and mission.night[0] <= number <= mission.night[1])
            battle.advance(round=number, night=night, order=(), place=0)
            battle.emit(RoundBegan(number, night))
            for survivor in battle.squad():
                battle.moment(survivor, "round")
            for mob in battle.mobs():
                if battle.get(mob, Mob).spurned:
                    battle.change(mob, Mob, spurned=())
                for entity in (mob, *battle.get(mob, Mob).figures):
                    battle.moment(entity, "round")
            battle.schedule(RollInitiative())
        elif isinstance(step, EndRound):
            battle.schedule(Upkeep())
