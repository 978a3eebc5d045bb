"""Charge and Fight."""

from collections.abc import Callable

from game.board.board import Cell
from game.board.paths import Path
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Mob, Turn
from game.model.events import TookDown
from game.model.orders import Charge, Fight, Refused
from game.systems.actions.moving import may_move, walk
from game.systems.actions.plan import Attack, Plan, mob_named, need_actions, need_freedom
from game.systems.adjacency import foes_beside, is_hindered
from game.systems.alerting import update_noticing
from game.systems.horde.forecast import is_stunned
from game.systems.melee import Fighter, clash, fight, foes_in_reach, howl_radius, survivor_melee
from game.systems.melee_start import melee_outcomes, roll_openings
from game.systems.movement_range import length_of, movement_notes, reach_of
from game.systems.noticing import Exposure

# turns a melee into a special attack; the survivor is the first fighter
Twist = Callable[[list[Fighter]], list[Fighter]]


def _may_strike(battle: Battle, survivor: int) -> None:
    if battle.get(survivor, Turn).fights >= battle.trait_value(survivor, "fights", 1):
        raise Refused(tr("One Charge or Fight a turn."))
    need_freedom(battle, survivor, "fight")


def may_fight(battle: Battle, survivor: int) -> None:
    need_actions(battle, survivor)
    _may_strike(battle, survivor)
    if not foes_in_reach(battle, survivor):
        raise Refused(tr("No foe is adjacent."))


def may_charge(battle: Battle, survivor: int) -> None:
    may_move(battle, survivor)
    _may_strike(battle, survivor)
    need_freedom(battle, survivor, "charge")
    if foes_beside(battle, survivor):
        raise Refused(tr("Already in contact: Fight instead."))


def charge_of(battle: Battle, survivor: int) -> float:
    if battle.trait_value(survivor, "charge_moves"):
        return battle.ruleset.allowance(battle, survivor, battle.get(survivor, Turn))
    run = battle.get(survivor, Turn).run if battle.trait_value(survivor, "charge_runs") else 0
    return _charge_without_run(battle, survivor) + run


def _charge_without_run(battle: Battle, survivor: int) -> float:
    pace = battle.get(survivor, Turn).pace if battle.trait_value(survivor, "charge_plods") else None
    return battle.trait_value(survivor, "charge", pace or battle.numbers.movement.charge)


def plan_fight(battle: Battle, survivor: int, order: Fight, twist: Twist = list) -> Plan:
    may_fight(battle, survivor)
    mob = mob_named(battle, order.target)
    if mob not in map(battle.mob_of, foes_in_reach(battle, survivor)):
        raise Refused(tr("That mob is not adjacent."))
    return _plan_melee(battle, survivor, mob, (battle.cell(survivor),), twist)


def plan_charge(battle: Battle, survivor: int, order: Charge, twist: Twist = list) -> Plan:
    may_charge(battle, survivor)
    mob = mob_named(battle, order.target)
    return _plan_melee(battle, survivor, mob, _way_in(battle, survivor, mob, order.to), twist)


def _way_in(battle: Battle, survivor: int, mob: int, to: Cell | None) -> Path:
    """`to` is the cell to end in, or that of the figure to end beside."""
    inches = charge_of(battle, survivor)
    reach = reach_of(battle, survivor, inches, may_leap=False)
    figures = set(battle.cells(mob))
    if to in figures:
        figures, to = {to}, None
    near = {cell for figure in figures for cell in battle.ground.around(figure)}
    ends = [
        cell
        for cell in near.intersection(reach.cost)
        if cell not in battle.occupant
        and to in (None, cell)
        and figures.intersection(battle.ground.after(reach.path(cell)).adjacent(cell))
    ]
    if not ends:
        raise Refused(tr('There is no way into contact within {inches}".', inches=f"{inches:g}"))
    return reach.path(
        min(ends, key=lambda cell: (is_hindered(battle, survivor, reach.path(cell)), reach.cost[cell], cell))
    )


def is_open_to_takedown(battle: Battle, survivor: int, mob: int) -> bool:
    """A dozing guard is left out, because its own rules say what an attack on it takes."""
    hunters = battle.get(survivor, Turn).hunters
    off_guard = (hunters is not None and mob not in hunters) or is_stunned(battle, mob)
    return off_guard and not battle.trait_value(mob, "dozes")


def _takedown_victim(battle: Battle, survivor: int, mob: int, path: Path) -> int | None:
    if not is_open_to_takedown(battle, survivor, mob):
        return None
    foes = foes_beside(battle, survivor, path[-1], battle.ground.after(path))
    return next((foe for foe in foes if battle.mob_of(foe) == mob and not battle.trait_value(foe, "boss")), None)


def _plan_melee(battle: Battle, survivor: int, mob: int, path: Path, twist: Twist) -> Plan:
    charges, inches = len(path) > 1, charge_of(battle, survivor)
    charged, hindered = mob if charges else None, charges and is_hindered(battle, survivor, path)
    fighters = twist(survivor_melee(battle, survivor, mob, path[-1], charges, hindered, battle.ground.after(path)))
    notes = fighters[0].notes + (battle.notes(survivor, "floors") if charges else ())
    if charges and length_of(battle, survivor, path) > _charge_without_run(battle, survivor):
        notes += battle.notes(survivor, "charge_runs")
    fighters[0] = fighters[0]._replace(notes=notes)
    victim = _takedown_victim(battle, survivor, mob, path) if charges else None
    if victim:
        fighters = [fighters[0]._replace(takes_down=victim)]

    def perform() -> None:
        battle.change(survivor, Turn, fights=battle.get(survivor, Turn).fights + 1)
        opened = roll_openings(battle, fighters, charged)  # rolled before moving, to match the preview
        if charges:
            walk(battle, survivor, path, "charge", inches)
            battle.change(mob, Mob, charged_by=tuple(sorted({*battle.get(mob, Mob).charged_by, survivor})))
            clash(battle, mob)
        battle.trigger(survivor, "attacked")
        update_noticing(battle, survivor)
        if victim:
            battle.emit(TookDown(survivor, victim))
        fight(battle, opened)

    attack = Attack(
        mob,
        lambda: melee_outcomes(battle, fighters, charged),
        usual=lambda: melee_outcomes(battle, fighters, charged, usual=True)[0][1],
    )
    plan = Plan(perform, exposure=Exposure(survivor, path, attacks=True), attack=attack, takedown=victim)
    if not charges:
        return plan
    plan = plan._replace(notes=movement_notes(battle, survivor, path, inches))
    caller = next((boss for boss in battle.bosses(mob) if battle.trait_value(boss, "calls")), None)
    if caller is None:
        return plan
    return plan._replace(noise=battle.cell(caller), carries=howl_radius(battle, caller, fighters[0].foes))
