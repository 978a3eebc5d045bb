"""Lists what survivors can Work at. Nothing here changes the battle."""

from collections.abc import Iterable
from typing import NamedTuple

from game.board.board import Cell, distance
from game.content.story import CacheEntry, Deed, Objective, name_key
from game.content.translatable import in_language
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.language import tr
from game.model.components import Cache
from game.systems.story.areas import within_reach_of
from game.systems.story.board_entries import caches_on
from game.systems.story.deeds import item_given
from game.systems.story.objectives import area_of, collects_salvage, open_objectives, progress_of


class Job(NamedTuple):
    """Something to Work at: an open `use` objective, or a cache."""

    label: str
    cells: frozenset[Cell]
    done: int  # actions
    needed: int
    objective: Objective | None = None
    cache: int | None = None


def jobs_of(battle: Battle) -> list[Job]:
    jobs = [
        Job(one.label, area_of(battle, one), progress_of(battle, one), one.actions, objective=one)
        for one in open_objectives(battle)
        if one.kind == "use" and not collects_salvage(one)
    ]
    for marker in battle.world.having(Cache):
        cache, entry = battle.get(marker, Cache), entry_of(battle, marker)
        label = in_language(entry.name) or tr("Cache")
        jobs.append(Job(label, frozenset([cache.cell]), cache.work, entry.actions, cache=marker))
    return jobs


def entry_of(battle: Battle, cache: int) -> CacheEntry:
    return caches_on(battle.story, battle.layout)[battle.get(cache, Cache).entry]


def contents_of(battle: Battle, cache: int) -> list[str]:
    """Name what searching the cache is sure to give. Anything for the stores has its amount."""
    return _gifts(battle, entry_of(battle, cache).do)


def reward_for(battle: Battle, objective: Objective) -> list[str]:
    """Name what doing the objective gives at once, as things stand."""
    events = (one for one in battle.story.events if name_key(one.when.done or "") == name_key(objective.id))
    return _gifts(battle, [deed for one in events if battle.allows(one) and not one.delay for deed in one.do])


def _gifts(battle: Battle, deeds: Iterable[Deed]) -> list[str]:
    given = ((battle.content.traits[item_given(battle, deed.give)], deed.amount) for deed in deeds if deed.give)
    return [f"{amount} {in_sentence(trait.name)}" if trait.store else trait.name for trait, amount in given]


def jobs_at_hand(battle: Battle, survivor: int) -> dict[Cell, Job]:
    """Return the jobs within reach, each under its cell that is nearest to the survivor."""
    here, found = battle.cell(survivor), dict[Cell, Job]()
    for job in jobs_of(battle):
        if here in within_reach_of(battle, job.cells):
            found.setdefault(min(job.cells, key=lambda cell: (distance(cell, here), cell)), job)
    return found
