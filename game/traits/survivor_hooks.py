"""Hooks that affect one survivor: drawing a power, leaping, getting up again and wearing out gear."""

from game.engine.battle import Battle
from game.engine.ruleset import Facts
from game.language import tr
from game.model.components import Sheet
from game.systems.alerting import update_noticing
from game.systems.carrying import step_to
from game.systems.damage import heal, wound
from game.systems.gear import charges, wear
from game.systems.leaps import FALL_WOUNDS


def grant(battle: Battle, survivor: int, facts: Facts) -> bool:
    battle.gain(survivor, battle.content.traits[facts["trait"]].gives[0])
    return False


def draw_power(battle: Battle, survivor: int, facts: Facts) -> bool:
    trait = battle.content.traits[facts["trait"]]
    power = trait.gives[battle.dice.roll("power", len(trait.gives)) - 1]
    battle.show_roll(survivor, trait.name, battle.content.traits[power].name, None)
    battle.gain(survivor, power)
    return False


def risk_leap(battle: Battle, survivor: int, facts: Facts) -> bool:
    trait = battle.content.traits[facts["trait"]]
    lands = battle.passes("leap", int(battle.trait_value(survivor, "leaps_on")))
    battle.show_roll(survivor, trait.name, tr("makes it") if lands else tr("falls short"), lands)
    if not lands:
        step_to(battle, survivor, facts["drop"], "pulled")
        battle.gain(survivor, trait.gives[0])
        battle.trigger(survivor, "exposed")
        wound(battle, survivor, FALL_WOUNDS)
        update_noticing(battle)
    return not lands


def cling_on(battle: Battle, survivor: int, facts: Facts) -> bool:
    trait = battle.content.traits[facts["trait"]]
    rallies = battle.passes("rally", int(battle.trait_value(survivor, "rallies_on")))
    battle.show_roll(survivor, trait.name, tr("will get up") if rallies else tr("stays down"), rallies)
    if rallies:
        battle.gain(survivor, trait.gives[0])
    return False


def get_up(battle: Battle, survivor: int, facts: Facts) -> bool:
    heal(battle, survivor)
    return False


def wear_when_hit(battle: Battle, survivor: int, facts: Facts) -> bool:
    if facts["strike"].stage not in ("missed", "dodged"):
        wear(battle, survivor, facts["trait"])
    return False


def wear_when_fired(battle: Battle, survivor: int, facts: Facts) -> bool:
    main = battle.get(survivor, Sheet).main
    if main and facts["weapon"].name == main.name:
        wear(battle, survivor, facts["trait"])
    return False


def burn_fuel(battle: Battle, survivor: int, facts: Facts) -> bool:
    """Use one charge for a melee, or all of them if a die shows at least the number of charges left."""
    item = facts["trait"]
    left = charges(battle, survivor, item) or 1
    dry = battle.dice.passes("fuel", left)
    battle.show_roll(
        survivor, battle.content.traits[item].name, tr("out of fuel") if dry else tr("still runs"), not dry
    )
    wear(battle, survivor, item, left if dry else 1)
    return False


HOOKS = grant, draw_power, risk_leap, cling_on, get_up, wear_when_hit, wear_when_fired, burn_fuel
