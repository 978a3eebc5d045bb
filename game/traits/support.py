"""Abilities that help comrades: carrying them, dosing them, directing their shots and leading them past the undead."""

from game.board.board import Cell, distance
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.ruleset import Facts
from game.language import tr
from game.model.components import Mob, Turn
from game.model.events import Remark
from game.model.orders import Refused, Use
from game.systems.actions.interactions import at_hand, offering
from game.systems.actions.plan import Plan, need_actions
from game.systems.adjacency import beside
from game.systems.alerting import update_noticing
from game.systems.carrying import burden_of, put_down, shoulder
from game.systems.damage import keeps_nerve
from game.systems.noticing import Exposure
from game.systems.rescues import note_rescue

_NOBODY_DOWN = tr("No fallen comrade is adjacent.")


def _load_or_room(battle: Battle, survivor: int) -> list[Cell]:
    here = battle.cell(survivor)
    if burden_of(battle, survivor):
        return [cell for cell in battle.ground.adjacent(here) if cell not in battle.occupant]
    return [battle.cell(who) for who in beside(battle, here) if who in battle.humans("fallen")]


def _plan_carry(battle: Battle, survivor: int, order: Use) -> Plan:
    trait, burden = battle.content.traits[order.what], burden_of(battle, survivor)

    def lay_down(cell: Cell) -> None:
        assert burden is not None
        battle.emit(Remark(tr("{who} puts {comrade} down.", comrade=battle.name(burden)), survivor))
        put_down(battle, burden, cell)
        update_noticing(battle, burden)

    def lift(fallen: int) -> None:
        text = tr("{who} shoulders {comrade} ({skill}).", comrade=battle.name(fallen), skill=trait.name)
        battle.emit(Remark(text, survivor))
        note_rescue(battle, survivor, fallen)
        shoulder(battle, survivor, fallen)
        battle.gain(survivor, trait.gives[0])
        update_noticing(battle, fallen)

    def plan(battle: Battle, survivor: int, cell: Cell) -> Plan:
        if burden:
            return Plan(lambda: lay_down(cell), 0, Exposure(burden, (cell,), lying=True), says=tr("to put them down"))
        need_actions(battle, survivor)
        fallen = battle.occupant[cell]
        shouldered = Exposure(fallen, (battle.cell(survivor),), lying=True)
        return Plan(lambda: lift(fallen), exposure=shouldered, says=tr("to carry them"))

    chore = at_hand(_load_or_room, plan, tr("There is no room to put them down.") if burden else _NOBODY_DOWN)
    return chore.plan(battle, survivor, Use(order.what, order.to, None if burden else order.target))


def mix_drug(battle: Battle, medic: int, facts: Facts) -> bool:
    trait = battle.content.traits[facts["trait"]]
    battle.set_tally(medic, "drug", battle.dice.roll("drug", len(trait.gives)) - 1)
    drug = battle.content.traits[_drug(battle, medic, facts["trait"])]
    battle.show_roll(medic, trait.name, tr("mixes {drug}", drug=drug.brief))
    return False


def wear_off(battle: Battle, medic: int, facts: Facts) -> bool:
    drug = _drug(battle, medic, facts["trait"])
    if patient := battle.tally(medic, "patient"):
        battle.set_tally(medic, "patient", 0)
        battle.lose(patient, drug)
    return False


def _drug(battle: Battle, medic: int, skill: str) -> str:
    return battle.content.traits[skill].gives[battle.tally(medic, "drug")]


def _drug_status(battle: Battle, medic: int, skill: str) -> str:
    drug = tr("This mission's drug is {drug}.", drug=battle.content.traits[_drug(battle, medic, skill)].brief)
    return " ".join(filter(None, (drug, _wait_for_dose(battle, medic))))


def _wait_for_dose(battle: Battle, medic: int) -> str | None:
    ready = battle.tally(medic, "next_dose")
    return tr("The next dose is ready in round {round}.", round=ready) if ready > battle.flow.round else None


