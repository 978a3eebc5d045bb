"""Scores the abilities that make no attack. Each tactic is found by a trait's `use`, never by a skill's name."""

import math
from collections.abc import Callable

from game.ai.veteran.assessment import Assessment, Options, ScoredOrder
from game.ai.veteran.threat import Threat
from game.board.board import Cell
from game.board.steps import AROUND
from game.language import tr
from game.model.components import Decoy, Health
from game.model.orders import Use
from game.systems.actions.interactions import revives_left
from game.systems.actions.using import offers_of
from game.systems.adjacency import gap
from game.systems.carrying import burden_of

SURE = 1.0  # This is the worth of something that costs nothing, or that will have no better moment.
CARRYING = 0.3
LADEN_PACE = 7.0  # A survivor who carries a comrade covers this many inches a round.
DOSE = 0.25  # A dose is worth this share of the charge that the patient faces.
DISGUISE = 0.6  # A disguise is worth this share of the cost of waking the mobs nearby.
DISGUISED_WITHIN, UNDISGUISED_BEYOND = 22, 28  # These are inches from a mob.
BAIT = 0.7  # Bait is worth this share of the cost of waking the mob.
TRAP = 0.9  # A trap is expected to destroy this many figures.
TRAP_CLEARANCE = 2.0
DECOY = 0.6  # A decoy is worth this share of the charges that it draws off.
DECOY_CLEARANCE = 9.0


def _cells(view: Assessment, what: str) -> list[Cell]:
    return [use.to for use in offers_of(view.battle, view.me, what) if use.to]


def is_worth_carrying(view: Assessment, fallen: int) -> bool:
    """Return whether to carry the fallen out: nobody can revive them, and they will live long enough."""
    battle, goal, dies = view.battle, view.goal, view.battle.get(fallen, Health).dies
    if goal is None or goal.aim != "leave" or any(revives_left(battle, who) for who in [view.me, *view.mates]):
        return False
    ends = [last for last in (dies, battle.flow.last_round) if last is not None]
    return all(goal.field[battle.cell(fallen)] <= LADEN_PACE * (last - battle.flow.round) for last in ends)


def _carry(view: Assessment, what: str) -> Options:
    battle, burden = view.battle, burden_of(view.battle, view.me)
    for cell in _cells(view, what):
        if burden and view.foes:
            yield ScoredOrder(
                SURE, Use(what, cell), tr("{who} puts {comrade} down to fight", comrade=battle.name(burden))
            )
        elif not burden and not view.foes and is_worth_carrying(view, fallen := battle.occupant[cell]):
            deed = tr("{who} shoulders {comrade} to carry them out", comrade=battle.name(fallen))
            yield ScoredOrder(CARRYING, Use(what, cell), deed)


def _dose(view: Assessment, what: str) -> Options:
    """Dose whoever is nearest to a mob that is about to arrive, because the drug lasts only one round."""
    for threat in view.hunters:
        cell = min(_cells(view, what), key=lambda spot: gap(threat.cells, spot))
        if gap(threat.cells, cell) <= threat.lunge * bool(threat.acts):
            if cell == view.here:
                deed = tr("{who} takes the drug to face {mob}", mob=threat.name)
            else:
                comrade = view.battle.name(view.battle.occupant[cell])
                deed = tr("{who} gives {comrade} the drug to face {mob}", comrade=comrade, mob=threat.name)
            yield ScoredOrder(DOSE * threat.charge_damage, Use(what, cell), deed)


def _shamble(view: Assessment, what: str) -> Options:
    battle = view.battle
    if battle.content.traits[what].gives[0] in battle.traits(view.me):
        if not view.unaware_mobs(UNDISGUISED_BEYOND):
            yield ScoredOrder(SURE, Use(what), tr("{who} stops pretending, with no mob near"))
    elif (
        view.travels
        and not view.hunters
        and (ahead := list(filter(view.is_ahead, view.unaware_mobs(DISGUISED_WITHIN))))
    ):
        yield ScoredOrder(
            DISGUISE * view.waking_cost(ahead),
            Use(what),
            tr("{who} passes for dead to slip by {mob}", mob=ahead[0].name),
        )


