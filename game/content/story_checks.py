"""Finds the mistakes in a story that show without its map. `systems/story/board_checks.py` finds the rest."""

from collections import Counter
from collections.abc import Collection, Iterator
from graphlib import CycleError, TopologicalSorter

from game.content.goals import objectives_of
from game.content.schema import Mission
from game.content.story import (
    DEED_WORDS,
    TRIGGER_WORDS,
    Deed,
    Objective,
    Story,
    StoryEvent,
    Trigger,
    all_deeds,
    as_typed,
    flags_in,
    name_key,
    words_given,
)
from game.errors import unknown

StoryFault = tuple[str, str]  # the key, and what is wrong with it

# The keys that each kind of objective needs, and those that it may also have.
_OBJECTIVE_KEYS = {
    "reach": ({"area"}, {"everyone"}),
    "use": ({"area"}, {"actions"}),
    "kill": ({"who"}, set()),
    "escort": ({"who", "area"}, set()),
    "protect": ({"who"}, set()),
    "hold": ({"area", "rounds"}, set()),
    "survive": (set[str](), {"rounds"}),
    "purge": (set[str](), set[str]()),
    "leave": ({"area"}, {"rounds"}),
}
_DEED_KEYS = {
    "say": (set[str](), {"by"}),
    "choose": ({"options"}, {"by"}),
    "spawn": ({"at"}, {"size", "name", "boss", "title", "toward", "waits"}),
    "noise": ({"at"}, set[str]()),
    "give": (set[str](), {"amount"}),
}


def story_faults(
    story: Mission, bosses: Collection[str], tools: Collection[str], preset_flags: Collection[str]
) -> Iterator[StoryFault]:
    """`preset_flags` are set from the start."""
    yield from _objectives(story)
    for n, event in enumerate(story.events):
        yield from _trigger(f"events[{n}].when", event.when, story, tools)
        yield from _useless_keys(f"events[{n}]", event)
    for key, deed in all_deeds(story):
        yield from _deed(key, deed, bosses)
        yield from _objective_id(f"{key}.fail", deed.fail, story)
        yield from _objective_id(f"{key}.complete", deed.complete, story)
    for n, entry in enumerate(story.sleepers):
        yield from _boss(f"sleepers[{n}]", entry.kind, entry.boss, entry.title, bosses)
    for group, entries in ("civilians", story.civilians), ("caches", story.caches):
        yield from _repeats(group, "name", [entry.name for entry in entries])
    yield from _flags(story, [*preset_flags, *story.campaign_flags])
    yield from _endless_chain(story.events)


def _repeats(group: str, field: str, names: list[str]) -> Iterator[StoryFault]:
    seen = Counter[str]()
    for n, name in enumerate(names):
        seen[name_key(name)] += 1
        if seen[name_key(name)] > 1:
            yield f"{group}[{n}].{field}", f"{name!r} is used twice; choose another"


def _keys_given(entry: Objective | Deed, among: Collection[str]) -> set[str]:
    defaults = {"actions": 1, "amount": 1, "waits": False, "everyone": False, "options": ()}
    return {key for key in among if getattr(entry, key, defaults.get(key)) != defaults.get(key)}


def _wrong_keys(key: str, what: str, given: set[str], needed: set[str], allowed: set[str]) -> Iterator[StoryFault]:
    if missing := sorted(needed - given):
        yield key, f"{what} needs {' and '.join(f'`{name}`' for name in missing)}; add it"
    for name in sorted(given - needed - allowed):
        yield f"{key}.{name}", f"{what} takes no `{name}`; delete it"


