"""Abilities for gates, guarded salvage and fallen comrades. Each replaces the common use of the same name."""

from fractions import Fraction
from typing import NamedTuple

from game.board.board import Cell, distance
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.ruleset import Facts
from game.engine.strike import OddsNote
from game.language import tr, trc
from game.model.components import Mob, Pickup
from game.model.events import Remark
from game.model.orders import Refused, Use
from game.rulesets.paradise.attempts import attempt, group_of, has_tried
from game.rulesets.paradise.queries import target_of
from game.rulesets.paradise.schema import data_of
from game.systems.actions.interactions import INTERACTIONS, at_hand
from game.systems.actions.plan import Plan
from game.systems.adjacency import beside, gap
from game.systems.alarm import points_for, raise_alarm
from game.systems.alerting import make_noise, update_noticing
from game.systems.barriers import barrier_at, work_barrier
from game.systems.damage import heal
from game.systems.entity_factory import raise_mob, room_around, unused_name
from game.systems.noticing import Exposure

ORBREY = "orbrey"


class Approach(NamedTuple):
    """A way to take guarded salvage."""

    skill: str
    name: str
    says: str


APPROACHES = {
    "swipe": Approach("swipe", trc("verb", "Swipe"), tr("to swipe it")),
    "wrest": Approach("force", tr("Wrest"), tr("to wrest it")),
}


def _common_cells(battle: Battle, survivor: int, what: str) -> list[Cell]:
    return [use.to for use in INTERACTIONS[what].offers(battle, survivor, what) if use.to]


def _force(battle: Battle, survivor: int, cell: Cell) -> Plan:
    if breaker := next((who for who in group_of(battle, survivor) if battle.trait_value(who, "breaks_gates")), None):

        def simply() -> None:
            battle.emit(Remark(tr("{who} simply breaks the gate."), breaker))
            work_barrier(battle, survivor, cell, "forces")
            update_noticing(battle)

        return Plan(simply, chance=Fraction(1), says=tr("with no roll"))
    trying = attempt(battle, survivor, "force", data_of(battle.content).targets.gate, barrier_at(battle, cell))

    def perform() -> None:
        quiet = trying.roll(battle, tr("Force the gate"), tr("opens quietly"), tr("opens with a crash"))
        work_barrier(battle, survivor, cell, "forces")
        if not quiet:
            make_noise(battle, cell, battle.numbers.senses.noise)
            raise_alarm(battle, "gate")

    plan = trying.plan(battle, perform, tr("to force it quietly"))
    return plan._replace(noise=cell, alarm_if_failed=points_for(battle, "gate"))


def guard_of(battle: Battle, cell: Cell) -> int | None:
    inches = data_of(battle.content).body.guard
    guards = (mob for mob in battle.mobs() if battle.trait_value(mob, "guards"))
    return next((mob for mob in guards if gap(battle.cells(mob), cell) <= inches), None)


def post_orbreys(battle: Battle, survivor: int, facts: Facts) -> bool:
    for marker in battle.world.having(Pickup):
        cell = battle.get(marker, Pickup).cell
        room = [spot for spot in room_around(battle, cell, 9, battle.ground.can_stand) if 0 < distance(spot, cell) < 2]
        if room and guard_of(battle, cell) is None:
            orbrey, above = battle.ruleset.characters.undead(ORBREY, {}, 1), (cell[0], cell[1] - 1)
            perch = min(room, key=lambda spot: distance(spot, above))
            raise_mob(battle, unused_name(battle, orbrey.title), ORBREY, [(orbrey, perch)], "start")
    return False


def _ways_to_take(battle: Battle, survivor: int, what: str) -> list[Use]:
    return [
        Use(what, cell, how=how)
        for cell in _common_cells(battle, survivor, what)
        for how in (APPROACHES if guard_of(battle, cell) else [None])
    ]


def _plan_take(battle: Battle, survivor: int, order: Use) -> Plan:
    taking = INTERACTIONS["take"].plan(battle, survivor, order)
    cell = order.to or _common_cells(battle, survivor, "take")[0]
    guard, how = guard_of(battle, cell), order.how or "swipe"
    if guard is None:
        return taking
    if how not in APPROACHES:
        raise Refused(tr("{mob} guards it: swipe it or wrest it.", mob=battle.name(guard)))
    approach, awake = APPROACHES[how], tr("{mob} is awake", mob=battle.name(guard))
    watching = (awake,) * (how == "swipe" and battle.get(guard, Mob).state == "hunting")
    trying = attempt(battle, survivor, approach.skill, target_of(battle, guard), (guard, cell), watching)

    def perform() -> None:
        got = trying.roll(battle, approach.name, tr("comes away with it"), tr("loses their grip, noisily"))
        if got:
            taking.perform()
        if how == "wrest" or not got:
            make_noise(battle, cell, battle.numbers.senses.noise)
            raise_alarm(battle, "gate")
            update_noticing(battle, mob=guard)

    plan, points = trying.plan(battle, perform, approach.says), points_for(battle, "gate")
    plan = plan._replace(alarm=points) if how == "wrest" else plan._replace(alarm_if_failed=points)
    heard = OddsNote(tr("Makes a noise"), tr("if it fails") if how == "swipe" else tr("always"), -1)
    return plan._replace(actions=taking.actions, noise=cell, notes=(*plan.notes, heard))


def _fall_id(battle: Battle, fallen: int) -> tuple[int, int]:
    """Identify a fallen survivor as an obstacle. Each fall counts as a new one."""
    return fallen, battle.tally(fallen, "falls")


def _patients(battle: Battle, survivor: int) -> list[Cell]:
    fallen = [battle.cell(who) for who in beside(battle, battle.cell(survivor)) if who in battle.allies("fallen")]
    return list(dict.fromkeys([*fallen, *_common_cells(battle, survivor, "revive")]))


def _ways_to_mend(battle: Battle, survivor: int, what: str) -> list[Use]:
    kitted = _common_cells(battle, survivor, what)
    return [
        Use(what, cell)
        for cell in _patients(battle, survivor)
        if cell in kitted or not has_tried(battle, survivor, "mend", _fall_id(battle, battle.occupant[cell]))
    ]


def _mend(battle: Battle, survivor: int, cell: Cell) -> Plan:
    if cell in _common_cells(battle, survivor, "revive"):
        return INTERACTIONS["revive"].plan(battle, survivor, Use("revive", cell))
    patient = battle.occupant[cell]
    trying = attempt(battle, survivor, "mend", data_of(battle.content).targets.mend, _fall_id(battle, patient))

    def perform() -> None:
        name = battle.name(patient)
        mended, broken = tr("{name} holds together", name=name), tr("{name} falls apart again", name=name)
        if trying.roll(battle, trying.check.name, mended, broken):
            heal(battle, patient)

    return trying.plan(battle, perform, tr("to mend them"))._replace(exposure=Exposure(patient, (cell,)))


_NO_PATIENT = tr("No fallen comrade is adjacent.")
ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "force": at_hand(lambda battle, who: _common_cells(battle, who, "force"), _force, INTERACTIONS["force"].nothing),
    "take": Ability(_plan_take, _ways_to_take, INTERACTIONS["take"].nothing),
    "revive": Ability(at_hand(_patients, _mend, _NO_PATIENT).plan, _ways_to_mend, _NO_PATIENT),
}
