"""Scores skills, items and a ruleset's own actions.

One with no special tactic is scored by its attack, or by the worth that its plan suggests.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.bot import plan_or_none
from game.ai.veteran.assessment import Assessment, Options, ScoredOrder
from game.ai.veteran.attacks import TARGETS, targets, weigh_attack
from game.ai.veteran.cell_scores import HURRIED
from game.ai.veteran.support_abilities import TACTICS
from game.ai.veteran.threat import Threat
from game.ai.veteran.tools import TOOL_TACTICS
from game.language import tr
from game.model.orders import Use
from game.systems.actions.plan import Plan
from game.systems.actions.using import method_label, offers_of
from game.systems.gear import charges

DASHING = 0.8  # Only this share of a dash's inches counts, because they are seldom all useful.
CHARGE_PRICE = 0.03  # This is the cost of spending one of an item's few charges.


def abilities(view: Assessment) -> Options:
    for what, trait in view.ready_abilities:
        if trait and trait.use in TACTICS:
            yield from _worth_giving(view, TACTICS[trait.use](view, what))
        elif not (trait and trait.use in TOOL_TACTICS):
            yield from _score_by_plan(view, what, (trait or view.battle.ruleset.actions[what]).name)


def tools(view: Assessment) -> Options:
    for what, trait in view.ready_abilities:
        if trait and trait.use in TOOL_TACTICS:
            yield from _worth_giving(view, TOOL_TACTICS[trait.use](view, what))


def _worth_giving(view: Assessment, options: Options) -> Options:
    for option in options:
        yield option if option and option.worth > view.to_beat and plan_or_none(view.battle, option.order) else None


def _score_by_plan(view: Assessment, what: str, title: str) -> Options:
    battle, threats = view.battle, {threat.handle: threat for threat in view.threats.values()}
    price = CHARGE_PRICE if charges(battle, view.me, what) else 0.0
    for use in _offers(view, what):
        if (plan := plan_or_none(battle, use)) is None or (_takes_a_step(plan) and not view.style.steps):
            yield None
            continue
        threat = threats.get(use.target or "")
        deed = _deed(view, use, title, threat)
        if plan.attack:
            yield weigh_attack(view, use, plan, deed, threat, price - plan.worth / view.sheet.wounds)
        elif plan.stride:
            yield _dash(view, use, plan.stride, deed)
        elif plan.worth > 0:
            worth = plan.worth / view.sheet.wounds - view.waking_cost(view.woken(plan.exposure))
            if plan.says and what in battle.ruleset.actions and use == Use(what):
                deed = tr("{who} takes a moment {to_do_it}", to_do_it=plan.says)
            elif plan.says:
                deed = tr("{deed} {to_do_it}", deed=deed, to_do_it=plan.says)
            yield ScoredOrder(worth / max(1, plan.actions), use, deed)


def _takes_a_step(plan: Plan) -> bool:
    return bool(plan.stride or (plan.exposure and len(plan.exposure.path) > 1))


def _deed(view: Assessment, use: Use, title: str, threat: Threat | None) -> str:
    comrade = next((who for who in view.battle.humans() if use.to == view.battle.cell(who) and who != view.me), None)
    whom = threat.name if threat else use.target or (comrade and view.battle.name(comrade))
    ability = f"{title} ({method_label(view.battle, use)})" if use.how else title
    if whom:
        return tr("{who} uses {ability} on {target}", ability=ability, target=whom)
    return tr("{who} uses {ability}", ability=ability)


def _dash(view: Assessment, use: Use, stride: float, deed: str) -> ScoredOrder | None:
    """Score a dash. It pays when there is far to go, against the clock or ahead of hunters, and no mob would wake."""
    goal = view.goal
    if goal is None or not view.travels or view.must_fight or not (goal.pressed or view.hunters):
        return None
    inches = min(stride, goal.field[view.here]) * DASHING / view.turn.actions
    worth = goal.haste * inches - view.waking_cost(view.unaware_mobs(stride) if goal.haste < HURRIED else ()) / 2
    return ScoredOrder(worth, use, tr("{deed} to reach {place} sooner", deed=deed, place=goal.place))


def _offers(view: Assessment, what: str) -> Iterator[Use]:
    """Yield the ability's uses, leaving out those against minor targets. A special shot is also tried on each boss."""
    battle, chief = view.battle, {threat.handle: threat.mob for threat in targets(view)[:TARGETS]}
    names = {threat.handle for threat in view.threats.values()}
    for use in offers_of(battle, view.me, what):
        if use.target in chief or use.target not in names:
            yield use
        if use.how and use.target in chief and not use.to:
            yield from (replace(use, to=battle.cell(boss)) for boss in battle.bosses(chief[use.target]))
