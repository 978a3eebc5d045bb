"""Finds the mobs that the active survivor could take down in this turn."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from game.board.board import CONTACT, Cell
from game.engine.battle import Battle
from game.model.components import Turn
from game.model.orders import Charge, Refused
from game.systems.actions import cost_under_ruleset
from game.systems.actions.fighting import charge_of, is_open_to_takedown, may_charge, plan_charge
from game.systems.adjacency import foes_beside, gap, in_the_way, survivor_paths
from game.systems.horde.lurking import lurk_zone

When = Literal["now", "after a move"]


def takedowns_in_reach(battle: Battle, survivor: int, stops: Collection[Cell]) -> dict[int, When]:
    """Return each mob that can be taken down, and when. `stops` are the cells within one move."""
    turn, here = battle.get(survivor, Turn), battle.cell(survivor)
    furthest = battle.ruleset.allowance(battle, survivor, turn) + charge_of(battle, survivor) + CONTACT
    near = [mob for mob in battle.mobs() if battle.members(mob) and gap(battle.cells(mob), here) <= furthest]
    if not (mobs := [mob for mob in near if is_open_to_takedown(battle, survivor, mob)]):
        return {}
    if _cost_of_charging(battle, survivor) is None:
        return {}
    found: dict[int, When] = dict.fromkeys(takedowns_after_moving(battle, survivor, stops, mobs), "after a move")
    for mob in mobs:
        with suppress(Refused):
            if plan_charge(battle, survivor, Charge(battle.handle(mob))).takedown:
                found[mob] = "now"
    return found


def _cost_of_charging(battle: Battle, survivor: int) -> int | None:
    """Return the actions that a charge takes, or None if the survivor may not make one."""
    try:
        may_charge(battle, survivor)
        return cost_under_ruleset(battle, survivor, Charge("")) or 1
    except Refused:
        return None


def takedowns_after_moving(battle: Battle, survivor: int, stops: Iterable[Cell], mobs: Iterable[int]) -> list[int]:
    """Return those of the open `mobs` that the survivor could charge after a move to one of the `stops`.

    A mob with a boss is left out, because the charge might reach only the boss.
    """
    turn, cost = battle.get(survivor, Turn), _cost_of_charging(battle, survivor)
    if cost is None or turn.actions <= cost:
        return []
    # A mob that lunges is in contact before the charge can begin.
    barred = set(battle.occupant).union(*(lurk_zone(battle, mob, alerted=True) for mob in battle.mobs()))
    starts = [cell for cell in stops if cell not in barred and not foes_beside(battle, survivor, cell)]
    if not starts:
        return []
    inches = charge_of(battle, survivor)
    if battle.trait_value(survivor, "charge_moves"):
        inches = battle.ruleset.allowance(battle, survivor, replace(turn, moves=turn.moves + 1))
    reach = survivor_paths(battle, survivor).reach(starts, inches, in_the_way(battle, False))

    def is_reached(cell: Cell) -> bool:
        return any(near in reach.cost and near not in battle.occupant for near in battle.ground.adjacent(cell))

    return [mob for mob in mobs if not battle.bosses(mob) and any(map(is_reached, battle.cells(mob)))]
