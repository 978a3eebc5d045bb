"""Use: finds the ability that an order names, and takes a charge from whatever grants it."""

from msgspec.structs import replace

from game.engine.ability import Ability
from game.engine.battle import Battle
from game.errors import unknown
from game.language import tr
from game.model.orders import Refused, Use
from game.systems.actions.interactions import INTERACTIONS
from game.systems.actions.plan import Plan, need_actions
from game.systems.gear import is_spent, wear
from game.systems.tool_readiness import note_use, tools_of, why_not_ready


def abilities_of(battle: Battle, survivor: int) -> list[str]:
    """Return the ruleset's own actions, followed by the tools, skills and items that this survivor can Use."""
    own = [action for action in battle.ruleset.actions if action in battle.abilities and action not in INTERACTIONS]
    return (
        own
        + tools_of(battle, survivor)
        + [trait for trait in dict.fromkeys(battle.traits(survivor)) if battle.content.traits[trait].use]
    )


def ability_for(battle: Battle, what: str) -> Ability[Battle, Plan]:
    if what in INTERACTIONS or what in battle.ruleset.actions:
        return battle.abilities.get(what) or INTERACTIONS[what]
    return battle.abilities[battle.content.traits[what].use or ""]


def offers_of(battle: Battle, survivor: int, what: str) -> list[Use]:
    return list(ability_for(battle, what).offers(battle, survivor, what))


def method_label(battle: Battle, use: Use) -> str:
    """Return the order's `how` in the words that the player reads."""
    return battle.ruleset.wording.labels.get(use.how or "", use.how or "")


def uses_at_hand(battle: Battle, survivor: int) -> list[Use]:
    """Return a Use order for each door, gate, pick-up and patient within reach."""
    return [use for what in INTERACTIONS for use in offers_of(battle, survivor, what)]


def _meant_by(battle: Battle, survivor: int, what: str) -> str:
    """Return the ability that an id refers to.

    A skill can also be named by its weapon's id, and a power by the id of the skill that gave it.
    """
    usable, traits = abilities_of(battle, survivor), battle.content.traits
    if what in usable:
        return what
    given = traits[what].gives if what in battle.traits(survivor) else ()
    for trait in usable:
        if trait in given or (trait in traits and traits[trait].weapon == what):
            return trait
    if what in battle.traits(survivor):
        raise Refused(tr("{skill} is not something to use now.", skill=traits[what].name))
    if what in traits:
        raise Refused(tr("{survivor} does not have {skill}.", survivor=battle.name(survivor), skill=traits[what].name))
    raise Refused(unknown("thing to use", what, [*INTERACTIONS, *usable]))


def plan_use(battle: Battle, survivor: int, order: Use) -> Plan:
    what = order.what if order.what in INTERACTIONS else _meant_by(battle, survivor, order.what)
    if is_spent(battle, survivor, what):
        raise Refused(tr("{skill}: none left.", skill=battle.content.traits[what].name))
    if what in tools_of(battle, survivor) and (reason := why_not_ready(battle, survivor, what)):
        raise Refused(reason)
    if not ability_for(battle, what).free:
        need_actions(battle, survivor)
    plan = ability_for(battle, what).plan(battle, survivor, replace(order, what=what))
    need_actions(battle, survivor, plan.actions)

    def perform() -> None:
        battle.trigger(survivor, "using", what=what)
        plan.perform()
        wear(battle, survivor, what)
        if what in tools_of(battle, survivor):
            note_use(battle, survivor, what)

    return plan._replace(perform=perform)
