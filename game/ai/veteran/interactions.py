"""Scores healing, taking pick-ups, working, forcing gates and shutting doors."""

from collections.abc import Callable

from game.ai.bot import gate_to_force, plan_or_none
from game.ai.veteran.assessment import Assessment, Options, ScoredOrder
from game.board.board import Cell
from game.language import tr
from game.model.components import Health, Sheet
from game.systems.actions.interactions import revives_left
from game.systems.actions.using import offers_of
from game.systems.story.areas import salvage_left
from game.systems.story.jobs import jobs_at_hand

REVIVING = 1.0
DRESSING = 0.3  # Healing is worth this much, times the share of health that the patient has lost.
HURT, BADLY_HURT = 0.3, 0.6
RESERVE = 1  # This many uses are kept for the badly hurt.
STABILISING = 0.2
TAKING = 0.5
SEARCHING = 0.25  # This is the worth of an action at a cache or an optional objective.
FORCING = 0.15
FORCED_INCHES = 6.0
SHUTTING = 0.8  # Shutting a door is worth this share of the charge that it keeps out.
SHUTTING_EARLY = 0.25


def interactions(view: Assessment) -> Options:
    battle = view.battle
    for what, weigh in _WEIGHTS.items():
        for use in offers_of(battle, view.me, what):
            if use.to and (found := weigh(view, use.to)) and (plan := plan_or_none(battle, use)):
                worth = max(found[0] * (1 + float(plan.chance or 1)) / 2, plan.worth / view.sheet.wounds)
                yield ScoredOrder(
                    worth / (1 + view.waking_cost(view.woken(plan.exposure)) + bool(plan.noise)), use, found[1]
                )
    if view.goal and not view.must_fight and offers_of(battle, view.me, "force"):
        force = gate_to_force(battle, view.me, view.route)
        worth = max(FORCING, FORCED_INCHES * view.haste)
        deed = tr("{who} forces the gate on the way to {place}", place=view.goal.place)
        yield ScoredOrder(worth, force, deed) if force else None


def _heal(view: Assessment, cell: Cell) -> tuple[float, str] | None:
    battle, patient = view.battle, view.battle.occupant[cell]
    if battle.status(patient) == "fallen":
        return REVIVING, tr("{who} tends to {comrade}, who is down", comrade=battle.name(patient))
    if not (worth := dressing(view, patient)):
        return None
    if patient == view.me:
        return worth, tr("{who} dresses their own wounds")
    return worth, tr("{who} dresses {comrade}'s wounds", comrade=battle.name(patient))


def dressing(view: Assessment, patient: int) -> float:
    """Return the worth of healing the patient. When few uses are left, only the badly hurt get one."""
    battle, uses = view.battle, revives_left(view.battle, view.me)
    lost = 1 - battle.get(patient, Health).wounds / battle.get(patient, Sheet).wounds
    return DRESSING * lost if uses and lost >= (BADLY_HURT if uses <= RESERVE else HURT) else 0.0


def _stabilise(view: Assessment, cell: Cell) -> tuple[float, str]:
    comrade = view.battle.name(view.battle.occupant[cell])
    return STABILISING / (1 + 2 * view.travels), tr("{who} tries to save {comrade}", comrade=comrade)


def _take(view: Assessment, cell: Cell) -> tuple[float, str]:
    deed = tr("{who} strips the crate") if cell in salvage_left(view.battle) else tr("{who} takes the med-kit")
    return TAKING / (1 + 2 * view.must_fight), deed


def _work(view: Assessment, cell: Cell) -> tuple[float, str] | None:
    job = jobs_at_hand(view.battle, view.me)[cell]
    deed = tr("{who} works: {job}", job=job.label)
    if job.objective and not job.objective.optional:
        return TAKING / (1 + 2 * view.must_fight), deed
    return None if view.must_fight or (view.goal and view.goal.pressed) else (SEARCHING, deed)


def _shut(view: Assessment, door: Cell) -> tuple[float, str] | None:
    """Score shutting the door, if a mob's path leads through it and no comrade would be left on the mob's side."""
    for threat in (t for t in view.hunters if t.span < t.lunge + 4 and not view.foes):
        ways = threat.ways
        through = ways[door] + 0.9 < ways[view.here] < threat.lunge + 4
        if through and all(ways[view.battle.cell(who)] > ways[door] for who in view.mates):
            share = SHUTTING if ways[view.here] < threat.lunge + 1.5 else SHUTTING_EARLY
            return share * threat.charge_damage * view.frailty, tr("{who} shuts the door on {mob}", mob=threat.name)
    return None


_WEIGHTS: dict[str, Callable[[Assessment, Cell], tuple[float, str] | None]] = {
    "revive": _heal,
    "stabilise": _stabilise,
    "take": _take,
    "work": _work,
    "shut": _shut,
}
