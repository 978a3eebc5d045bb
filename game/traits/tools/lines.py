"""Barricade and Fire line: each covers a line of cells across a mob's way."""

from game.board.board import Cell, Terrain
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Barrier, Fire
from game.model.events import BarrierChanged, MarkerPlaced, ToolUsed
from game.model.orders import Refused, Use
from game.systems.actions.aiming import mark_of
from game.systems.actions.plan import Plan
from game.systems.alerting import update_noticing
from game.systems.barriers import barrier_at
from game.systems.targeting import NOT_IN_SIGHT
from game.traits.tools.common import aimed_at_a_cell, cells_in_range, number_of


def _line_across(battle: Battle, survivor: int, order: Use) -> list[Cell]:
    """Return the free cells of a line through the order's cell, square to the way that the survivor faces it.

    Each half of the line ends at the first wall or change of floor.
    """
    here, ground = battle.cell(survivor), battle.ground
    centre = mark_of(battle, survivor, order, number_of(battle, order.what, "tool_range"))
    if not ground.sees(here, centre):
        raise Refused(NOT_IN_SIGHT)
    dx, dy = (0, 1) if abs(centre[0] - here[0]) >= abs(centre[1] - here[1]) else (1, 0)
    cells = [centre]
    for sign in (1, -1):
        last = centre
        for _ in range(int(number_of(battle, order.what, "tool_size")) // 2):
            if (step := (last[0] + sign * dx, last[1] + sign * dy)) not in ground.adjacent(last):
                break
            cells.append(last := step)
    if centre in battle.occupant or centre in battle.fires:
        raise Refused(tr("That cell is taken."))
    return sorted(cell for cell in cells if cell not in battle.occupant and cell not in battle.fires)


def _doors_to_bar(battle: Battle, survivor: int) -> list[Cell]:
    board, here = battle.board, battle.cell(survivor)
    near = (cell for cell in battle.ground.around(here) if board.floor(cell) == board.floor(here))
    return [cell for cell in near if board.letter(cell) == Terrain.DOOR and cell not in battle.occupant]


def _plan_barricade(battle: Battle, survivor: int, order: Use) -> Plan:
    if order.to and order.to in _doors_to_bar(battle, survivor):
        cells, says = [order.to], tr("to bar the door")
    else:
        line = _line_across(battle, survivor, order)
        cells, says = (
            [cell for cell in line if battle.layout.letter(cell) != Terrain.LADDER],
            tr("to raise a barricade"),
        )
    if not cells:
        raise Refused(tr("Nothing can be built there."))

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, tuple(cells)))
        standing = {battle.get(entity, Barrier).cell for entity in battle.world.having(Barrier)}
        for cell in cells:
            if cell in standing:
                battle.world.put(barrier_at(battle, cell), Barrier(cell, locked=True))
            else:
                battle.world.create(Barrier(cell, locked=True))
            battle.emit(BarrierChanged(survivor, cell, "locks", quiet=True))
        battle.refresh_ground()
        update_noticing(battle)

    return Plan(perform, says=says, marks=tuple(cells))


def _plan_fire_line(battle: Battle, survivor: int, order: Use) -> Plan:
    cells, trait = _line_across(battle, survivor, order), battle.content.traits[order.what]
    weapon, last_round = (
        battle.ruleset.characters.weapon(trait.weapon or ""),
        battle.flow.round + int(trait.set["tool_rounds"]) - 1,
    )

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, tuple(cells)))
        for cell in cells:
            battle.emit(MarkerPlaced(battle.world.create(Fire(cell, weapon, survivor, last_round)), "fire", cell))
        battle.refresh_ground()

    return Plan(perform, says=tr("to set the ground alight"), marks=tuple(cells))


def _free_in_sight(battle: Battle, survivor: int, what: str) -> list[Cell]:
    here = battle.cell(survivor)
    free = (
        cell
        for cell in cells_in_range(battle, survivor, what)
        if cell not in battle.occupant and cell not in battle.fires
    )
    return [cell for cell in free if battle.ground.sees(here, cell)]


def _barricade_area(battle: Battle, survivor: int, what: str) -> list[Cell]:
    return sorted({*_free_in_sight(battle, survivor, what), *_doors_to_bar(battle, survivor)})


ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "raise_barricade": aimed_at_a_cell(_plan_barricade, _barricade_area),
    "light_fire_line": aimed_at_a_cell(_plan_fire_line, _free_in_sight),
}
