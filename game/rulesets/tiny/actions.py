"""Loading a gun, sharing out a crate, and the care of a Healer or a med-kit."""

from game.board.board import Cell, distance
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.ruleset import Facts
from game.language import tr
from game.model.components import Health, Sheet
from game.model.events import Remark
from game.model.orders import Refused, Use
from game.rulesets.tiny.characters import WOUNDED
from game.rulesets.tiny.going_down import DYING, STABILISE, steady
from game.systems.actions.interactions import INTERACTIONS, at_hand, revives_left, use_kit
from game.systems.actions.plan import Plan
from game.systems.actions.stances import AssistedTest
from game.systems.adjacency import beside, foes_beside
from game.systems.damage import heal
from game.systems.noticing import Exposure

UNLOADED, REFITTED = "unloaded", "refitted"
_LOADED_WORTH = 0.45


def empty_chamber(battle: Battle, survivor: int, facts: Facts) -> bool:
    battle.gain(survivor, UNLOADED)
    return False


def share_out(battle: Battle, finder: int, facts: Facts) -> bool:
    """Heal the survivors nearby and refit their guns, because a crate holds food, bandages and gun parts."""
    here, inches = battle.cell(finder), battle.trait_value(finder, "shares_within")
    battle.emit(Remark(tr("{who} shares out the crate."), finder))
    for who in [who for who in battle.humans("standing") if distance(here, battle.cell(who)) <= inches]:
        sheet = battle.get(who, Sheet)
        if sheet.main:
            battle.gain(who, REFITTED)
        if (lost := sheet.wounds - battle.get(who, Health).wounds) and WOUNDED not in battle.traits(who):
            heal(battle, who, lost)
    return False


def _plan_load(battle: Battle, survivor: int, order: Use) -> Plan:
    if UNLOADED not in battle.traits(survivor):
        raise Refused(tr("The gun is loaded.") if battle.get(survivor, Sheet).main else tr("This survivor has no gun."))
    quick = bool(battle.trait_value(survivor, "free_load")) and battle.tally(survivor, "loaded") != battle.flow.round

    def perform() -> None:
        battle.set_tally(survivor, "loaded", battle.flow.round)
        battle.trigger(survivor, "loaded")
        cause = battle.causes(survivor, "free_load")[0].cause if quick else None
        battle.emit(Remark(tr("{who} loads ({cause}).", cause=cause) if cause else tr("{who} loads."), survivor))

    worth = 9.0 if quick else 0.05 if foes_beside(battle, survivor) else _LOADED_WORTH
    return Plan(perform, int(not quick), says=tr("to load"), worth=worth)


def _hurt(battle: Battle, healer: int) -> list[Cell]:
    """Return the cells of those who can be healed.

    The wounded cannot go above 1 hit point in battle, and the dying need a save first.
    """

    def lost(who: int) -> int:
        most = 1 if WOUNDED in battle.traits(who) else battle.get(who, Sheet).wounds
        return 0 if DYING in battle.traits(who) else most - battle.get(who, Health).wounds

    near = [who for who in (*beside(battle, battle.cell(healer)), healer) if who in battle.allies() and lost(who) > 0]
    return [battle.cell(who) for who in sorted(near, key=lambda who: battle.get(who, Health).wounds)]


def _plan_tend(battle: Battle, healer: int, cell: Cell) -> Plan:
    attempt, patient = AssistedTest(battle, healer, "tend"), battle.occupant[cell]
    left = battle.get(patient, Health).wounds
    points = 1 if WOUNDED in battle.traits(patient) else int(battle.trait_value(healer, "tends"))
    points = min(points, battle.get(patient, Sheet).wounds - left)
    healed = tr("{name} +{points} HP", name=battle.name(patient), points=points)
    plan = attempt.plan(tr("Healer"), healed, tr("no better"), lambda: heal(battle, patient, points))
    worth = float(attempt.chance) * points * (2.5 if left == 0 else 0.5 if left < 3 else 0.1 * (points > 1))
    says = tr("to heal {points} HP", points=points)
    return plan._replace(exposure=Exposure(patient, (cell,)), says=says, worth=worth)


def _kit_patients(battle: Battle, helper: int) -> list[Cell]:
    if not revives_left(battle, helper):
        return []
    near = [who for who in beside(battle, battle.cell(helper)) if who in battle.allies("fallen")]
    return [battle.cell(who) for who in near if DYING in battle.traits(who)] + _hurt(battle, helper)


def _plan_kit(battle: Battle, helper: int, cell: Cell) -> Plan:
    """Plan the use of a medical kit. On the dying, it has the effect of an ally's passed save."""
    patient = battle.occupant[cell]
    if DYING not in battle.traits(patient):
        return INTERACTIONS["revive"].plan(battle, helper, Use("revive", cell))

    def perform() -> None:
        battle.emit(Remark(tr("{who} uses the medical kit on {patient}.", patient=battle.name(patient)), helper))
        steady(battle, patient)
        use_kit(battle, helper)

    return Plan(perform, says=tr("to stabilise"))


ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "load": Ability(_plan_load, free=True),
    "tend": at_hand(_hurt, _plan_tend, tr("Nobody within reach has hit points to get back.")),
    "stabilise": STABILISE,
    "revive": at_hand(
        _kit_patients, _plan_kit, tr("That takes a medical kit with a use left, and a hurt survivor within reach.")
    ),
}