def _throw_bait(view: Assessment, what: str) -> Options:
    """Draw a mob that is wandering ahead to the spot where it is furthest out of the way."""
    goal, earshot = view.goal, int(view.battle.trait_value(view.me, "bait")) - 1
    if goal is None or not view.travels or view.hunters:
        return

    def detour(cell: Cell) -> float:
        return math.dist(cell, view.here) + goal.field[cell]

    for threat in view.unaware_mobs(DISGUISED_WITHIN):
        if threat.state == "wandering" and view.is_ahead(threat):
            for cell in _ring(view, threat, earshot):
                aside = detour(cell) - detour(threat.lead)
                if 0.5 < aside < math.inf and math.dist(cell, view.here) >= threat.span:
                    worth = BAIT * view.waking_cost([threat]) * min(1, 0.5 + aside / (4 * earshot))
                    yield ScoredOrder(
                        worth, Use(what, cell), tr("{who} throws bait to draw {mob} out of the way", mob=threat.name)
                    )


def _ring(view: Assessment, threat: Threat, inches: int) -> list[Cell]:
    (x, y), spans = threat.lead, [(dx, dy, inches / math.hypot(dx, dy)) for dx, dy in AROUND]
    return list(filter(view.battle.ground.can_stand, ((x + round(dx * n), y + round(dy * n)) for dx, dy, n in spans)))


def _set_trap(view: Assessment, what: str) -> Options:
    """Set a trap on a hunter's path to this survivor, if an action will be left for stepping clear."""
    others = [view.battle.cell(who) for who in view.mates]
    for threat in view.hunters if view.turn.actions > 1 and not view.foes else ():
        free = [cell for cell in _cells(view, what) if gap(others, cell) > TRAP_CLEARANCE]
        cell = min(free, key=threat.ways.__getitem__, default=None)
        if cell and threat.lunge / 2 < threat.ways[cell] < threat.ways[view.here]:
            yield ScoredOrder(
                TRAP * view.kill_worth(threat),
                Use(what, cell),
                tr("{who} sets a trap in the path of {mob}", mob=threat.name),
            )


def _set_decoy(view: Assessment, what: str) -> Options:
    """Leave a decoy behind for the mobs that pursue a travelling squad."""
    battle = view.battle
    drawn = [t for t in view.hunters if not battle.bosses(t.mob) and not view.is_ahead(t)]
    if view.travels and len(drawn) > 1 and not battle.world.having(Decoy):
        worth = DECOY * sum(t.charge_damage for t in drawn) * (min(t.from_squad for t in drawn) > DECOY_CLEARANCE)
        yield ScoredOrder(
            worth,
            Use(what),
            tr("{who} sets the decoy to hold up {mob} and {other}", mob=drawn[0].name, other=drawn[1].name),
        )


def _set_up_sentry(view: Assessment, what: str) -> Options:
    """Set up the sentry where the squad is holding, on the side that faces the nearest mob."""
    posted = view.goal is None or view.goal.field[view.here] == 0
    if posted and not view.foes and view.threats and (cells := _cells(view, what)):
        nearest = min(view.threats.values(), key=lambda threat: threat.span)
        cell = min(cells, key=lambda spot: math.dist(spot, nearest.lead))
        yield ScoredOrder(
            SURE / 2, Use(what, cell), tr("{who} sets up the sentry on the side of {mob}", mob=nearest.name)
        )


TACTICS: dict[str, Callable[[Assessment, str], Options]] = {
    "carry": _carry,
    "dose": _dose,
    "shamble": _shamble,
    "throw_bait": _throw_bait,
    "set_trap": _set_trap,
    "set_decoy": _set_decoy,
    "set_up_sentry": _set_up_sentry,
}
