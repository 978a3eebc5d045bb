"""The choices that a person in the Master's seat has in directing a mob's rolled reaction."""

from collections.abc import Iterable
from typing import Literal

from game.board.board import Cell
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Intent, Mob
from game.model.orders import Refused, Steer
from game.systems.adjacency import blocking
from game.systems.horde.bosses import casting_cells, landings, victims_from
from game.systems.horde.forecast import Forecast, allowance_of, covers, reaction_to
from game.systems.horde.routes import route_to

Power = Literal["howl", "cast", "jump", "crouch"]

_IN_CONTACT = ("charge", "fight")
_ON_THE_WAY = ("react", "cast", "jump", "prepare")
STEERABLE = _IN_CONTACT + _ON_THE_WAY


def power_of(battle: Battle, mob: int, plan: Forecast) -> Power | None:
    """Return the power that the mob's boss could use now. In this module, `plan` is the computer's own plan."""
    if plan.deed == "charge" and any(battle.trait_value(boss, "calls") for boss in battle.bosses(mob)):
        return "howl"
    if plan.deed in ("cast", "jump"):
        return "cast" if plan.deed == "cast" else "jump"
    return "crouch" if plan.deed in _ON_THE_WAY and battle.trait_value(mob, "prepares") else None


def preys_of(battle: Battle, mob: int, plan: Forecast, power: bool = False) -> list[int]:
    """Return the survivors whom the mob may go after. A mob that can reach close combat must do so."""
    if plan.deed in _IN_CONTACT:
        return list(plan.quarries)
    if plan.deed not in _ON_THE_WAY or plan.prey is None:
        return []
    if power and plan.deed == "cast":
        return sorted({victim for cell in casting_cells(battle, mob) for victim in victims_from(battle, mob, cell)})
    return list(dict.fromkeys([plan.prey, *battle.get(mob, Mob).noticed]))


def places_for(battle: Battle, mob: int, plan: Forecast, prey: int, power: bool) -> frozenset[Cell]:
    """Return the cells that the mob may be sent to when it goes after this prey."""
    if plan.deed not in _ON_THE_WAY or (power and power_of(battle, mob, plan) == "crouch"):
        return frozenset()
    if power and plan.deed == "cast":
        return frozenset(cell for cell in casting_cells(battle, mob) if prey in victims_from(battle, mob, cell))
    if power:
        return frozenset(landings(battle, battle.members(mob)[0]))
    reaction, route = reaction_to(battle, mob, prey), route_to(battle, mob, battle.cell(prey))
    cells = _within_reach(battle, mob, reaction)
    if "shelter" in reaction.acts:
        return frozenset(covers(battle, mob, battle.cell(prey), cells))
    now = min(route.field[cell] for cell in battle.cells(mob))
    return frozenset(cell for cell in cells if route.field[cell] < now)


def _within_reach(battle: Battle, mob: int, reaction: Forecast) -> set[Cell]:
    assert reaction.goal is not None
    intent, walk = battle.get(mob, Intent), route_to(battle, mob, reaction.goal).walk
    paces: dict[tuple[float, ...], list[Cell]] = {}
    for figure in battle.members(mob):
        moves = tuple(allowance_of(battle, figure, intent, act) for act in reaction.acts if act not in ("fire", "moan"))
        paces.setdefault(moves, []).append(battle.cell(figure))
    blocked, cells = blocking(battle, mob), set[Cell]()
    for moves, starts in paces.items():
        reached: Iterable[Cell] = starts
        for inches in moves:
            reached = walk.reach(reached, inches * battle.trait_value(mob, "hurry", 1), blocked).cost
        cells.update(reached)
    contact = (battle.ground.adjacent(battle.cell(survivor)) for survivor in battle.standing_allies())
    return cells.difference(battle.occupant, *contact)


def _has_choice(battle: Battle, mob: int, plan: Forecast) -> bool:
    preys = preys_of(battle, mob, plan)
    if not preys:
        return False
    return len(preys) > 1 or bool(power_of(battle, mob, plan) or places_for(battle, mob, plan, preys[0], False))


def is_steered_by_hand(battle: Battle) -> bool:
    return battle.terms.master == "human" and battle.flow.delegated != battle.flow.round


def is_asked_to_steer(battle: Battle, mob: int, plan: Forecast) -> bool:
    return is_steered_by_hand(battle) and _has_choice(battle, mob, plan)


def steered(battle: Battle, mob: int, plan: Forecast, order: Steer) -> Forecast:
    """Return the plan that the order asks for, or raise Refused."""
    name, power = battle.name(mob), power_of(battle, mob, plan) if order.power else None
    if order.power and power is None:
        raise Refused(tr("{mob} has no power to use now.", mob=name))
    prey = {battle.name(who): who for who in preys_of(battle, mob, plan, order.power)}.get(order.prey)
    if prey is None:
        raise Refused(_why_not_prey(name, order.prey, plan, power))
    if order.to and order.to not in places_for(battle, mob, plan, prey, order.power):
        raise Refused(_why_not_there(battle, mob, plan, prey, power))
    cell = battle.cell(prey)
    if plan.deed in _IN_CONTACT:
        rest = [other for other in plan.quarries if other != prey and plan.deed == "charge"]
        return Forecast(plan.deed, prey, cell, quarries=(prey, *rest), mark=prey, silent=not order.power)
    if power == "cast":
        return Forecast("cast", prey, cell, plan.acts, via=order.to, mark=prey)
    if power:
        return Forecast("jump" if power == "jump" else "prepare", prey, cell, via=order.to)
    reaction = reaction_to(battle, mob, prey)
    return reaction._replace(goal=order.to or reaction.goal)


def _why_not_prey(mob: str, survivor: str, plan: Forecast, power: Power | None) -> str:
    if plan.deed in _IN_CONTACT:
        return tr("{mob} cannot reach {survivor}.", mob=mob, survivor=survivor)
    if power == "cast":
        return tr("{mob} cannot cast at {survivor}.", mob=mob, survivor=survivor)
    return tr("{mob} has not noticed {survivor}.", mob=mob, survivor=survivor)


def _why_not_there(battle: Battle, mob: int, plan: Forecast, prey: int, power: Power | None) -> str:
    if plan.deed in _IN_CONTACT:
        return tr("A mob that can reach close combat must. Choose its prey.")
    if power:
        return {
            "cast": tr("It must cast from within its move, with {prey} in sight and range.", prey=battle.name(prey)),
            "jump": tr("It must land within its jump, on a free cell beside nobody."),
        }.get(power, tr("It creeps straight toward its prey."))
    if "shelter" in reaction_to(battle, mob, prey).acts:
        return tr("It rolled cover: choose some against {prey}, within its move.", prey=battle.name(prey))
    return tr("It must end nearer {prey}, within its move and beside nobody.", prey=battle.name(prey))
