"""What interrupts a mob as it moves: noticing someone, traps, and survivors on overwatch."""

import math

from msgspec.structs import replace

from game.board.board import Cell, distance
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.language import tr
from game.model.components import Mob, Trap, Turn
from game.model.events import MarkerPlaced, Remark
from game.systems.alerting import update_noticing
from game.systems.damage import resolve_exchange
from game.systems.noticing import noticeability_of, notices, watcher_of
from game.systems.targeting import visibility
from game.systems.volleys import Volley, fire, lay_volley, provoke, ready_weapon, snap_volley


class Interruptions:
    def __init__(self, battle: Battle, mob: int) -> None:
        self._battle, self._mob = battle, mob
        self._calm = battle.get(mob, Mob).state != "hunting"
        self._watcher = watcher_of(battle, mob)
        present = battle.present_allies() if self._calm else []
        quarries = ((noticeability_of(battle, survivor), battle.cell(survivor)) for survivor in present)
        self._quarries = [(quarry, spot, quarry.furthest) for quarry, spot in quarries]
        # Chosen now, because the volley comes before a charge lands.
        watching = [survivor for survivor in battle.standing_allies() if battle.trait_value(survivor, "watching")]
        self._guns = {survivor: weapon for survivor in watching if (weapon := ready_weapon(battle, survivor))}

    def stops_at(self, figure: int, cell: Cell) -> bool:
        battle = self._battle
        for trap in battle.world.having(Trap):
            if _sets_off(battle, battle.get(trap, Trap), [cell]):
                return True
        for survivor, weapon in self._guns.items():
            origin = battle.cell(survivor)
            inches = min(weapon.range, visibility(battle, battle.get(survivor, Turn).sight, figure))
            if distance(origin, cell) <= inches and battle.ground.sees(origin, cell):
                return True
        watcher = replace(self._watcher, cells=(cell,))
        for quarry, spot, inches in self._quarries:
            if math.dist(cell, spot) <= inches and notices(battle.ground, watcher, quarry, spot):
                return True
        return False

    def resolve(self) -> bool:
        """Resolve whatever the mob has walked into, and return whether it may keep moving."""
        battle, mob = self._battle, self._mob
        update_noticing(battle, mob=mob)
        woke = self._calm and battle.get(mob, Mob).state == "hunting"
        for trap in battle.world.having(Trap):
            if _sets_off(battle, battle.get(trap, Trap), battle.cells(mob)):
                _detonate(battle, trap)
        for survivor, weapon in list(self._guns.items()):
            if battle.status(survivor) != "standing":
                del self._guns[survivor]
            elif volley := snap_volley(battle, survivor, weapon, mob):
                del self._guns[survivor]
                battle.emit(Remark(tr("{who} fires from overwatch."), survivor))
                fire(battle, volley)
                woke = self._calm
        return bool(battle.members(mob)) and not woke


def _sets_off(battle: Battle, trap: Trap, cells: list[Cell]) -> bool:
    """Return whether a figure in any of the cells sets off the trap.

    A trap under a shut door waits until the door is open, because its blast would otherwise reach both sides.
    """
    ground, floor = battle.ground, battle.board.floor
    near = [
        cell for cell in cells if distance(cell, trap.cell) <= trap.weapon.range and floor(cell) == floor(trap.cell)
    ]
    return any(ground.sees(trap.cell, cell) for cell in near) and not ground.sight.blocks(trap.cell, trap.cell)


def _detonate(battle: Battle, marker: int) -> None:
    trap = battle.get(marker, Trap)
    battle.world.drop(marker, Trap)
    battle.emit(MarkerPlaced(marker, "trap", None))
    battle.emit(Remark(tr("{who}'s {trap} goes off.", trap=in_sentence(trap.weapon.name)), trap.by))
    played = resolve_exchange(battle, lay_volley(battle, Volley(trap.by, trap.cell, trap.weapon, (), at=trap.cell)))
    provoke(battle, played[0], trap.cell)
