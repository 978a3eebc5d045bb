"""The computer as Zombie Master: the mobs at the start, and the guideline's reinforcements."""

from collections.abc import Sequence
from typing import Literal

from game.board.board import Cell
from game.content.schema import Mission
from game.dice.dice import pool
from game.engine.battle import Battle, System
from game.model.events import Remark
from game.model.flow import AnyStep, Upkeep
from game.systems.contact import gap
from game.systems.raising import raise_mob, room_around
from game.systems.zones import zones_of

EMERGING = "emerging"
_TRIES = 24
_ELBOW_ROOM = 9.0  # inches between starting mobs, so that they do not herd at once


class Spawning(System):
    def process(self, battle: Battle, step: AnyStep) -> None:
        mission = battle.mission
        if not isinstance(step, Upkeep) or mission is None:
            return
        if battle.flow.round == 1 and not battle.mobs():
            _muster(battle, mission)
        if battle.flow.round == battle.flow.next_mob:
            _reinforce(battle)
        if battle.flow.round >= (battle.flow.next_mob or 0):
            gaps = battle.numbers.difficulties[battle.terms.difficulty].gap
            battle.advance(next_mob=battle.flow.round + gaps[battle.dice.roll("gap") - 1])
        battle.dice.gather()


def _muster(battle: Battle, mission: Mission) -> None:
    muster, zones = mission.muster, zones_of(battle.board, battle.numbers.master.margin)
    lairs = _beyond(battle, zones.lairs, muster.distance) or _beyond(battle, zones.reachable, muster.distance)
    for number in range(muster.by_d6[battle.dice.roll("muster") - 1]):
        others = [battle.cells(mob)[0] for mob in battle.mobs()]
        apart = [cell for cell in lairs if not others or gap(others, cell) >= _ELBOW_ROOM]
        kind = muster.kinds[number] if number < len(muster.kinds) else _roll_kind(battle)
        _bring_on(battle, kind, apart or lairs, muster.distance, "start")


def _reinforce(battle: Battle) -> None:
    master = battle.numbers.master
    zones, squad = zones_of(battle.board, master.margin), [battle.cell(who) for who in battle.survivors()]
    down = len(battle.survivors("fallen") + battle.survivors("dead"))
    if 2 * down >= len(battle.squad()):
        battle.emit(Remark("With half the squad down, the Zombie Master holds a mob back."))
        return
    kind = _roll_kind(battle)
    if battle.dice.passes("entry", master.from_building):
        for building in sorted(zones.buildings, key=lambda cells: min(gap(squad, cell) for cell in cells)):
            rooms = _beyond(battle, building, master.building_distance)
            if mob := _bring_on(battle, kind, rooms, master.building_distance, "building"):
                battle.gain(mob, EMERGING)
                return
    _bring_on(battle, kind, _beyond(battle, zones.edges, master.edge_distance), master.edge_distance, "edge")


def _roll_kind(battle: Battle) -> str:
    total = sum(pool(battle.dice, "kind", 2))
    return next(kind for kind, (low, high) in battle.numbers.master.kinds.items() if low <= total <= high)


def _beyond(battle: Battle, cells: Sequence[Cell], inches: float) -> list[Cell]:
    squad = [battle.cell(survivor) for survivor in battle.survivors()]
    return [cell for cell in cells if gap(squad, cell) >= inches]


def _bring_on(
    battle: Battle, kind: str, spots: Sequence[Cell], inches: float, how: Literal["start", "edge", "building"]
) -> int | None:
    """Raises a mob around one of the spots, with every figure at least `inches` from the squad."""
    if not spots:
        return None
    undead = battle.content.undead[kind]
    size = undead.size[battle.dice.roll("size") - 1]
    for _ in range(_TRIES):
        spot = spots[battle.dice.roll("spot", len(spots)) - 1]
        cells = room_around(battle, spot, size, lambda cell: bool(_beyond(battle, [cell], inches)))
        if len(cells) == size:
            battle.advance(mobs_raised=battle.flow.mobs_raised + 1)
            character = battle.ruleset.undead(kind, {}, len(battle.squad()))
            name = f"{undead.plural} {battle.flow.mobs_raised}"
            return raise_mob(battle, name, kind, [(character, cell) for cell in cells], how)
    return None
