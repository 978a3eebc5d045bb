"""Finds the areas and names in a story that its board does not have."""

from collections.abc import Collection, Iterator

from game.board.board import SOLID, Board
from game.content.schema import Mission
from game.content.story import BUILT_IN_AREAS, Area, Deed, SleepersEntry, Story, all_deeds, areas_used, name_key
from game.content.story_checks import StoryFault
from game.errors import mistyped, nearest, unknown
from game.systems.story.areas import marked_cells
from game.systems.story.board_entries import caches_on, civilians_on, sleepers_on
from game.systems.story.speakers import ANY_SURVIVOR

_SURVIVOR, _CIVILIAN, _MOB = _ANYONE = "a survivor", "a civilian", "a mob or a boss"
_LIVING = _SURVIVOR, _CIVILIAN
_TRIGGERS: dict[str, tuple[str, ...]] = {  # whom each can name
    **dict.fromkeys(("killed", "hurt"), _ANYONE),
    **dict.fromkeys(("appeared", "hunts", "destroyed", "takedown"), (_MOB,)),
    **dict.fromkeys(("moves", "leaves", "falls"), _LIVING),
    **dict.fromkeys(("revived", "turn", "attacks"), (_SURVIVOR,)),
    "joined": (_CIVILIAN,),
}


def _areas_of(story: Story) -> Iterator[tuple[str, Area]]:
    yield from areas_used(story)
    if isinstance(story, Mission) and story.preparation:
        yield "preparation.area", story.preparation.area


def needs_own_map(story: Story) -> bool:
    return any(not isinstance(area, str) or name_key(area) not in BUILT_IN_AREAS for _, area in _areas_of(story))


def board_faults(
    story: Story, board: Board, survivors: Collection[str], undead: Collection[str] = (), absent: Collection[str] = ()
) -> Iterator[StoryFault]:
    """`survivors` and `undead` are the names that the story may use besides those that it brings itself.

    It may also name the `absent` survivors, who are too many to list in a message.
    """
    yield from _areas(story, board)
    yield from _areas_in_walls(story, board)
    civilians = _civilians(story, board)
    # A name that a civilian shares with a survivor means the civilian.
    squad = [name for name in (*survivors, *absent) if not _is_among(name, civilians)]
    cast = {_SURVIVOR: squad, _CIVILIAN: civilians, _MOB: [*undead, *_mobs(story, board)]}
    for key, name, sorts in _names_used(story):
        if isinstance(name, str) and (complaint := _wrong_name(name, sorts, cast, {*absent} - {*survivors})):
            yield key, complaint
    for key, mob in _mob_entries(story, board):
        if mob.name and _is_among(mob.name, civilians):
            yield f"{key}.name", f"{mob.name!r} is a civilian's name too; choose another"
    caches = {cache.name for cache in caches_on(story, board)}
    for n, event in enumerate(story.events):
        if event.when.searched and not _is_among(event.when.searched, caches):
            yield f"events[{n}].when.searched", unknown("cache", event.when.searched, caches)


def speaker_faults(story: Story, board: Board, others: Collection[str]) -> Iterator[StoryFault]:
    """Yield the speakers that are a slip for one of the story's names, or for one of the `others`.

    Any other name is a voice with no figure.
    """
    known = {ANY_SURVIVOR, *others, *_civilians(story, board), *_mobs(story, board)}
    for key, deed in all_deeds(story):
        if deed.by and not _is_among(deed.by, known) and (meant := mistyped(deed.by, known)):
            yield f"{key}.by", f"{unknown('speaker', deed.by, known, meant)} Another voice needs a name less like it"


def _civilians(story: Story, board: Board) -> list[str]:
    return [entry.name for entry in civilians_on(story, board)]


def _mob_entries(story: Story, board: Board) -> Iterator[tuple[str, Deed | SleepersEntry]]:
    yield from ((key, deed) for key, deed in all_deeds(story) if deed.spawn)
    yield from ((f"sleepers[{n}]", entry) for n, entry in enumerate(sleepers_on(story, board)))


def _mobs(story: Story, board: Board) -> list[str]:
    return [name for _, mob in _mob_entries(story, board) for name in (mob.name, mob.title) if name]


def _names_used(story: Story) -> Iterator[tuple[str, str | bool | None, tuple[str, ...]]]:
    """Yield each key that may hold a name, with its value and the sorts of figure that it can apply to."""
    for n, objective in enumerate(story.objectives):
        yield f"objectives[{n}].who", objective.who, {"kill": (_MOB,), "escort": _LIVING}.get(objective.kind, _ANYONE)
    for n, event in enumerate(story.events):
        for word, sorts in _TRIGGERS.items():
            yield f"events[{n}].when.{word}", getattr(event.when, word), sorts
        yield f"events[{n}].when.by", event.when.by, (_SURVIVOR,) if event.when.opened else _LIVING
    for key, deed in all_deeds(story):
        yield f"{key}.kill", deed.kill, (_CIVILIAN, _MOB)
        yield f"{key}.dismiss", deed.dismiss, (_CIVILIAN,)


def _wrong_name(name: str, sorts: tuple[str, ...], cast: dict[str, list[str]], unlisted: set[str]) -> str | None:
    known = {one for sort in sorts for one in cast[sort] if one}
    if _is_among(name, known):
        return None
    if other := next((sort for sort, names in cast.items() if _is_among(name, names)), None):
        return f"{name!r} is {other}, to whom this cannot apply; name {' or '.join(sorts)}"
    if (meant := nearest(name, known)) or not known & unlisted:
        return unknown("name", name, known, meant)
    choices = filter(None, (", ".join(sorted(known - unlisted)), "a ready-made survivor's name"))
    return f"unknown name {name!r}; use {', or '.join(choices)}"


def _areas(story: Story, board: Board) -> Iterator[StoryFault]:
    names = {site.name for site in board.sites if site.name}
    for key, area in _areas_of(story):
        if not isinstance(area, str):
            if not marked_cells(board, area):
                yield key, f"{list(area)} is off the board, which is {board.width} by {board.height}"
        elif not _is_among(area, (*names, *BUILT_IN_AREAS)):
            yield key, unknown("area", area, BUILT_IN_AREAS if area.startswith("@") else names)


def _areas_in_walls(story: Story, board: Board) -> Iterator[StoryFault]:
    """A `use` objective may lie in a wall, because it is worked from beside it."""
    walked = {f"objectives[{n}].area": one.area for n, one in enumerate(story.objectives) if one.kind != "use"}
    walked |= {f"events[{n}].when.entered": event.when.entered for n, event in enumerate(story.events)}
    for key, area in walked.items():
        if area and (cells := marked_cells(board, area)) and all(board.letter(cell) in SOLID for cell in cells):
            shown = repr(area) if isinstance(area, str) else list(area)
            yield key, f"{shown} has nowhere to stand; move it onto open ground, or enlarge it"


def _is_among(name: str, known: Collection[str]) -> bool:
    return name_key(name) in map(name_key, known)
