"""Where the mission wants a survivor to go, and how badly."""

import math
from typing import NamedTuple

from game.board.board import Cell
from game.board.paths import Field
from game.engine.battle import Battle
from game.model.components import Contact, Turn
from game.systems.contact import gait_of, gap
from game.systems.objectives import beacon_of, goal_of, salvage_left
from game.systems.zones import zones

PACE = 8.6  # inches that a round of moving and running gains in streets
STEADY = 0.2
LEISURELY = 0.07
PATIENCE = 45  # rounds on a board; after them, a stand-off is worse than any risk


class Errand(NamedTuple):
    field: Field  # inches to go, through gates too
    haste: float  # what an inch of it is worth, in wounds
    seeks: bool = False  # waking mobs is the point
    stays: bool = False  # getting there is not the end of it


def errand_of(battle: Battle, survivor: int) -> Errand | None:
    mission, here = battle.mission, battle.cell(survivor)
    if mission is None:
        return None
    paths = battle.ground.paths(gait_of(battle, survivor)._replace(gates=True))

    def toward(cells: frozenset[Cell], haste: float, seeks: bool = False, stays: bool = False) -> Errand | None:
        field = paths.field(cells, battle.obstacles) if cells else None
        if field is None or math.isinf(field[here]):
            return None
        haste *= 1 + max(0, battle.flow.board_round - PATIENCE) / 2
        return Errand(field, haste if seeks else _haste(battle, survivor, field[here], haste), seeks, stays)

    if goal := goal_of(battle):
        return toward(goal, 0.1 if battle.flow.last_round else STEADY)
    if crates := salvage_left(battle):
        squad = [battle.cell(who) for who in battle.survivors()]
        crate = min(crates, key=lambda cell: sum(math.dist(cell, spot) for spot in squad))
        return toward(frozenset([crate, *battle.ground.adjacent(crate)]), STEADY, stays=True)
    if beacon := beacon_of(battle):
        return toward(beacon, LEISURELY if battle.flow.last_round else STEADY, stays=True)
    if mission.goal == "hold":
        errand = toward(frozenset(zones(battle).base), LEISURELY, stays=True)
        return errand._replace(haste=LEISURELY) if errand else None
    quarry = [cell for mob in battle.mobs() for cell in battle.cells(mob)[:1]]
    quarry += [battle.get(marker, Contact).cell for marker in battle.world.having(Contact)]
    leader = [battle.cell(battle.survivors()[0])]
    nearest = sorted(quarry, key=lambda cell: gap(leader, cell))[:1]
    return toward(frozenset(nearest), LEISURELY, seeks=True, stays=True)


def _haste(battle: Battle, survivor: int, inches: float, least: float) -> float:
    """It grows as the rounds to spare run out."""
    flow = battle.flow
    if flow.last_round is None:
        return least
    spare = flow.last_round - flow.round + battle.get(survivor, Turn).actions / 2 - inches / PACE
    return 0.9 if spare < 0.7 else 0.3 if spare < 1.7 else 0.15 if spare < 3 else least
