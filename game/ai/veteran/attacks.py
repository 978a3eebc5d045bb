"""Chooses which shots, charges and melees to consider, and scores any plan that attacks."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.ai.bot import plan_or_none
from game.ai.veteran.assessment import HORIZON, Assessment, Options, ScoredOrder
from game.ai.veteran.expected_wounds import expected_wounds
from game.ai.veteran.threat import Threat
from game.engine.exchange import Exchange
from game.engine.phrases import in_sentence
from game.language import tr
from game.model.components import Sheet
from game.model.orders import Charge, Fight, Order, Shoot
from game.systems.actions.fighting import charge_of
from game.systems.actions.plan import Attack, Plan
from game.systems.adjacency import foes_beside, gap
from game.systems.volleys import Volley, guns_of

TARGETS = 2  # Once this many mobs can be attacked, the rest are not considered.
AMBUSH = 14  # A travelling squad considers firing first on a mob within this many inches.
NEAR, DAWDLING = 6, 2.0  # An attack on a mob beyond NEAR inches must be worth DAWDLING inches of progress.
BOSS = 2.5  # A boss is worth this many ordinary figures.
ON_TARGET = 0.55  # A blast is expected to do this share of its best result, because it may scatter.
SAFE_MARGIN, HURLED_MARGIN = 2.0, 6.0  # The squad must be this many inches clear of a blast's edge.
STUCK = 0.3  # Ending in contact with a mob costs a gunner this share of the damage of its charge.
MELEE_DELAY = 4.0  # A melee costs this many inches of progress.
# An attack that takes both actions is scaled by this, to compare it with the better of two single actions.
ALL_IN = 0.7
FREED = 0.05


class Outcome(NamedTuple):
    """What an attack is expected to do."""

    gain: float = 0.0
    cost: float = 0.0  # This is the harm to the squad.
    kills: float = 0.0


def attacks(view: Assessment) -> Options:
    battle = view.battle
    for threat in targets(view):
        for order, deed in _wishes(view, threat):
            plan = plan_or_none(battle, order)
            if plan and order == Shoot(threat.handle):
                view.in_sights.add(threat.mob)
            yield plan and weigh_attack(view, order, plan, deed, threat)
        if len(view.in_sights) == TARGETS:
            break
    radius = battle.ruleset.fuel_tank.width / 2
    near = [threat for threat in view.threats.values() if threat.hunting or not view.travels]
    for cell in sorted(battle.obstacles) if near else ():
        if (
            view.gun
            and math.dist(cell, view.here) <= view.gun.range
            and any(gap(t.cells, cell) <= radius for t in near)
        ):
            plan = plan_or_none(battle, order := Shoot(to=cell))
            yield plan and weigh_attack(view, order, plan, tr("{who} shoots a fuel tank among the undead"))


def targets(view: Assessment) -> list[Threat]:
    """Return the mobs that are worth attacking, with hunters first and nearer ones before further ones."""

    def is_worthy(threat: Threat) -> bool:
        if threat.dozes:
            return view.pickup_blocked and threat.span < NEAR
        if not view.travels or (threat.hunting and (view.must_fight or threat.span < NEAR)):
            return True
        near = threat.span < HORIZON if threat.hunting else threat.span < AMBUSH and view.is_ahead(threat)
        return near and view.prospect(threat) > DAWDLING * view.haste

    worthy = filter(is_worthy, view.threats.values())
    return sorted(worthy, key=lambda threat: (not threat.hunting, threat.span / (1 + threat.quick)))


def _wishes(view: Assessment, threat: Threat) -> Iterator[tuple[Order, str]]:
    battle, target, name, sidearm = view.battle, threat.handle, threat.name, view.sheet.sidearm
    if any(threat.span <= gun.range for gun in guns_of(battle, view.me)):
        yield Shoot(target), tr("{who} shoots at {mob}", mob=name)
        if threat.mob in view.in_sights and len(threat.cells) > 1 and battle.bosses(threat.mob):
            yield Shoot(target, pick=True), tr("{who} picks out the boss of {mob}", mob=name)
        if sidearm and threat.span <= sidearm.range and not view.foes and not view.attack:
            yield (
                Shoot(target, weapon="sidearm"),
                tr("{who} draws the {gun} on {mob}", gun=in_sentence(sidearm.name), mob=name),
            )
    if threat.span <= max(1.5, battle.trait_value(view.me, "reach")):
        yield Fight(target), tr("{who} fights {mob}", mob=name)
    outgunned = view.attack and view.gun and len(threat.cells) > 3 and threat.acts
    if view.style.steps and not (view.foes or outgunned) and threat.span < charge_of(battle, view.me) + 1.5:
        yield Charge(target), tr("{who} charges {mob}", mob=name)


def weigh_attack(
    view: Assessment, order: Order, plan: Plan, deed: str, threat: Threat | None = None, price: float = 0.0
) -> ScoredOrder | None:
    """Score an attack. `price` is the cost of whatever the attack uses up."""
    assert plan.attack is not None
    outcome = None if plan.takedown and not view.style.uses_tools else outcome_of(view, plan.attack)
    if outcome is None:
        return None
    worth, delay = outcome.gain - outcome.cost - price, MELEE_DELAY * view.haste * view.travels
    if threat and plan.exposure and len(plan.exposure.path) > 1:
        left = max(0.0, 1 - outcome.kills / len(threat.cells))
        worth -= left * (STUCK * threat.charge_damage * view.frailty * bool(view.gun) + delay)
    elif view.foes and not plan.attack.volley:
        worth += min(1.0, outcome.kills / len(view.foes)) * (FREED + delay)
    if worth <= 0:
        return None
    woken = view.woken(plan.exposure)
    reason = _with_kills(_with_occasion(deed, view, threat), outcome.kills)
    silenced = threat if plan.takedown and threat and len(threat.cells) == 1 else None
    worth -= view.waking_cost(t for t in woken if t is not silenced and not (t.dozes and view.pickup_blocked))
    worth -= view.noise_cost(plan)
    option = ScoredOrder(worth * (ALL_IN if plan.actions > 1 else 1), order, reason)
    if isinstance(order, Shoot) and option.worth > (view.shot.worth if view.shot else 0):
        view.shot = option
    if option.worth > (view.attack.worth if view.attack else 0):
        view.attack = option
    return option


def outcome_of(view: Assessment, attack: Attack) -> Outcome | None:
    """Return the attack's expected outcome, or None for a blast or template that might catch a survivor."""
    battle, volley = view.battle, attack.volley
    scatters = volley is not None and volley.weapon.shape == "blast"
    if volley and scatters and _is_too_close(view, volley):
        return None
    if attack.usual:
        exchanges = [(ON_TARGET if scatters else 1.0, attack.usual())]
    else:
        exchanges = [(float(chance), exchange) for chance, exchange in attack.exchanges()]
    gain = cost = kills = 0.0
    for chance, exchange in exchanges:
        if _catches_squad(view, exchange):
            return None
        for who, wounds in expected_wounds(exchange).items():
            if threat := view.threats.get(battle.mob_of(who) or 0):
                # Wounds count against both the health left and the full health, so that hurt figures are finished off.
                share = chance * wounds / math.sqrt(exchange.wounds[who] * battle.get(who, Sheet).wounds)
                gain += (
                    share
                    * view.kill_worth(threat)
                    * (BOSS if who != threat.figure and battle.trait_value(who, "boss") else 1)
                )
                kills += chance * wounds / exchange.wounds[who]
            elif who in battle.allies():
                cost += chance * wounds / battle.get(who, Sheet).wounds * view.frailty_of(who)
    return Outcome(gain, cost, kills)


