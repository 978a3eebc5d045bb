"""The parts of a mission or a scenario that tell its story: objectives, events, civilians, caches and sleepers."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import field

from game.content.data_entry import DataEntry
from game.content.figure_look import FigureName, PictureName, Scale, Tint
from game.model.ids import GiftId, KindId, TraitId
from game.model.mod_limits import Closed, ShortName, between, called, characters, checked_as, items
from game.model.roster import Recruit

# The name of an area, a cell as [x, y], or a rectangle as [x, y, width, height].
Area = Annotated[str | tuple[int, ...], checked_as("area")]
# The name of a survivor, a civilian, a mob or a boss. With `true`, anyone will do.
Whom = Annotated[str | bool, checked_as("whom")]
Flags = Annotated[str | tuple[str, ...], checked_as("flags")]
Word = Annotated[str, characters(32)]
Rounds = Annotated[int, between(1, 99)]
Actions = Annotated[int, between(1, 20)]
MobSize = Annotated[int, between(1, 20)]

ObjectiveKind = Literal["reach", "use", "kill", "escort", "protect", "hold", "survive", "purge", "leave"]

# These areas exist on every board. `systems/story/areas.py` works out their cells.
DIRECTOR = "director"  # This flag is set with the director on.
GOAL, HOME, BASE, BEACON, SALVAGE, SQUAD = "@goal", "@home", "@base", "@beacon", "@salvage", "@squad"
PLACES = "@shelter", "@beyond", "@flank", "@other_flank"
BUILT_IN_AREAS = GOAL, HOME, BASE, BEACON, SALVAGE, SQUAD, *PLACES


@lru_cache(1024)
def name_key(name: str) -> str:
    """Return the form in which names, ids and flags are compared.

    It ignores letter case, stray spaces, and whether an accent was typed as a mark of its own.
    """
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


class Objective(DataEntry, frozen=True, omit_defaults=True):
    id: Word
    label: Annotated[str, characters(48)]
    kind: Annotated[ObjectiveKind, called("kind of objective")]
    area: Area | None = None
    who: Word | None = None
    actions: Actions = 1
    rounds: Rounds | None = None
    after: Flags | None = None  # the ids of the objectives that must all be done first
    by_round: Rounds | None = None
    optional: bool = False
    # The tabletop missions go on when too few are left to win, so that the rest can still be saved.
    played_out: Closed[bool] = False
    everyone: bool = False  # A `reach` waits for every standing survivor.


class Trigger(DataEntry, frozen=True, omit_defaults=True):
    """Something that happens in a battle. Exactly one of the keys before `by` is given."""

    round: Rounds | None = None
    entered: Area | None = None
    opened: Annotated[str | tuple[int, ...] | bool, checked_as("area or any")] | None = None
    killed: Word | None = None
    done: Word | None = None
    failed: Word | None = None
    alarm: Annotated[int, between(1, 99)] | None = None
    searched: Word | None = None
    flag: Word | None = None
    joined: Whom | None = None
    appeared: Whom | None = None
    hunts: Whom | None = None
    destroyed: Whom | None = None
    hurt: Whom | None = None
    falls: Whom | None = None
    revived: Whom | None = None
    leaves: Whom | None = None
    turn: Whom | None = None
    moves: Whom | None = None
    attacks: Whom | None = None
    uses: TraitId | None = None
    takedown: Whom | None = None
    won: bool | None = None
    by: Word | None = None  # who must enter, open, use the tool or make the takedown
    times: Annotated[int, between(1, 99)] = 1
    every: Rounds = 1  # the rounds between the firings of a repeated `round`


TRIGGER_WORDS = Trigger.__struct_fields__[: Trigger.__struct_fields__.index("by")]


class Deed(DataEntry, frozen=True, omit_defaults=True):
    """One thing that an event does. Exactly one of the keys before `by` is given."""

    say: Annotated[str, characters(160)] | None = None
    spawn: KindId | None = None
    noise: Annotated[float, between(1, 99)] | None = None
    open: Area | None = None
    lock: Area | None = None
    night: bool | None = None
    set: Word | None = None
    clear: Word | None = None
    give: GiftId | None = None
    win: bool | None = None
    lose: bool | None = None
    kill: Word | None = None
    dismiss: Word | None = None
    fail: Word | None = None
    complete: Word | None = None
    by: Word | None = None
    at: Area | None = None
    size: MobSize | None = None
    name: ShortName | None = None
    boss: KindId | None = None
    title: ShortName | None = None
    toward: Area | None = None
    waits: bool = False
    amount: Annotated[int, between(1, 20)] = 1
    # A campaign adds these. One is the survivor whom the figure used to be, and one is a returning boss's extra health.
    risen: Closed[Recruit | None] = None
    tougher: Closed[int] = 0


class Option(DataEntry, frozen=True):
    label: Annotated[str, characters(48)]
    do: Annotated[tuple[Deed, ...], items(0, 12)] = ()


class EventDeed(Deed, frozen=True, omit_defaults=True):
    """A deed of an event or a cache. Unlike the deed of an option, it may ask a question."""

    choose: Annotated[str, characters(160)] | None = None
    options: Annotated[tuple[Option, ...], items(2, 4)] = ()


DEED_WORDS = (*Deed.__struct_fields__[: Deed.__struct_fields__.index("by")], "choose")
# An author may reach for one of these words, which is no typo of the key that does the job.
OTHER_WORDS = {
    "unlock": "open",
    "close": "lock",
    "shut": "lock",
    "speak": "say",
    "ask": "choose",
    "destroy": "kill",
    "remove": "dismiss",
    "unlocked": "opened",
    "dies": "killed",
}
Deeds = Annotated[tuple[EventDeed, ...], items(1, 12)]


class StoryEvent(DataEntry, frozen=True, omit_defaults=True):
    when: Trigger
    do: Deeds
    repeat: bool = False
    delay: Annotated[int, between(0, 99)] = 0  # rounds
    needs: Flags = field(name="if", default=())
    unless: Flags = ()


class CivilianEntry(DataEntry, frozen=True, omit_defaults=True):
    name: ShortName
    at: Area
    figure: FigureName = "civilian"
    portrait: PictureName = ""
    tint: Tint = ""
    scale: Scale = 1.0


class CacheEntry(DataEntry, frozen=True, omit_defaults=True):
    name: ShortName
    at: Area
    actions: Actions = 1
    do: Deeds = (EventDeed(give="med_kit"),)


class SleepersEntry(DataEntry, frozen=True, omit_defaults=True):
    at: Area
    kind: KindId = "zombie"
    size: MobSize | None = None
    name: ShortName | None = None
    boss: KindId | None = None
    title: ShortName | None = None
    shuffled: bool = False  # It changes places at random with the other entries that have this key.


class Story(DataEntry, frozen=True, kw_only=True):
    objectives: Annotated[tuple[Objective, ...], items(0, 8)] = ()
    events: Annotated[tuple[StoryEvent, ...], items(0, 100)] = ()
    civilians: Annotated[tuple[CivilianEntry, ...], items(0, 8)] = ()
    caches: Annotated[tuple[CacheEntry, ...], items(0, 12)] = ()
    sleepers: Annotated[tuple[SleepersEntry, ...], items(0, 12)] = ()


def words_given(entry: Trigger | Deed) -> list[str]:
    """Return the keys that say what a trigger waits for, or what a deed does. A sound one has exactly one."""
    words = TRIGGER_WORDS if isinstance(entry, Trigger) else DEED_WORDS
    return [word for word in words if getattr(entry, word, None) is not None]


def flags_in(flags: Flags | None) -> set[str]:
    return set(map(name_key, as_typed(flags)))


def as_typed(flags: Flags | None) -> tuple[str, ...]:
    return (flags,) if isinstance(flags, str) else flags or ()


def deeds_under(key: str, deeds: tuple[EventDeed, ...]) -> Iterator[tuple[str, Deed]]:
    """Yield each deed of a `do` list with its key, including the deeds of its options."""
    for n, deed in enumerate(deeds):
        yield f"{key}.do[{n}]", deed
        for place, option in enumerate(deed.options):
            yield from ((f"{key}.do[{n}].options[{place}].do[{m}]", inner) for m, inner in enumerate(option.do))


def all_deeds(story: Story) -> Iterator[tuple[str, Deed]]:
    for n, event in enumerate(story.events):
        yield from deeds_under(f"events[{n}]", event.do)
    for n, cache in enumerate(story.caches):
        yield from deeds_under(f"caches[{n}]", cache.do)


def areas_used(story: Story) -> Iterator[tuple[str, Area]]:
    """Yield each area that the story refers to, with its key."""
    parts: list[tuple[str, DataEntry]] = list(all_deeds(story))
    parts += [(f"events[{n}].when", event.when) for n, event in enumerate(story.events)]
    for group in ("objectives", "civilians", "caches", "sleepers"):
        parts += [(f"{group}[{n}]", entry) for n, entry in enumerate(getattr(story, group))]
    for key, part in parts:
        for name in ("area", "at", "entered", "opened", "open", "lock", "toward"):
            if isinstance(area := getattr(part, name, None), str | tuple):
                yield f"{key}.{name}", area