def _objectives(story: Mission) -> Iterator[StoryFault]:
    by_id = {name_key(objective.id): objective for objective in story.objectives}
    yield from _repeats("objectives", "id", [objective.id for objective in story.objectives])
    if by_id and all(objective.optional or objective.kind == "protect" for objective in story.objectives):
        yield "objectives", "the mission would be won at once; add one that is neither optional nor `protect`"
    for n, objective in enumerate(story.objectives):
        key, given = f"objectives[{n}]", _keys_given(objective, ("area", "who", "actions", "rounds", "everyone"))
        yield from _wrong_keys(key, f"the kind {objective.kind!r}", given, *_OBJECTIVE_KEYS[objective.kind])
        if objective.kind == "survive" and not (objective.rounds or story.rounds):
            yield key, "the kind 'survive' needs `rounds`; add it"
        for name in as_typed(objective.after):
            yield from _objective_id(f"{key}.after", name, story)
        if why := _why_never_open(objective, by_id):
            yield f"{key}.after", f"{objective.id!r} can never open, as it waits for {why}; change or delete `after`"
        else:
            yield from _too_late(key, objective, _rounds_taken(objective, by_id, story), story)


def _objective_id(key: str, name: str | None, story: Mission) -> Iterator[StoryFault]:
    ids = [objective.id for objective in objectives_of(story)]
    if name and name_key(name) not in map(name_key, ids):
        yield key, unknown("objective", name, ids)


def _just_before(objective: Objective, by_id: dict[str, Objective]) -> list[Objective]:
    return [by_id[name] for name in sorted(flags_in(objective.after)) if name in by_id]


def _all_before(objective: Objective, by_id: dict[str, Objective]) -> list[Objective]:
    found = _just_before(objective, by_id)
    for earlier in found:
        found += [one for one in _just_before(earlier, by_id) if one not in found]
    return found


def _why_never_open(objective: Objective, by_id: dict[str, Objective]) -> str | None:
    if objective in (earlier := _all_before(objective, by_id)):
        return "itself"
    for before in earlier:
        if before in _all_before(before, by_id) or (before.kind == "protect" and not objective.optional):
            return f"{before.id!r}, which cannot be done first"
    return None


def _rounds_taken(objective: Objective, by_id: dict[str, Objective], story: Mission) -> int:
    """Return how many rounds must end before the objective can be done.

    The round in which it opens counts for a `hold` or a `survive`, but not for a pick-up.
    """
    before = max((_rounds_taken(one, by_id, story) for one in _just_before(objective, by_id)), default=0)
    if objective.kind != "leave" or not objective.rounds:
        return before + (objective.rounds or 0)
    # The mission's own clock brings a pick-up forward.
    return max(before, min([max(1, before) + objective.rounds, *(story.rounds or ())]))


def _too_late(key: str, objective: Objective, rounds: int, story: Mission) -> Iterator[StoryFault]:
    complaint = f"{objective.id!r} cannot be done before round {rounds} ends; give {rounds} or more"
    if objective.by_round and rounds > objective.by_round:
        yield f"{key}.by_round", complaint
    if story.rounds and rounds > max(story.rounds) and not objective.optional:
        yield "rounds", complaint


def _one_word(key: str, entry: Trigger | Deed, what: str, words: Collection[str]) -> Iterator[StoryFault]:
    if not (given := words_given(entry)):
        yield key, f"this has no {what}; add one of: {', '.join(words)}"
    elif len(given) > 1:
        yield key, f"{' and '.join(given)} are each a {what}; give each a table of its own"


def _trigger(key: str, when: Trigger, story: Mission, tools: Collection[str]) -> Iterator[StoryFault]:
    yield from _one_word(key, when, "trigger", TRIGGER_WORDS)
    for word in ("done", "failed"):
        yield from _objective_id(f"{key}.{word}", getattr(when, word), story)
    if when.uses and when.uses not in tools:
        yield f"{key}.uses", unknown("tool", when.uses, tools)
    if when.by and {"entered", "opened", "uses", "takedown"}.isdisjoint(words_given(when)):
        yield f"{key}.by", "only `entered`, `opened`, `uses` and `takedown` take `by`; delete it"
    if when.every > 1 and when.round is None:
        yield f"{key}.every", "only `round` takes `every`; use `times` instead"
    if when.won is False:
        yield f"{key}.won", "give true; to answer a defeat, use `failed`"


