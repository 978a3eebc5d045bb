"""What anyone can Use: doors, gates, pick-ups and the fallen, and what a mission adds."""

from collections.abc import Callable

from game.board.board import Cell, Terrain
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Barrier, Health, Pickup, Sheet
from game.model.events import MarkerPlaced, Remark
from game.model.orders import Refused, Use
from game.model.roster import Item
from game.systems.actions.plan import Plan, need_actions
from game.systems.actions.stances import AssistedTest
from game.systems.actions.story_orders import STORY_USES
from game.systems.adjacency import beside
from game.systems.alarm import points_for, raise_alarm
from game.systems.alerting import make_noise, update_noticing
from game.systems.barriers import barrier_at, is_open_ground, work_barrier
from game.systems.damage import heal
from game.systems.gear import MED_KIT, charges, equip, is_spent, wear
from game.systems.noticing import Exposure
from game.systems.rescues import note_rescue


def _barriers_beside(battle: Battle, survivor: int, terrain: Terrain) -> list[Cell]:
    board, here = battle.board, battle.cell(survivor)
    near = battle.ground.around(here) if battle.ground.is_by_a_barrier(here) else ()
    return [cell for cell in near if board.letter(cell) == terrain and board.floor(cell) == board.floor(here)]


def _open_doors(battle: Battle, survivor: int) -> list[Cell]:
    doors = [cell for cell in _barriers_beside(battle, survivor, Terrain.DOOR) if cell in battle.ground.opened]
    whole = [cell for cell in doors if not battle.get(barrier_at(battle, cell), Barrier).broken]
    return [cell for cell in whole if cell not in battle.occupant]


def _shut_gates(battle: Battle, survivor: int) -> list[Cell]:
    return list(filter(battle.ground.is_shut, _barriers_beside(battle, survivor, Terrain.GATE)))


def _bleeding(battle: Battle, survivor: int) -> list[Cell]:
    near = [who for who in beside(battle, battle.cell(survivor)) if who in battle.allies()]
    return [battle.cell(who) for who in near if battle.get(who, Health).dies is not None]


def revives_left(battle: Battle, survivor: int) -> int:
    return sum(charges(battle, survivor, kit) or 1 for kit in _kits(battle, survivor))


def use_kit(battle: Battle, survivor: int) -> None:
    wear(battle, survivor, _kits(battle, survivor)[0])


def _kits(battle: Battle, survivor: int) -> list[str]:
    """Return the medical kits that have a use left. Items come last, because they can be kept for another mission."""
    traits = battle.content.traits
    kits = [
        kit for kit in battle.traits(survivor) if "heals" in traits[kit].set and not is_spent(battle, survivor, kit)
    ]
    return sorted(kits, key=lambda kit: (traits[kit].item, traits[kit].wears == "use"))


def _hurt(battle: Battle, survivor: int) -> list[Cell]:
    if not (battle.trait_value(survivor, "heals") and _kits(battle, survivor)):
        return []
    people = battle.humans() + battle.civilians()
    near = [who for who in (*beside(battle, battle.cell(survivor)), survivor) if who in people]
    hurt = [who for who in near if battle.get(who, Health).wounds < battle.get(who, Sheet).wounds]
    hurt.sort(key=lambda who: battle.get(who, Health).wounds)
    return [battle.cell(who) for who in hurt]


def _pickups(battle: Battle, survivor: int) -> list[Cell]:
    here = battle.cell(survivor)
    within = [here, *battle.ground.adjacent(here)]
    return [cell for entity in battle.world.having(Pickup) if (cell := battle.get(entity, Pickup).cell) in within]


def _take(battle: Battle, survivor: int, cell: Cell) -> Plan:
    marker = next(entity for entity in battle.world.having(Pickup) if battle.get(entity, Pickup).cell == cell)
    kind = battle.get(marker, Pickup).kind
    actions = battle.numbers.combat.actions if kind == "salvage" else 1
    need_actions(battle, survivor, actions)

    def perform() -> None:
        battle.world.drop(marker, Pickup)
        battle.emit(MarkerPlaced(marker, kind, None))
        text = tr("{who} takes the salvage.") if kind == "salvage" else tr("{who} takes the med-kit.")
        battle.emit(Remark(text, survivor))
        if kind == "medkit":
            equip(battle, survivor, Item(MED_KIT, 1, 1))
        else:
            battle.trigger(survivor, "salvaged")

    return Plan(perform, actions, says=tr("to take it"))


