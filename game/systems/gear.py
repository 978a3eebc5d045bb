"""Items, and skills that run out."""

from game.dice.dice import by_d6
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Sheet, Traits
from game.model.events import Remark
from game.model.roster import Item
from game.model.round_state import EndRound

MED_KIT = "med_kit"


class DiscardSpentGear(System):
    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        for survivor in battle.allies():
            for trait, left in battle.get(survivor, Traits).charges.items():
                if not left and trait in battle.traits(survivor):
                    _discard(battle, survivor, trait)


def charges(battle: Battle, survivor: int, trait: str) -> int | None:
    """Return the uses left in a trait, or None if it never runs out."""
    return battle.get(survivor, Traits).charges.get(trait)


def set_charges(battle: Battle, survivor: int, trait: str, left: int) -> None:
    battle.change(survivor, Traits, charges={**battle.get(survivor, Traits).charges, trait: left})


def _is_running(battle: Battle, survivor: int, trait: str) -> bool:
    return battle.content.traits[trait].wears == "round" and battle.tally(survivor, trait) == battle.flow.round


def is_spent(battle: Battle, survivor: int, trait: str) -> bool:
    return charges(battle, survivor, trait) == 0 and not _is_running(battle, survivor, trait)


def stock(battle: Battle, survivor: int) -> None:
    """Roll the uses that each of the survivor's limited skills has for this mission."""
    for trait in battle.traits(survivor):
        table = battle.content.traits[trait].charges
        if table and charges(battle, survivor, trait) is None:
            set_charges(battle, survivor, trait, by_d6(battle.dice, "stock", table))


def equip(battle: Battle, survivor: int, item: Item) -> None:
    trait, sheet = battle.content.traits[item.id], battle.get(survivor, Sheet)
    set_charges(battle, survivor, item.id, item.left + (charges(battle, survivor, item.id) or 0))
    if not item.left or item.id in battle.traits(survivor):
        return
    battle.gain(survivor, item.id)
    # The item goes first among the traits, so that a skill's `set` overrides the item's.
    battle.change(survivor, Traits, ids=(item.id, *battle.traits(survivor)[:-1]))
    for replaced in trait.replaces:
        battle.lose(survivor, replaced)
    if trait.weapon and not trait.use:
        battle.change(survivor, Sheet, main=battle.ruleset.characters.weapon(trait.weapon), stowed=sheet.main)


def wear(battle: Battle, survivor: int, trait: str, by: int = 1) -> None:
    """Use up a trait's charges. A trait that wears by the round keeps working until the end of its last round."""
    left = charges(battle, survivor, trait)
    if not left or _is_running(battle, survivor, trait):
        return
    set_charges(battle, survivor, trait, max(0, left - by))
    if battle.content.traits[trait].wears == "round":
        battle.set_tally(survivor, trait, battle.flow.round)
    elif left <= by:
        _discard(battle, survivor, trait)


def _discard(battle: Battle, survivor: int, item: str) -> None:
    trait = battle.content.traits[item]
    if not trait.item:
        return
    battle.lose(survivor, item)
    battle.emit(Remark(tr("{who}'s {item} is spent.", item=in_sentence(trait.name)), survivor))
    for replaced in trait.replaces:
        battle.gain(survivor, replaced)
    if trait.weapon and not trait.use:
        battle.change(survivor, Sheet, main=battle.get(survivor, Sheet).stowed, stowed=None)
