"""Fallen survivors bleed to death, and devoured ones rise as undead."""

from game.engine.battle import Battle
from game.engine.ruleset import Character
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Health, Rising, Sheet, Traits
from game.model.round_state import EndRound, Upkeep
from game.systems.damage import kill
from game.systems.entity_factory import raise_mob, room_around, unused_name

RISEN_KIND = "turned"
RISEN_CIVILIAN = "zombie"


class BleedOut(System):
    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        for survivor in battle.allies("fallen"):
            if battle.get(survivor, Health).dies == battle.flow.round:
                kill(battle, survivor)


class RaiseTheDead(System):
    """A survivor who was devoured, or a civilian who died, rises as one of the undead."""

    steps = (Upkeep,)

    def process(self, battle: Battle, step: Upkeep) -> None:
        for survivor in battle.world.having(Rising):
            _rise(battle, survivor)


def _rise(battle: Battle, survivor: int) -> None:
    room = room_around(battle, battle.cell(survivor), 4, battle.ground.can_stand)
    if not room:
        return  # There is no free cell nearby, so the next upkeep tries again.
    battle.world.drop(survivor, Rising)
    character = _risen(battle, survivor)
    name = unused_name(battle, tr("Risen {survivor}", survivor=battle.name(survivor)))
    raise_mob(battle, name, character.kind, [(character, room[0])], "risen")


def _risen(battle: Battle, dead: int) -> Character:
    if dead in battle.civilians():
        return battle.ruleset.characters.undead(RISEN_CIVILIAN, {}, len(battle.humans()))
    sheet = battle.ruleset.characters.turn_undead(battle.get(dead, Sheet))
    gear = tuple(trait for trait in battle.get(dead, Traits).ids if battle.content.traits[trait].gear)
    return Character(RISEN_KIND, sheet, battle.content.undead[RISEN_KIND].traits + gear)