def _useless_keys(key: str, event: StoryEvent) -> Iterator[StoryFault]:
    """Yield the keys that would do nothing, or that would keep the event from ever firing."""
    when = event.when
    for word in ("every", "times") if when.round and not event.repeat else ():
        if getattr(when, word) > 1:
            yield f"{key}.when.{word}", f"a round comes only once; add `repeat = true`, or delete `{word}`"
    for flag in sorted(flags_in(event.needs) & flags_in(event.unless)):
        yield f"{key}.unless", f"{flag!r} is under `if` too, so this can never fire; delete one of them"
    if when.won and event.delay:
        yield f"{key}.delay", "no round starts after the win; delete `delay`"
    for n, deed in enumerate(event.do if when.won else ()):
        if not deed.say:
            yield f"{key}.do[{n}]", "only `say` follows the win; move this deed to an event that waits for `done`"


def _deed(key: str, deed: Deed, bosses: Collection[str]) -> Iterator[StoryFault]:
    yield from _one_word(key, deed, "deed", DEED_WORDS)
    if len(words := words_given(deed)) == 1:
        given = _keys_given(deed, {name for keys in _DEED_KEYS.values() for name in keys[0] | keys[1]})
        yield from _wrong_keys(key, f"`{words[0]}`", given, *_DEED_KEYS.get(words[0], (set(), set())))
    if deed.spawn:
        yield from _boss(key, deed.spawn, deed.boss, deed.title, bosses)
    if deed.win is False or deed.lose is False:
        yield key, "`win` and `lose` take only true; delete this deed"


def _boss(key: str, kind: str, boss: str | None, title: str | None, bosses: Collection[str]) -> Iterator[StoryFault]:
    if boss and boss not in bosses:
        yield f"{key}.boss", unknown("boss", boss, bosses)
    if title and not (boss or kind in bosses):
        yield f"{key}.title", "only a boss has a title; add `boss`, or use `name`"


def _flags(story: Story, preset: Collection[str]) -> Iterator[StoryFault]:
    raised = {deed.set for _, deed in all_deeds(story) if deed.set}
    for n, event in enumerate(story.events):
        for field, flags, known in (
            ("if", event.needs, {*raised, *preset}),
            ("unless", event.unless, {*raised, *preset}),
            ("when.flag", event.when.flag or (), raised),
        ):
            keys = set(map(name_key, known))
            for flag in (flag for flag in as_typed(flags) if name_key(flag) not in keys):
                yield f"events[{n}].{field}", f"no deed sets this flag: {unknown('flag', flag, known)}"


def _endless_chain(events: tuple[StoryEvent, ...]) -> Iterator[StoryFault]:
    """Only repeated events with no delay can go round for ever. A question waits for the player, so it ends a chain."""
    looping = {n: event for n, event in enumerate(events) if event.repeat and not event.delay}
    shuts = any(deed.lock for event in looping.values() for deed in event.do)
    causes = {
        n: [m for m, cause in looping.items() if any(_sets_off(deed, event.when, shuts) for deed in cause.do)]
        for n, event in looping.items()
    }
    try:
        TopologicalSorter(causes).prepare()
    except CycleError as error:
        chain = [f"events[{n}]" for n in error.args[1][1:]]
        what = "this sets itself off" if len(chain) == 1 else f"{', '.join(chain)} set each other off"
        yield chain[0], f"{what} for ever; take `repeat` off one event, or give it a `delay`"


def _sets_off(deed: Deed, when: Trigger, doors_shut_again: bool) -> bool:
    if deed.set and when.flag:
        return name_key(deed.set) == name_key(when.flag)
    if deed.open and when.opened:
        return doors_shut_again
    if deed.kill and (whom := when.killed or when.destroyed):
        return whom is True or name_key(whom) == name_key(deed.kill)
    if deed.spawn and (whom := when.appeared or when.hunts):
        return whom is True or name_key(whom) in map(name_key, (deed.name or "", deed.title or ""))
    return False
