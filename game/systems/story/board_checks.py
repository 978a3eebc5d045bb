"""Finds the areas and names in a story that its board does not have."""

from collections.abc import Collection, Iterator

from game.board.board import Board
from game.content.schema import Mission
from game.content.story import BUILT_IN_AREAS, Area, Deed, SleepersEntry, Story, all_deeds, areas_used, name_key
from game.content.story_checks import StoryFault
from game.errors import unknown
from game.systems.story.areas import marked_cells
from game.systems.story.placed import caches_on, civilians_on, sleepers_on

_NAMING_THE_UNDEAD = "killed", "appeared", "hunts", "destroyed", "takedown", "hurt"
_NAMING_THE_LIVING = "killed", "hurt", "joined", "falls", "revived", "leaves", "turn", "moves", "attacks", "by"


def _areas_of(story: Story) -> Iterator[tuple[str, Area]]:
    yield from areas_used(story)
    if isinstance(story, Mission) and story.preparation:
        yield "preparation.area", story.preparation.area


def needs_own_map(story: Story) -> bool:
    return any(not isinstance(area, str) or name_key(area) not in BUILT_IN_AREAS for _, area in _areas_of(story))


def board_faults(
    story: Story, board: Board, survivors: Collection[str], undead: Collection[str] = ()
) -> Iterator[StoryFault]:
    """`survivors` and `undead` are the names that the story may use besides those that it brings itself."""
    yield from _areas(story, board)
    mobs: list[Deed | SleepersEntry] = [
        *(deed for _, deed in all_deeds(story) if deed.spawn),
        *sleepers_on(story, board),
    ]
    dead = {name_key(name) for name in (*undead, *(name for mob in mobs for name in (mob.name, mob.title))) if name}
    living = {name_key(name) for name in (*survivors, *(entry.name for entry in civilians_on(story, board)))}
    for n, objective in enumerate(story.objectives):
        known = {"kill": dead, "escort": living}.get(objective.kind, living | dead)
        yield from _name(f"objectives[{n}].who", objective.who, "name", known)
    for n, event in enumerate(story.events):
        for word in dict.fromkeys(_NAMING_THE_UNDEAD + _NAMING_THE_LIVING):
            known = (dead if word in _NAMING_THE_UNDEAD else set()) | (living if word in _NAMING_THE_LIVING else set())
            yield from _name(f"events[{n}].when.{word}", getattr(event.when, word), "name", known)
        caches = {name_key(cache.name) for cache in caches_on(story, board)}
        yield from _name(f"events[{n}].when.searched", event.when.searched, "cache", caches)


def _areas(story: Story, board: Board) -> Iterator[StoryFault]:
    names = {name_key(site.name) for site in board.sites if site.name}
    for key, area in _areas_of(story):
        if not isinstance(area, str):
            if not marked_cells(board, area):
                yield key, f"{list(area)} is off the board, which is {board.width} by {board.height}"
        elif name_key(area) not in {*names, *BUILT_IN_AREAS}:
            yield key, unknown("area", area, BUILT_IN_AREAS if area.startswith("@") else names)


def _name(key: str, name: str | bool | None, what: str, known: set[str]) -> Iterator[StoryFault]:
    if isinstance(name, str) and name_key(name) not in known:
        yield key, unknown(what, name, known)