def _is_too_close(view: Assessment, volley: Volley) -> bool:
    squad = [view.here, *map(view.battle.cell, view.mates)]
    margin = HURLED_MARGIN if volley.hurled else SAFE_MARGIN
    return volley.at is not None and gap(squad, volley.at) <= volley.weapon.width / 2 + margin


def _catches_squad(view: Assessment, exchange: Exchange) -> bool:
    areas = (wave for wave in exchange.waves if wave.style in ("blast", "template"))
    return any(blow.aims[0].target in view.battle.allies() for wave in areas for blow in wave.blows)


def _with_occasion(deed: str, view: Assessment, threat: Threat | None) -> str:
    if threat is None or view.foes:
        return deed
    near = view.mates if threat.from_squad < 2 else []
    if beset := [who for who in near if threat.mob in map(view.battle.mob_of, foes_beside(view.battle, who))]:
        return tr("{deed} to help {comrade}", deed=deed, comrade=view.battle.name(beset[0]))
    return tr("{deed} before it notices anyone", deed=deed) if threat.state != "hunting" else deed


def _with_kills(deed: str, kills: float) -> str:
    if kills < 0.1:
        return tr("{deed}, for a slim chance of a kill", deed=deed)
    return tr("{deed}, for about {kills} kills", deed=deed, kills=f"{kills:.1f}")
