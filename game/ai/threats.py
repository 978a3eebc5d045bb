"""The veteran's sense of danger. Every figure here is a rough count of wounds."""

import math
from typing import NamedTuple

from game.board.board import Cell
from game.engine.battle import Battle
from game.engine.exchange import Exchange, harm_chance
from game.model.components import Intent, Mob, Tank
from game.systems.horde.forecast import lunge_of
from game.systems.noticing import Watcher, watcher_of


class Threat(NamedTuple):
    watcher: Watcher
    hunting: bool
    quick: bool
    reach: float  # inches within which it may charge before the survivor acts again
    bite: float  # what its charge would cost
    lead: Cell  # its figure nearest the survivor

    def danger(self, cell: Cell) -> float:
        if not self.hunting:
            return 0.0
        return self.bite * min(1.0, max(0.0, (self.reach + 1.5 - math.dist(self.lead, cell)) / 3))


def threats_to(battle: Battle, survivor: int) -> list[Threat]:
    here, flow = battle.cell(survivor), battle.flow
    threats = []
    for mob in battle.mobs():
        watcher = watcher_of(battle, mob)
        if not watcher.cells:
            continue
        quick = not battle.value(mob, "shambles")
        intent = battle.world.find(mob, Intent)
        reach = 15.5 if quick else 10.5
        if intent and mob in flow.order[flow.place :]:
            stunned = intent.reaction and not battle.numbers.reactions[intent.reaction].acts
            reach = -9 if stunned else lunge_of(battle, battle.members(mob)[0], intent) + 1
        bite = min(len(watcher.cells), battle.numbers.combat.most_strikers) * (0.5 if quick else 0.3)
        lead = min(watcher.cells, key=lambda cell: math.dist(cell, here))
        threats.append(Threat(watcher, battle.get(mob, Mob).state == "hunting", quick, reach, bite, lead))
    return threats


def worth_of_kill(threat: Threat, here: Cell) -> float:
    nearness = min(1.0, max(0.25, (threat.reach + 10 - math.dist(threat.lead, here)) / 10))
    return (0.9 if threat.quick else 0.5) * (nearness if threat.hunting else 0.2)


def expected_wounds(battle: Battle, exchange: Exchange) -> dict[int, float]:
    """Wounds to each mob and each survivor. It is a quick sum, so it ignores the order of blows."""
    wounds: dict[int, float] = {}
    lit = 1.0
    for wave in exchange.waves:
        for blow in wave.blows:
            aim = blow.aims[0]
            chance = harm_chance(aim.strike)
            if battle.world.find(aim.target, Tank):
                lit = lit if wave.bursts else 1 - (1 - chance) ** len(wave.blows)
                continue
            who = battle.mob_of(aim.target) or aim.target
            wounds[who] = wounds.get(who, 0) + chance * (lit if wave.bursts else 1)
            if aim.stray:
                wounds[aim.stray.target] = wounds.get(aim.stray.target, 0) + harm_chance(aim.stray.strike) / 6
    return wounds
