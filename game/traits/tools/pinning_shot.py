"""Suppress and Stagger: a shot that hinders a mob and hurts nobody."""

from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.language import tr
from game.model.components import Mob
from game.model.events import ToolUsed
from game.model.orders import Refused, Use
from game.systems.actions.aiming import mobs_within
from game.systems.actions.attacking import count_volley, gunfire_plan, volley_at, weapon_for
from game.systems.actions.plan import Plan, mob_named
from game.systems.alerting import search
from game.systems.volleys import gunfire_heard, guns_of, reveal_shooter
from game.traits.tools.common import hinder

_NO_TARGET = tr("Nothing is in sight and range.")


def _plan_pinning_shot(battle: Battle, survivor: int, order: Use) -> Plan:
    if order.target is None:
        raise Refused(tr("Choose a mob."))
    mob, weapon = mob_named(battle, order.target), weapon_for(battle, survivor, "main")
    if set(battle.content.traits[order.what].gives) <= set(battle.traits(mob)):
        raise Refused(tr("That has been done to this mob already."))
    volley = volley_at(battle, survivor, weapon, battle.members(mob), mobile=True)

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, (battle.cell(volley.targets[0]),), mob))
        count_volley(battle, volley)
        reveal_shooter(battle, volley)
        hinder(battle, mob, order.what)
        if battle.get(mob, Mob).state != "hunting":
            search(battle, mob, volley.origin)
        gunfire_heard(battle, volley)

    hindrance = battle.content.traits[battle.content.traits[order.what].gives[0]]
    return gunfire_plan(battle, volley, perform)._replace(
        says=tr("to leave it {condition}", condition=in_sentence(hindrance.name))
    )


def _gun_offers(battle: Battle, survivor: int, what: str) -> list[Use]:
    return mobs_within(battle, survivor, what, max((gun.range for gun in guns_of(battle, survivor)), default=0))


ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "pin_down": Ability(_plan_pinning_shot, _gun_offers, _NO_TARGET),
}
