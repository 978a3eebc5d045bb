"""Shove: pushes a mob's adjacent figures back."""

from game.board.board import Cell, distance
from game.board.paths import Path
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.language import tr
from game.model.events import Moved, ToolUsed
from game.model.orders import Refused, Use
from game.systems.actions.plan import Plan, mob_named
from game.systems.adjacency import foes_beside, in_the_way
from game.systems.alerting import update_noticing
from game.systems.damage import credit, wound
from game.systems.fire_lines import burn_those_who_crossed
from game.systems.noticing import Exposure
from game.traits.tools.common import hinder, number_of

_NO_FOE = tr("No foe is adjacent.")


def _shove_offers(battle: Battle, survivor: int, what: str) -> list[Use]:
    mobs = sorted({battle.mob_of(foe) or 0 for foe in foes_beside(battle, survivor)})
    return [Use(what, target=battle.handle(mob)) for mob in mobs]


def _pushed(battle: Battle, origin: Cell, start: Cell, inches: float, taken: set[Cell]) -> Path:
    """Return a shoved figure's path. It passes through its own mob, and stops at a wall or after a fall."""
    floor, path, living = battle.board.floor, [start], in_the_way(battle, True)
    while distance(start, path[-1]) < inches and floor(path[-1]) == floor(start):
        here = path[-1]
        drops = (cell for cell in battle.ground.around(here) if floor(cell) < floor(here) and distance(cell, here) == 1)
        steps = [*battle.ground.adjacent(here), *filter(battle.ground.can_stand, drops)]
        steps = [cell for cell in steps if cell not in living and distance(origin, cell) > distance(origin, here)]
        if not steps:
            break
        # The best step is the one that keeps closest to the line of the push.
        step = min(steps, key=lambda cell: (round(_off_line(origin, start, cell), 6), cell))
        if distance(start, step) - inches > inches - distance(start, here):
            break  # A diagonal push ends on whichever cell is nearer to the full distance.
        path.append(step)
    while len(path) > 1 and path[-1] in taken:
        path.pop()
    return tuple(path)


def _off_line(origin: Cell, through: Cell, cell: Cell) -> float:
    (dx, dy), (x, y) = (through[0] - origin[0], through[1] - origin[1]), (cell[0] - origin[0], cell[1] - origin[1])
    return abs(dx * y - dy * x) / distance(origin, cell)


def _plan_shove(battle: Battle, survivor: int, order: Use) -> Plan:
    foes, here = foes_beside(battle, survivor), battle.cell(survivor)
    if not foes:
        raise Refused(_NO_FOE)
    mob = mob_named(battle, order.target) if order.target else battle.mob_of(foes[0]) or 0
    if not (figures := [foe for foe in foes if battle.mob_of(foe) == mob]):
        raise Refused(tr("That mob is not adjacent."))
    taken, paths = set(battle.occupant), {}
    for figure in figures:
        path = _pushed(battle, here, battle.cell(figure), number_of(battle, order.what, "tool_range"), taken)
        if len(path) > 1:
            paths[figure] = path
            taken.add(path[-1])
    if not paths:
        raise Refused(tr("There is no room behind them."))
    floor = battle.board.floor
    falling = [figure for figure, path in paths.items() if floor(path[-1]) < floor(path[0])]

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, tuple(path[0] for path in paths.values()), mob))
        battle.trigger(survivor, "attacked")
        for figure, path in paths.items():
            battle.place(figure, path[-1])
        battle.emit(Moved(mob, paths, "shoved"))
        hinder(battle, mob, order.what)
        for figure in falling:
            wound(battle, figure, 1, final=True)
            credit(battle, survivor, figure, 1)
        burn_those_who_crossed(battle, paths)
        update_noticing(battle)

    burns = any(cell in battle.fires for path in paths.values() for cell in path[1:])
    back = tr("to shove them into the fire") if burns else tr("to shove them back")
    says = tr("to shove them over the edge") if falling else back
    return Plan(perform, exposure=Exposure(survivor, (here,), attacks=True), says=says, shifts=paths)


ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "shove_back": Ability(_plan_shove, _shove_offers, _NO_FOE),
}
