"""Puts a board's civilians, caches and sleepers in their places, before its first round."""

from msgspec.structs import replace

from game.board.board import Cell
from game.content.data_entry import DataEntry
from game.content.story import Area, name_key
from game.engine.battle import Battle
from game.engine.ruleset import Character
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Alias, Cache, Contact, Sheet
from game.model.events import Enlisted, MarkerPlaced
from game.model.round_state import Upkeep
from game.systems.entity_factory import create_civilian, room_around, unused_name
from game.systems.story.areas import cells_of, from_the_middle, spot_in
from game.systems.story.board_entries import caches_on, civilians_on, sleepers_on

_ROOM_WITHIN = 12  # inches


class CivilianProfile(DataEntry, frozen=True):
    """A ruleset's `civilian.toml`."""

    set: dict[str, int | str]  # where a civilian differs from the ruleset's plainest survivor
    traits: tuple[str, ...]


class SetUpStory(System):
    steps = (Upkeep,)

    def process(self, battle: Battle, step: Upkeep) -> None:
        if battle.flow.board_round != 1:
            return
        for civilian in civilians_on(battle.story, battle.layout):
            if cell := _free_cell(battle, civilian.at):
                who = create_civilian(
                    battle, unused_name(battle, civilian.name or tr("Civilian")), _unarmed(battle), cell
                )
                battle.world.put(who, Alias((name_key(civilian.name),)))
                battle.emit(Enlisted(who, cell))
        for n, cache in enumerate(caches_on(battle.story, battle.layout)):
            for cell in from_the_middle(cells_of(battle, cache.at))[:1]:
                battle.emit(MarkerPlaced(battle.world.create(Cache(cell, n)), "cache", cell))
        _lay_sleepers(battle)


def _unarmed(battle: Battle) -> Character:
    profile = battle.content.read(f"{battle.terms.rules}/civilian.toml", CivilianProfile)
    sheet: Sheet = battle.ruleset.characters.survivor(None, (), profile.set, None).sheet
    return Character("civilian", replace(sheet, main=None, sidearm=None), profile.traits)


def _free_cell(battle: Battle, area: Area) -> Cell | None:
    spot = spot_in(battle, area)
    return next(iter(room_around(battle, spot, _ROOM_WITHIN, battle.ground.can_stand)), None) if spot else None


def _lay_sleepers(battle: Battle) -> None:
    """Markers are created in the order of their places, so that their ids say nothing of what has been shuffled."""
    entries = sleepers_on(battle.story, battle.layout)
    undealt = [n for n, entry in enumerate(entries) if entry.shuffled]
    for n, place in enumerate(entries):
        lying = undealt.pop(battle.dice.roll("spot", len(undealt)) - 1) if place.shuffled else n
        if cell := spot_in(battle, place.at):
            marker = battle.world.create(Contact(cell, entries[lying].kind, asleep=True, entry=lying))
            battle.emit(MarkerPlaced(marker, "contact", cell))
    battle.dice.gather()
