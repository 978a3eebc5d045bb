"""Hooks for what happens to a survivor without an order: guarding, bleeding, rising and changes of morale."""

from game.board.board import distance
from game.engine.battle import Battle
from game.engine.ruleset import Facts
from game.language import tr
from game.model.components import Health, Rising, Sheet, Turn
from game.model.events import Remark
from game.rulesets.d20.attack_modifiers import BLOWS_FACED
from game.rulesets.d20.characters import BEST, INFECTION
from game.rulesets.d20.checks import characters_of, check_of, morale_of
from game.systems.damage import heal, kill

WINDED = "winded"


def shift_morale(battle: Battle, survivor: int, by: int) -> None:
    before = morale_of(battle, survivor)
    after = max(1, min(BEST, before + by))
    if after == before:
        return
    battle.tally(survivor, "morale", after - before)
    if by > 0:
        battle.emit(Remark(tr("{who}'s morale rises to {morale}.", morale=after), survivor))
    else:
        battle.emit(Remark(tr("{who}'s morale drops to {morale}.", morale=after), survivor))
    if by > 0 and battle.get(survivor, Health).wounds < battle.get(survivor, Sheet).wounds:
        heal(battle, survivor)


def lying_at(battle: Battle, health: int, bleeds_from: int) -> Health:
    """Return the state of a fallen survivor.

    Below 0 Health they lose a point at the end of each round, starting in round `bleeds_from`.
    """
    left = health - characters_of(battle).data.combat.dead_at
    if left <= 0:
        return Health(0, "dead")
    return Health(health, "fallen", bleeds_from + left - 1 if health < 0 else None)


def _lose(battle: Battle, fallen: int, points: int, bleeds_from: int) -> None:
    health = lying_at(battle, battle.get(fallen, Health).wounds - points, bleeds_from)
    if health.status == "dead":
        kill(battle, fallen)
    else:
        battle.set_health(fallen, health)


def bleed(battle: Battle, survivor: int, facts: Facts) -> bool:
    if battle.status(survivor) == "fallen" and battle.get(survivor, Health).wounds < 0:
        _lose(battle, survivor, 1, battle.flow.round + 1)
    return False


def be_mauled(battle: Battle, survivor: int, facts: Facts) -> bool:
    _lose(battle, survivor, facts["wounds"], battle.flow.round)
    return True


def be_mourned(battle: Battle, dead: int, facts: Facts) -> bool:
    if INFECTION in battle.traits(dead):
        battle.gain(dead, "comrade")
        battle.world.put(dead, Rising())
    for mourner in battle.humans("standing"):
        bears = check_of(battle, mourner, "temptation").passes(battle.dice)
        verdict = tr("bears the loss") if bears else tr("gives way to despair")
        battle.show_roll(mourner, characters_of(battle).data.name_of("temptation"), verdict, bears)
        shift_morale(battle, mourner, -1 if bears else -2)
    return False


def take_heart(battle: Battle, boss: int, facts: Facts) -> bool:
    spot = battle.cell(boss)
    for survivor in battle.humans("standing"):
        cell = battle.cell(survivor)
        if distance(cell, spot) <= battle.numbers.combat.witness and battle.ground.sees(cell, spot):
            shift_morale(battle, survivor, 1)
    return False


def share_find(battle: Battle, finder: int, facts: Facts) -> bool:
    for survivor in battle.humans("standing") if facts["what"] == "take" else ():
        shift_morale(battle, survivor, 1)
    return False


def keep_guard(battle: Battle, survivor: int, facts: Facts) -> bool:
    """Let a survivor defend with an unspent action. With both actions unspent, they defend for the whole round."""
    kept = battle.get(survivor, Turn).actions
    if kept and battle.status(survivor) == "standing" and not battle.trait_value(survivor, "stride"):
        battle.gain(survivor, "defending" if kept >= battle.numbers.combat.actions else "guarding")
    return False


def count_attack(battle: Battle, survivor: int, facts: Facts) -> bool:
    if facts["style"] in ("melee", "shot") and battle.trait_value(survivor, "guard"):
        battle.tally(survivor, BLOWS_FACED, 1)
    return False


def recover_guard(battle: Battle, survivor: int, facts: Facts) -> bool:
    battle.set_tally(survivor, BLOWS_FACED, 0)
    return False


def be_ready(battle: Battle, survivor: int, facts: Facts) -> bool:
    battle.gain(survivor, "readied")
    return False


def catch_breath(battle: Battle, survivor: int, facts: Facts) -> bool:
    if battle.flow.round > battle.tally(survivor, WINDED):
        battle.trigger(survivor, "rested")
    return False


_HOOKS = (
    bleed,
    be_mauled,
    be_mourned,
    take_heart,
    share_find,
    keep_guard,
    count_attack,
    recover_guard,
    be_ready,
    catch_breath,
)
HOOKS = {hook.__name__: hook for hook in _HOOKS}