def _shut(battle: Battle, survivor: int, cell: Cell) -> Plan:
    def perform() -> None:
        work_barrier(battle, survivor, cell, "shuts")
        update_noticing(battle)

    return Plan(perform, says=tr("to shut it"))


def _force(battle: Battle, survivor: int, cell: Cell) -> Plan:
    test = AssistedTest(battle, survivor, "force")

    def perform() -> None:
        quiet = test.roll()
        verdict = tr("opens quietly") if quiet else tr("opens with a crash")
        title = tr("Force the barricade") if is_open_ground(battle, cell) else tr("Force the gate")
        battle.show_roll(survivor, title, verdict, quiet)
        work_barrier(battle, survivor, cell, "forces")
        if not quiet:
            make_noise(battle, cell, battle.numbers.senses.noise)
            raise_alarm(battle, "gate")

    crash = points_for(battle, "gate")
    return Plan(perform, chance=test.chance, noise=cell, says=tr("to force it quietly"), alarm_if_failed=crash)


def _stabilise(battle: Battle, survivor: int, cell: Cell) -> Plan:
    patient = battle.occupant[cell]
    name, stable = battle.name(patient), Health(battle.get(patient, Health).wounds, "fallen")
    verdicts = tr("{patient} is stable", patient=name), tr("{patient} still bleeds", patient=name)
    attempt = AssistedTest(battle, survivor, "stabilise")

    def succeed() -> None:
        note_rescue(battle, survivor, patient)
        battle.set_health(patient, stable)

    return attempt.plan(tr("Stabilise"), *verdicts, succeed)._replace(says=tr("to stabilise"))


def plan_rousing(battle: Battle, helper: int, patient: int, title: str, rouse: Callable[[], None]) -> Plan:
    """Plan first aid under a ruleset in which success stands the patient up."""
    name = battle.name(patient)
    verdicts = tr("{name} comes round", name=name), tr("{name} does not stir", name=name)
    plan = AssistedTest(battle, helper, "stabilise").plan(title, *verdicts, rouse)
    return plan._replace(exposure=Exposure(patient, (battle.cell(patient),)), says=tr("to bring them round"))


def _revive(battle: Battle, survivor: int, cell: Cell) -> Plan:
    patient = battle.occupant[cell]

    def perform() -> None:
        text = tr("{who} uses the medical kit on {patient}.", patient=battle.name(patient))
        battle.emit(Remark(tr("{who} uses the medical kit.") if patient == survivor else text, survivor))
        note_rescue(battle, survivor, patient)
        heal(battle, patient)
        use_kit(battle, survivor)

    says = tr("to heal a wound") if battle.status(patient) == "standing" else tr("to revive")
    return Plan(perform, exposure=Exposure(patient, (cell,)), says=says)


def offering(find: Callable[[Battle, int], list[Cell]]) -> Callable[[Battle, int, str], list[Use]]:
    return lambda battle, survivor, what: [Use(what, cell) for cell in find(battle, survivor)]


def at_hand(
    find: Callable[[Battle, int], list[Cell]], plan: Callable[[Battle, int, Cell], Plan], nothing: str
) -> Ability[Battle, Plan]:
    """Make an ability that applies to one of a few nearby cells: the first, unless the order names another."""

    def choose(battle: Battle, survivor: int, order: Use) -> Plan:
        cells = [cell for cell in find(battle, survivor) if order.to in (None, cell)]
        if order.target is not None:
            cells = [c for c in cells if c in battle.occupant and battle.handle(battle.occupant[c]) == order.target]
        if not cells:
            raise Refused(nothing)
        return plan(battle, survivor, cells[0])

    return Ability(choose, offering(find), nothing)


INTERACTIONS = {
    "revive": at_hand(
        _hurt, _revive, tr("That takes a medical kit with a use left, and a hurt survivor within reach.")
    ),
    "stabilise": at_hand(_bleeding, _stabilise, tr("Nobody adjacent is bleeding.")),
    "take": at_hand(_pickups, _take, tr("There is nothing to take within reach.")),
    "force": at_hand(_shut_gates, _force, tr("No shut gate is adjacent.")),
    "shut": at_hand(_open_doors, _shut, tr("No open, unbroken door with a clear doorway is adjacent.")),
    **STORY_USES,
}
