"""A survivor's orders. Planning one checks it and changes nothing; the same plan is previewed and carried out."""

from collections.abc import Callable
from typing import Any

from game.engine.battle import Battle
from game.language import tr, trc
from game.model import orders
from game.model.components import Turn
from game.model.orders import Order, Refused
from game.model.round_state import AskPrepare
from game.model.tags import tag_of
from game.systems.actions import attacking, fighting, moving, stances, using
from game.systems.actions.injury_tests import with_injury_test
from game.systems.actions.plan import Plan, need_actions
from game.systems.actions.story_orders import plan_choose
from game.systems.auras import spread_auras
from game.systems.horde.activation import lunge
from game.systems.horde.lurking import lurkers_at
from game.systems.master.seat_orders import plan_master
from game.systems.preparation.orders import plan_preparation
from game.systems.preparation.phase import is_preparing
from game.systems.story.firing import update_story
from game.systems.story.questions import answer
from game.systems.turns import finish, update_pace

_PLANNERS: dict[type[Order], Callable[[Battle, int, Any], Plan]] = {
    orders.Move: moving.plan_move,
    orders.BreakAway: moving.plan_break_away,
    orders.Shoot: attacking.plan_shoot,
    orders.Overwatch: attacking.plan_overwatch,
    orders.Charge: fighting.plan_charge,
    orders.Fight: fighting.plan_fight,
    orders.Focus: stances.plan_focus,
    orders.Evade: stances.plan_evade,
    orders.Hide: stances.plan_hide,
    orders.Hold: stances.plan_hold,
    orders.End: stances.plan_end,
    orders.Withdraw: stances.plan_withdraw,
    orders.Use: using.plan_use,
}
_NAMES = {
    "move": trc("action", "move"),
    "break_away": trc("action", "break away"),
    "shoot": trc("action", "shoot"),
    "overwatch": trc("action", "overwatch"),
    "charge": trc("action", "charge"),
    "fight": trc("action", "fight"),
    "focus": trc("action", "focus"),
    "evade": trc("action", "evade"),
    "hide": trc("action", "hide"),
    "hold": trc("action", "hold"),
    "use": trc("action", "use"),
}


def plan_order(battle: Battle, order: Order) -> Plan:
    if isinstance(battle.flow.prompt, AskPrepare):
        return Plan(plan_preparation(battle, battle.flow.prompt, order), 0)
    if battle.flow.prompt:
        return Plan(plan_master(battle, order), 0)
    if battle.flow.active is None:
        raise Refused(tr("The battle is over."))
    if isinstance(order, orders.Put):
        raise Refused(tr("Pieces are placed only before the battle begins."))
    if isinstance(order, orders.MasterOrder):
        raise Refused(tr("The Zombie Master has nothing to decide now."))
    if isinstance(order, orders.Choose):
        return plan_choose(battle, order)
    cost = cost_under_ruleset(battle, battle.flow.active, order)
    plan = _PLANNERS[type(order)](battle, battle.flow.active, order)
    return with_injury_test(battle, battle.flow.active, plan._replace(actions=cost) if cost else plan)


def cost_under_ruleset(battle: Battle, survivor: int, order: Order) -> int | None:
    """Return the ruleset's own price for this sort of order, if it has one. Raises Refused if it forbids the order."""
    word = tag_of(order)
    if word not in battle.ruleset.actions and not isinstance(order, orders.End | orders.Withdraw):
        raise Refused(tr("These rules have no {name} action.", name=_NAMES[word]))
    battle.ruleset.vet(battle, survivor, order)
    cost = battle.ruleset.actions[word].cost if word in battle.ruleset.actions else None
    if cost:
        need_actions(battle, survivor, cost)
    return cost


def carry_out(battle: Battle, plan: Plan) -> None:
    """Perform the order, and run the round on until someone must decide."""
    perform(battle, plan)
    battle.loop.run()


def perform(battle: Battle, plan: Plan) -> None:
    survivor = battle.flow.active
    if survivor is None:  # the order answers a prompt
        plan.perform()
        if not is_preparing(battle):  # trying a place out must not complete an objective
            update_story(battle)
        battle.dice.gather()
        return
    unanswered = () if plan.answers else battle.flow.story.questions
    if plan.actions:
        battle.change(survivor, Turn, actions=battle.get(survivor, Turn).actions - plan.actions, acted=True)
    start = battle.cell(survivor)
    plan.perform()
    end, attacked = battle.cell(survivor), plan.attack.mob if plan.attack else None
    for mob in lurkers_at(battle, end, attacked) if end != start else ():
        if battle.status(survivor) == "standing" and battle.members(mob):
            lunge(battle, mob, survivor)
    update_story(battle)
    # The first answer is taken after the order, so that the order does just what its preview showed.
    for question in unanswered:
        if question in battle.flow.story.questions:
            answer(battle, 0)
    if battle.flow.active == survivor and battle.status(survivor) != "standing":
        finish(battle, survivor)
    elif battle.flow.active == survivor:
        update_pace(battle, survivor)
    if battle.flow.outcome is None:
        spread_auras(battle)
    update_story(battle)