def _patients(battle: Battle, medic: int) -> list[Cell]:
    near = [medic, *beside(battle, battle.cell(medic))]
    return [battle.cell(who) for who in near if who in battle.humans("standing")]


def _plan_dose(battle: Battle, medic: int, order: Use) -> Plan:
    if wait := _wait_for_dose(battle, medic):
        raise Refused(wait)
    drug = _drug(battle, medic, order.what)

    def inject(patient: int) -> None:
        battle.set_tally(medic, "next_dose", battle.flow.round + 1 + int(battle.trait_value(medic, "dose_wait")))
        battle.set_tally(medic, "patient", patient)
        battle.gain(patient, drug)

    def plan(battle: Battle, medic: int, cell: Cell) -> Plan:
        says = tr("to give {drug}", drug=battle.content.traits[drug].brief)
        return Plan(lambda: inject(battle.occupant[cell]), says=says)

    return at_hand(_patients, plan, tr("The patient must be standing, and adjacent.")).plan(battle, medic, order)


def spot_targets(battle: Battle, survivor: int, facts: Facts) -> bool:
    turn = battle.get(survivor, Turn)
    if battle.status(survivor) == "standing" and not turn.volleys and not turn.fights:
        battle.gain(survivor, battle.content.traits[facts["trait"]].gives[0])
    return False


def call_shots(battle: Battle, caller: int, facts: Facts) -> bool:
    called = battle.content.traits[facts["trait"]].gives[0]
    allies = [ally for ally in battle.humans("standing") if ally != caller]
    for ally in allies:
        battle.gain(ally, called)
    if allies:
        battle.emit(Remark(tr("{who} directs the squad ({skill}).", skill=battle.content.traits[called].name), caller))
    return False


def _plan_shamble(battle: Battle, survivor: int, order: Use) -> Plan:
    trait = battle.content.traits[order.what]
    leading = trait.gives[0]
    if leading in battle.traits(survivor):
        bare = Exposure(survivor, (battle.cell(survivor),), unmasks=True)
        return Plan(lambda: _drop_act(battle, survivor), 0, bare, says=tr("to stop pretending"))
    need_actions(battle, survivor)
    if seeing := next((mob for mob in battle.mobs() if survivor in battle.get(mob, Mob).noticed), None):
        raise Refused(tr("{mob} has noticed you.", mob=battle.name(seeing)))

    def perform() -> None:
        battle.emit(Remark(tr("{who} starts to shamble ({skill}).", skill=trait.name), survivor))
        battle.gain(survivor, leading)
        _lead_along(battle, survivor, leading)

    return Plan(perform, says=tr("to pass for dead"))


def _drop_act(battle: Battle, survivor: int) -> None:
    battle.trigger(survivor, "unmasked")
    update_noticing(battle, survivor)


def _lead_along(battle: Battle, leader: int, leading: str) -> None:
    """Disguise the allies near the leader for the rest of the round, because they cannot all move at once."""
    here, inches = battle.cell(leader), battle.trait_value(leader, "leads_within")
    for ally in battle.humans("standing"):
        if ally != leader and distance(here, battle.cell(ally)) <= inches:
            battle.gain(ally, battle.content.traits[leading].gives[0])
            update_noticing(battle, ally)


def keep_shambling(battle: Battle, leader: int, facts: Facts) -> bool:
    holds = keeps_nerve(battle, leader, 0, battle.dice)
    battle.show_roll(leader, tr("Nerve"), tr("keeps up the act") if holds else tr("is found out"), holds)
    if holds:
        _lead_along(battle, leader, facts["trait"])
    else:
        battle.lose(leader, facts["trait"])
    return False


HOOKS = mix_drug, wear_off, spot_targets, call_shots, keep_shambling
ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "carry": Ability(_plan_carry, offering(_load_or_room), _NOBODY_DOWN, free=True),
    "dose": Ability(_plan_dose, offering(_patients), status=_drug_status),
    "shamble": Ability(_plan_shamble, free=True),
}
