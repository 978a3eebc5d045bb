"""Finds the mistakes in a campaign: ids that name nothing, roles that nobody has, and ways that lead nowhere."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from game.content.campaigns import (
    ANYONE,
    CAST_WORDS,
    GIVEN_ROLES,
    NOBODY_LOST,
    CampaignConfig,
    Conditional,
    Ending,
    Scene,
    Site,
    all_changes,
)
from game.content.goals import objectives_of
from game.content.schema import Mission
from game.content.story import Flags, as_typed, flags_in, name_key
from game.content.story_checks import StoryFault
from game.errors import unknown

ROLE = re.compile(r"\{(\w+)\}")


class KnownIds(NamedTuple):
    """What a campaign may refer to outside its own table."""

    missions: Mapping[str, Mission]
    classes: Collection[str]
    items: Collection[str]
    survivor_traits: Collection[str]


def campaign_faults(config: CampaignConfig, known: KnownIds) -> Iterator[StoryFault]:
    yield from _named("start", "site", config.start, config.sites)
    yield from _named("wiped_out", "ending", config.wiped_out, config.endings)
    for key in sorted(config.sites.keys() & config.endings.keys()):
        yield f"endings.{key}", "a site has this id too; choose another"
    for key, site in config.sites.items():
        yield from _site(f"sites.{key}", site, config, known)
    for key, scene in config.scenes.items():
        yield from _scene(f"scenes.{key}", scene, config, known)
    for key, ending in config.endings.items():
        yield from _named(f"endings.{key}.fate", "slot", ROLE.findall(ending.fate), ["name"])
    yield from _changes(config, known)
    yield from _flags(config)
    yield from _city(config)
    yield from _days(config)
    yield from _people(config, known)
    yield from _base(config, known)
    yield from _ways_to_end(config)


def _named(key: str, noun: str, names: Flags | Iterable[str] | None, known: Collection[str]) -> Iterator[StoryFault]:
    for name in (names,) if isinstance(names, str) else names or ():
        if name_key(name) not in map(name_key, known):
            yield key, unknown(noun, name, known)


def _districts(config: CampaignConfig) -> Collection[str]:
    return config.city.districts if config.city else ()


def _site(key: str, site: Site, config: CampaignConfig, known: KnownIds) -> Iterator[StoryFault]:
    noun, ahead = ("site or ending", [*config.sites, *config.endings]) if config.start else ("ending", config.endings)
    for result, names in ("won", site.won), ("lost", site.lost):
        yield from _named(f"{key}.{result}", noun, names, ahead)
    if config.start and not site.won:
        yield key, "this leads nowhere; add `won`, with a site or an ending"
    yield from _named(f"{key}.district", "district", site.district, _districts(config))
    district = config.city.districts.get(name_key(site.district or "")) if config.city else None
    if district and district.plague >= district.falls_at:
        yield f"{key}.district", "it has fallen before the first day; lower its `plague`, or raise its `falls_at`"
    if site.brings and not (config.roster and config.city and site.civilian):
        yield f"{key}.brings", "this needs `civilian`, and a campaign with a `roster` and a `city`; add them"
    if mission := known.missions.get(site.mission):
        yield from _named(f"{key}.on_done", "objective", site.on_done, [one.id for one in objectives_of(mission)])
        yield from _named(f"{key}.civilian", "civilian", site.civilian or None, [c.name for c in mission.civilians])


def _roles(scene: Scene | None) -> list[str]:
    return [*GIVEN_ROLES.get(scene.when, ()), *scene.cast] if scene else []


def _scene(key: str, scene: Scene, config: CampaignConfig, known: KnownIds) -> Iterator[StoryFault]:
    wanted = [*CAST_WORDS, *known.classes, *(config.roster.people if config.roster else ())]
    yield from _named(f"{key}.cast", "sort of survivor", scene.cast.values(), wanted)
    yield from _named(f"{key}.after", "site", scene.after, config.sites)
    texts = [line.say for line in scene.lines] + [text for one in scene.options for text in (one.label, one.text)]
    yield from _named(key, "role", ROLE.findall(" ".join(texts)), _roles(scene))
    roles = {name_key(whom): role for role, whom in scene.cast.items()}
    for n, line in enumerate(scene.lines):
        speaker = name_key(line.by)
        if speaker not in map(name_key, _roles(scene)) and speaker in roles:
            yield f"{key}.lines[{n}].by", f"this would be a voice with no portrait; give the role, {roles[speaker]!r}"
        elif len(speaker) == 1:
            yield from _named(f"{key}.lines[{n}].by", "role", line.by, _roles(scene))
    free = (one for one in scene.options if not (one.needs or one.unless))
    if not any(all(amount > 0 for change in one.do for amount in change.stores.values()) for one in free):
        yield f"{key}.options", "the squad might be able to take none of these; add one with no cost or condition"


def _changes(config: CampaignConfig, known: KnownIds) -> Iterator[StoryFault]:
    for key, change, scene in all_changes(config):
        yield from _named(f"{key}.quirk", "trait for a survivor", change.quirk, known.survivor_traits)
        yield from _named(f"{key}.plague", "district", change.plague, _districts(config))
        yield from _named(f"{key}.ending", "ending", change.ending, config.endings)
        people = [ANYONE, *config.roster.people] if config.roster else []
        yield from _named(f"{key}.joins", "person", change.joins, people)
        if change.is_personal and not scene:
            yield key, "only a scene can change one survivor; move this to a scene with `after`"
        elif change.is_personal:
            yield from _named(key, "role", filter(None, (change.who, change.bond)), _roles(scene))


def _conditionals(config: CampaignConfig) -> Iterator[tuple[str, Conditional]]:
    yield from ((f"sites.{key}", site) for key, site in config.sites.items())
    yield from ((f"endings.{key}", ending) for key, ending in config.endings.items())
    for key, scene in config.scenes.items():
        yield f"scenes.{key}", scene
        yield from ((f"scenes.{key}.options[{n}]", option) for n, option in enumerate(scene.options))


def _days(config: CampaignConfig) -> Iterator[StoryFault]:
    for key, entry in _conditionals(config):
        # An ending may come on the morning after the last day.
        if config.city and entry.days[0] > config.city.last_day + isinstance(entry, Ending):
            yield f"{key}.days", f"the last day is {config.city.last_day}; begin sooner, or raise `city.last_day`"


def _flags(config: CampaignConfig) -> Iterator[StoryFault]:
    raised = {NOBODY_LOST, *(flag for _, change, _ in all_changes(config) for flag in as_typed(change.set))}
    for key, entry in _conditionals(config):
        for flag in sorted(flags_in(entry.needs) & flags_in(entry.unless)):
            yield f"{key}.unless", f"{flag!r} is under `if` too, so this can never hold; delete one of them"
        for word, flags in ("if", entry.needs), ("unless", entry.unless):
            for place, fault in _named(f"{key}.{word}", "flag", flags, sorted(raised)):
                yield place, f"nothing sets this flag: {fault}"


def _city(config: CampaignConfig) -> Iterator[StoryFault]:
    if config.city and config.start:
        yield "start", "a campaign with a `city` offers its sites day by day; delete `start`"
    for key, district in config.city.districts.items() if config.city else ():
        yield from _named(f"city.districts.{key}.borders", "district", district.borders, _districts(config))
        yield from _named(f"city.districts.{key}.ending", "ending", district.ending, config.endings)


def _people(config: CampaignConfig, known: KnownIds) -> Iterator[StoryFault]:
    if not (roster := config.roster):
        return
    if not config.city:
        yield "roster", "injuries take days, so this needs a `city`; add one"
    yield from _named("roster.start", "person", roster.start, roster.people)
    if len(set(map(name_key, roster.start))) != len(roster.start) or len(roster.start) > roster.most:
        yield "roster.start", f"name up to {roster.most} people, each once"
    traits = filter(None, (roster.injured_trait, roster.bond_trait))
    yield from _named("roster", "trait for a survivor", traits, known.survivor_traits)
    names = [name_key(person.name) for person in roster.people.values()]
    for key, person in roster.people.items():
        yield from _named(f"roster.people.{key}.class", "class", person.kind, known.classes)
        yield from _named(f"roster.people.{key}.quirk", "trait for a survivor", person.quirk, known.survivor_traits)
        if names.count(name_key(person.name)) > 1:
            yield f"roster.people.{key}.name", f"two people are called {person.name!r}; choose another name"


def _base(config: CampaignConfig, known: KnownIds) -> Iterator[StoryFault]:
    base = config.base
    yield from _named("base.items", "item", base.items, known.items)
    yield from _named("base.builder", "class", base.builder, known.classes)
    for key, room in base.rooms.items():
        yield from _named(f"base.rooms.{key}.gives", "trait for a survivor", room.gives, known.survivor_traits)


def _ways_to_end(config: CampaignConfig) -> Iterator[StoryFault]:
    named = [name for site in config.sites.values() for name in (*as_typed(site.won), *as_typed(site.lost))]
    named += [change.ending for _, change, _ in all_changes(config) if change.ending]
    reached = set(map(name_key, named))
    if not any(ending.won and (key in reached or ending.at_dawn) for key, ending in config.endings.items()):
        yield "endings", "the campaign cannot be won; name an ending that has `won = true` under a site's `won`"
    for key, site in config.sites.items():
        for result, names in ("won", as_typed(site.won)), ("lost", as_typed(site.lost)):
            last = config.endings.get(name_key(names[-1])) if names else None
            if last and (last.needs or last.unless):
                yield f"sites.{key}.{result}", "none of these might hold; end the list with one that has no conditions"
