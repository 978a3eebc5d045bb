"""Decoys, which draw mobs away from the squad while they last."""

from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Decoy, Mob
from game.model.events import MarkerPlaced, Remark
from game.model.round_state import EndRound, Upkeep
from game.systems.alerting import search, sound_over
from game.systems.noticing import lure_of


class SoundDecoys(System):
    steps = (Upkeep,)

    def process(self, battle: Battle, step: Upkeep) -> None:
        for decoy in battle.world.having(Decoy):
            sound(battle, battle.get(decoy, Decoy))


class RemoveSpentDecoys(System):
    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        for decoy in battle.world.having(Decoy):
            if (spent := battle.get(decoy, Decoy)).last_round == battle.flow.round:
                battle.world.drop(decoy, Decoy)
                battle.emit(MarkerPlaced(decoy, spent.kind, None))
                text = tr("The lure falls silent.") if spent.kind == "lure" else tr("The decoy falls silent.")
                battle.emit(Remark(text))


def sound(battle: Battle, decoy: Decoy) -> None:
    sound_over(battle, decoy.cell, decoy.radius)
    for mob in battle.mobs():
        state, lure = battle.get(mob, Mob), lure_of(battle, mob)
        if lure and state.state != "hunting" and state.spot != lure:
            search(battle, mob, lure)
