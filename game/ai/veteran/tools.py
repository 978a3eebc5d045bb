"""Scores the squad's tools, by how much of the harm on show each would prevent."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from game.ai.bot import plan_or_none
from game.ai.veteran.assessment import Assessment, Options, ScoredOrder
from game.ai.veteran.coming_harm import COVERING, DELAY, coming_harm
from game.ai.veteran.expected_wounds import mean_wounds
from game.ai.veteran.lures import lures
from game.ai.veteran.threat import Threat
from game.board.board import Cell
from game.engine.strike import Situation
from game.language import tr
from game.model.components import Sheet
from game.model.orders import Use
from game.session.battle_setup import resume
from game.session.danger.lookahead import as_shown
from game.systems.actions import perform, plan_order
from game.systems.actions.using import ability_for, offers_of
from game.systems.adjacency import beside, gap
from game.systems.horde.routes import route_to

WORTH_A_TOOL = 0.08  # Less harm than this is not worth the wait before the tool is ready again.
FREEING = 0.1  # This is the worth of getting someone out of contact, which would otherwise take their turn.
BURNT = 0.7  # This share of a quick mob is expected to run through a fire in its way.
_PLACES_TRIED = 2


def _dangers(view: Assessment) -> list[tuple[float, Threat]]:
    """Return the mobs whose next turn will do harm, with that harm, the worst first."""
    harms = ((view.harm_from(threat), threat) for threat in view.hunters)
    return sorted((pair for pair in harms if pair[0] >= WORTH_A_TOOL), key=lambda pair: -pair[0])


def _all_harm(view: Assessment) -> float:
    """Return the harm of every mob's next turn, which is the most that a tool can prevent."""
    return sum(map(view.harm_from, view.hunters))


def _harm_prevented(view: Assessment, use: Use) -> float:
    """Give the order on a copy of the battle, and return how much less harm is then on show."""
    if plan_or_none(view.battle, use) is None:
        return 0.0
    copy = resume(as_shown(view.battle))
    perform(copy, plan_order(copy, use))
    near = [threat for threat in view.hunters if threat.may_strike]
    after = sum(coming_harm(copy, Threat(copy, t.mob, view.me, view.style)) for t in near if copy.members(t.mob))
    return _all_harm(view) - after


def _pin_down(view: Assessment, what: str) -> Options:
    condition = view.battle.content.traits[view.battle.content.traits[what].gives[0]]
    for threat in view.hunters:
        use = Use(what, target=threat.handle)
        if (shot := plan_or_none(view.battle, use)) is None:
            continue
        harm, plan = view.harm_from(threat), view.plan_of(threat) if threat.may_strike else None
        # A mob that only cannot charge still fights those beside it, feeds and moans.
        stops = "stunned" in condition.set or (plan is not None and plan.deed == "charge")
        worth = DELAY * harm if stops and harm >= WORTH_A_TOOL else 0.0
        if 2 < threat.from_squad < threat.lunge + threat.stride and threat.acts and threat.lunge:
            worth = max(worth, COVERING * threat.charge_damage)
        if worth > view.to_beat:
            deed = tr("{who} pins down {mob}", mob=threat.name)
            yield ScoredOrder(worth - view.waking_cost(view.woken(shot.exposure)) - view.noise_cost(shot), use, deed)


def _shove(view: Assessment, what: str) -> Options:
    for use in offers_of(view.battle, view.me, what):
        threat = next(threat for threat in view.threats.values() if threat.handle == use.target)
        if (prevented := _harm_prevented(view, use)) > 0:
            yield ScoredOrder(DELAY * prevented + FREEING, use, tr("{who} shoves {mob} back", mob=threat.name))


def _drag(view: Assessment, what: str) -> Options:
    battle, area = view.battle, ability_for(view.battle, what).area
    assert area
    is_anyone_beside = any(battle.mob_of(who) is None for who in beside(battle, view.here))
    for _, threat in _dangers(view) if is_anyone_beside else ():
        plan = view.plan_of(threat)
        for ally in set(beside(battle, view.here)).intersection((plan.prey, *plan.quarries)):
            uses = (
                Use(what, cell, battle.handle(ally)) for cell in _furthest_from(threat, area(battle, view.me, what))
            )
            if use := next((use for use in uses if plan_or_none(battle, use)), None):
                worth = DELAY * _harm_prevented(view, use) + FREEING * (plan.deed == "fight")
                deed = tr("{who} drags {comrade} away from {mob}", comrade=battle.name(ally), mob=threat.name)
                yield ScoredOrder(worth, use, deed)


def _furthest_from(threat: Threat, cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: -gap(threat.cells, cell))


def _in_the_way_of(view: Assessment, threat: Threat, what: str) -> Iterator[Use]:
    """Yield uses at cells of the mob's path to its prey, beginning with those nearest the prey."""
    battle, plan = view.battle, view.plan_of(threat)
    if plan.deed != "charge" or plan.goal is None:
        return
    route = route_to(battle, threat.mob, plan.goal)
    way = [min(threat.cells, key=route.field.__getitem__)]
    while step := route.planned.downhill(way[-1], route.field):
        way.append(step)
    uses = (Use(what, cell) for cell in reversed(way[1:-1]))
    yield from islice((use for use in uses if plan_or_none(battle, use)), 0, 2 * _PLACES_TRIED, 2)


def _barricade(view: Assessment, what: str) -> Options:
    for _, threat in _dangers(view)[:1]:
        for use in _in_the_way_of(view, threat, what):
            deed = tr("{who} bars the way of {mob}", mob=threat.name)
            yield ScoredOrder(DELAY * _harm_prevented(view, use), use, deed)


def _fire_line(view: Assessment, what: str) -> Options:
    battle = view.battle
    weapon = battle.ruleset.characters.weapon(battle.content.traits[what].weapon or "")
    for _, threat in _dangers(view)[:1]:
        strike, health = (
            battle.ruleset.strike(battle, view.me, threat.figure, Situation(weapon, sure=True)),
            battle.get(threat.figure, Sheet).wounds,
        )
        burnt = BURNT * len(threat.cells) * mean_wounds(strike, health) / health * view.kill_worth(threat)
        if (burnt if threat.quick else DELAY * _all_harm(view)) <= view.to_beat:
            return
        for use in islice(_in_the_way_of(view, threat, what), 1 if threat.quick else None):
            worth = burnt if threat.quick else DELAY * _harm_prevented(view, use)
            yield ScoredOrder(worth, use, tr("{who} lays a line of fire in the way of {mob}", mob=threat.name))


TOOL_TACTICS: dict[str, Callable[[Assessment, str], Options]] = {
    "pin_down": _pin_down,
    "shove_back": _shove,
    "drag_ally": _drag,
    "raise_barricade": _barricade,
    "light_fire_line": _fire_line,
    "throw_lure": lures,
}
