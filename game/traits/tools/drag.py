"""Drag: moves an adjacent ally, who is not struck on the way."""

from dataclasses import replace

from game.board.board import Cell
from game.board.paths import Path
from game.board.steps import Gait
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Carried, Mob
from game.model.events import ToolUsed
from game.model.orders import Refused, Use
from game.systems.actions.plan import Plan
from game.systems.adjacency import beside, foes_beside, in_the_way
from game.systems.alerting import update_noticing
from game.systems.carrying import burden_of, step_to
from game.systems.master.face_down_markers import turn_over_seen
from game.systems.noticing import Exposure
from game.systems.rescues import note_rescue
from game.traits.tools.common import aimed_at_a_cell, number_of

_NO_ALLY = tr("Nobody is adjacent to drag.")


def _draggable(battle: Battle, survivor: int) -> list[int]:
    people = battle.humans() + battle.civilians()
    near = beside(battle, battle.cell(survivor))
    return [who for who in near if who in people and not burden_of(battle, who) and not battle.world.find(who, Carried)]


def _drag_paths(battle: Battle, survivor: int, what: str, ally: int) -> dict[Cell, Path]:
    paths = battle.ground.paths(Gait(rough=1, doors=False))
    reach = paths.reach([battle.cell(ally)], number_of(battle, what, "tool_range"), in_the_way(battle, False))
    return {cell: reach.path(cell) for cell in reach.cost if cell not in battle.occupant}


def _plan_drag(battle: Battle, survivor: int, order: Use) -> Plan:
    allies = [who for who in _draggable(battle, survivor) if order.target in (None, battle.handle(who))]
    if not allies:
        raise Refused(_NO_ALLY)
    ways = ((who, _drag_paths(battle, survivor, order.what, who).get(order.to or (-1, -1))) for who in allies)
    ally, path = next(((who, path) for who, path in ways if path), (allies[0], ()))
    if not path:
        inches = f"{number_of(battle, order.what, 'tool_range'):g}"
        raise Refused(tr('Choose a free cell within {inches}" of them.', inches=inches))
    left = sorted({battle.mob_of(foe) or 0 for foe in foes_beside(battle, ally)})

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, (path[0], path[-1]), ally))
        note_rescue(battle, survivor, ally)
        for step, cell in enumerate(path[1:], 1):
            step_to(battle, ally, cell, "pulled")
            update_noticing(battle, None if turn_over_seen(battle, path[step:]) else ally)
        for mob in left:  # a Slow mob lets go of them, as it does of one who breaks away
            if battle.trait_value(mob, "shambles"):
                battle.change(mob, Mob, spurned=(*battle.get(mob, Mob).spurned, ally))

    exposure = Exposure(ally, path, lying=battle.status(ally) != "standing")
    return Plan(
        perform, exposure=exposure, says=tr("to drag {name} there", name=battle.name(ally)), shifts={ally: path}
    )


def _drag_loads(battle: Battle, survivor: int, what: str) -> dict[int, list[Cell]]:
    return {ally: sorted(_drag_paths(battle, survivor, what, ally)) for ally in _draggable(battle, survivor)}


def _drag_area(battle: Battle, survivor: int, what: str) -> list[Cell]:
    return sorted({cell for ally in _draggable(battle, survivor) for cell in _drag_paths(battle, survivor, what, ally)})


ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "drag_ally": replace(aimed_at_a_cell(_plan_drag, _drag_area), nothing=_NO_ALLY, loads=_drag_loads),
}
