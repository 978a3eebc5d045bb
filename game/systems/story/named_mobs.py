"""Creates the mobs that a story spawns or hides under markers, with their names and bosses."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from game.board.board import Cell
from game.content.story import Deed, SleepersEntry, name_key
from game.content.translatable import in_language
from game.dice.dice import by_d6
from game.engine.battle import Battle
from game.model.components import Alias
from game.systems.earnings import count_later_mob
from game.systems.entity_factory import raise_mob, unused_name
from game.systems.master.boss_roll import boss_character, make_boss, roll_missing_sight


def size_of(battle: Battle, kind: str, entry: Deed | SleepersEntry) -> int:
    return entry.size or by_d6(battle.dice, "size", battle.content.undead[kind].size)


def raise_named_mob(
    battle: Battle,
    kind: str,
    entry: Deed | SleepersEntry,
    cells: Sequence[Cell],
    how: Literal["start", "edge", "revealed"],
) -> int:
    battle.update_flow(mobs_raised=battle.flow.mobs_raised + 1)
    character = battle.ruleset.characters.undead(kind, {}, len(battle.humans()))
    if isinstance(entry, Deed) and (was := entry.risen):
        living = battle.ruleset.characters.survivor(was.kind, (), was.set, was.weapon)
        character = character._replace(sheet=battle.ruleset.characters.turn_undead(living.sheet))
    title = re.sub("(?i)^the ", "", in_language(entry.title or ""))  # the log adds the article itself
    lead = character._replace(title=title) if title and not entry.boss else character
    numbered = f"{battle.content.undead[kind].plural} {battle.flow.mobs_raised}"
    name = unused_name(battle, in_language(entry.name or "") or numbered)
    battle.dice.gather()
    figures = [(character if n else lead, cell) for n, cell in enumerate(cells)]
    is_later = isinstance(entry, Deed) and how != "start"
    mob = raise_mob(battle, name, kind, figures, how, not is_later or count_later_mob(battle))
    roll_missing_sight(battle, character)
    for n, figure in enumerate(battle.members(mob)):
        # The names stay as the author typed them, so that a save works in any language.
        if names := [name_key(name) for name in (entry.name, None if n else entry.title) if name]:
            battle.world.put(figure, Alias(tuple(names)))
    if entry.boss:
        boss = boss_character(battle, entry.boss)
        health = boss.sheet.wounds + (entry.tougher if isinstance(entry, Deed) else 0)
        boss = boss._replace(title=title or boss.title, sheet=replace(boss.sheet, wounds=health))
        make_boss(battle, mob, battle.members(mob)[0], boss)
    return mob
