"""The fallen bleed, and the devoured rise."""

from game.engine.battle import Battle, System
from game.engine.ruleset import Character
from game.language import tr
from game.model.components import Health, Rising, Sheet, Traits
from game.model.flow import AnyStep, EndRound, Upkeep
from game.systems.harm import kill
from game.systems.raising import raise_mob, room_around, unused_name

RISEN_KIND = "turned"


class Fallen(System):
    def process(self, battle: Battle, step: AnyStep) -> None:
        if isinstance(step, EndRound):
            for survivor in battle.survivors("fallen"):
                if battle.get(survivor, Health).dies == battle.flow.round:
                    kill(battle, survivor)
        elif isinstance(step, Upkeep):
            for survivor in battle.world.having(Rising):
                _rise(battle, survivor)


def _rise(battle: Battle, survivor: int) -> None:
    room = room_around(battle, battle.cell(survivor), 4, battle.ground.can_stand)
    if not room:
        return  # buried under the mob or shut in a doorway; the next upkeep tries again
    battle.world.drop(survivor, Rising)
    sheet = battle.ruleset.turn_undead(battle.get(survivor, Sheet))
    gear = tuple(trait for trait in battle.get(survivor, Traits).ids if battle.content.traits[trait].gear)
    character = Character(RISEN_KIND, sheet, battle.content.undead[RISEN_KIND].traits + gear)
    name = unused_name(battle, tr("Risen {survivor}", survivor=battle.name(survivor)))
    raise_mob(battle, name, RISEN_KIND, [(character, room[0])], "risen")
