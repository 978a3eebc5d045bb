"""Lists the orders that the active survivor may give now."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.battle import Battle
from game.model import orders
from game.model.components import Turn
from game.model.orders import Order, Refused
from game.systems.actions import plan_order
from game.systems.actions.interactions import INTERACTIONS
from game.systems.actions.plan import Plan
from game.systems.actions.stances import later_places
from game.systems.actions.using import abilities_of, ability_for, offers_of
from game.systems.adjacency import beside
from game.systems.leaving import may_leave
from game.systems.movement_range import reach_of
from game.systems.story.questions import open_question
from game.systems.volleys import Volley


def legal_orders(battle: Battle) -> list[Order]:
    """Return each order once. An optional key is set only where it changes what the order does."""
    me = battle.flow.active
    if me is None:
        return []
    sources = _moves, _shots, _melees, _uses, _others
    return list(dict.fromkeys(order for source in sources for order in source(battle, me)))


def plan_or_none(battle: Battle, order: Order) -> Plan | None:
    try:
        return plan_order(battle, order)
    except Refused:
        return None


def _accepted(battle: Battle, *wishes: Order) -> list[Order]:
    return [order for order in wishes if plan_or_none(battle, order)]


def _moves(battle: Battle, me: int) -> Iterator[Order]:
    cells = sorted(reach_of(battle, me, battle.ruleset.allowance(battle, me, battle.get(me, Turn))).cost)
    for kind in (orders.Move, orders.BreakAway):
        yield from _accepted(battle, *map(kind, cells))


def _volley(battle: Battle, order: orders.Shoot) -> Volley | None:
    plan = plan_or_none(battle, order)
    return plan.attack.volley if plan and plan.attack else None


def _shots(battle: Battle, me: int) -> Iterator[Order]:
    at_mobs = [orders.Shoot(battle.handle(mob)) for mob in battle.mobs()]
    for plain in (*at_mobs, *(orders.Shoot(to=battle.cell(tank)) for tank in battle.tanks)):
        drawn = replace(plain, weapon="sidearm")
        usual, sidearm = _volley(battle, plain), _volley(battle, drawn)
        if usual:
            yield from _ways_to_fire(battle, plain, usual)
        if sidearm and not (usual and usual.weapon == sidearm.weapon):
            yield from _ways_to_fire(battle, drawn, sidearm)


def _ways_to_fire(battle: Battle, plain: orders.Shoot, volley: Volley) -> list[Order]:
    ways = [plain]
    if plain.target and volley.weapon.shape == "shot":
        bosses = (who for who in volley.targets if battle.trait_value(who, "boss"))
        ways += [replace(plain, to=battle.cell(boss), pick=True) for boss in bosses]
    elif plain.target:
        ways += [replace(plain, to=cell) for cell in map(battle.cell, volley.targets) if cell != volley.at]
    if volley.plants:
        ways += [replace(way, mobile=True) for way in ways]
    return _accepted(battle, *ways)


def _melees(battle: Battle, me: int) -> Iterator[Order]:
    for mob in battle.mobs():
        name = battle.handle(mob)
        yield from _accepted(battle, orders.Fight(name))
        if (plan := plan_or_none(battle, orders.Charge(name))) and plan.exposure:
            yield orders.Charge(name)
            ends = {end for cell in battle.cells(mob) for end in battle.ground.around(cell)} - {plan.exposure.path[-1]}
            yield from _accepted(battle, *(orders.Charge(name, end) for end in sorted(ends)))


def _uses(battle: Battle, me: int) -> Iterator[Order]:
    allies = [who for who in beside(battle, battle.cell(me)) if who in battle.allies()]
    for what in (*INTERACTIONS, *abilities_of(battle, me)):
        area = ability_for(battle, what).area
        aimed = [orders.Use(what, cell) for cell in sorted(area(battle, me, what))] if area else []
        for use in dict.fromkeys([*aimed, *offers_of(battle, me, what)]):
            plan = plan_or_none(battle, use)
            if plan and use.target is None and any(who in plan.shifts for who in allies):  # say whom it moves
                yield from _accepted(battle, *(replace(use, target=battle.handle(who)) for who in allies))
            elif plan:
                yield use


def _others(battle: Battle, me: int) -> Iterator[Order]:
    yield from _accepted(battle, orders.Focus(), orders.Evade(), orders.Overwatch(), orders.Hide(), orders.Hold())
    yield from _accepted(battle, *(orders.Hold(battle.handle(who)) for who in later_places(battle)[:-1]))
    if question := open_question(battle):
        yield from (orders.Choose(option) for option in range(1, len(question.labels) + 1))
    yield from _accepted(battle, orders.End(), *[orders.End(stay=True)] * may_leave(battle, me), orders.Withdraw())
