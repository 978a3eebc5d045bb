"""Words how far each objective and event has got. Ids and triggers are shown as their author typed them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.story import Trigger, flags_in, words_given
from game.engine.battle import Battle
from game.language import tr, trc
from game.systems.story.firing import is_armed
from game.systems.story.objectives import status_of
from game.ui.core.theme import BONE, DIM, GOLD, GREEN, ORANGE, SALMON

_STATUSES = {
    "waiting": (trc("an objective", "waiting"), DIM),
    "open": (trc("an objective", "open"), GOLD),
    "done": (trc("an objective", "done"), GREEN),
    "failed": (trc("an objective", "failed"), SALMON),
}


class StoryRow(NamedTuple):
    text: str
    state: str = ""
    colour: str = BONE  # of the state
    heading: bool = False


def story_rows(battle: Battle) -> Iterator[StoryRow]:
    yield StoryRow(tr("Objectives"), heading=True)
    for objective in battle.objectives:
        yield StoryRow(objective.id, *_STATUSES[status_of(battle, objective)])
    yield StoryRow(tr("Flags"), heading=True)
    yield StoryRow(", ".join(sorted(battle.flags.difference(battle.flow.story.flags))), tr("from the start"), DIM)
    yield from map(StoryRow, battle.flow.story.flags)
    yield StoryRow(tr("Events"), heading=True)
    for n, event in enumerate(battle.story.events):
        yield StoryRow(f"[{n}] {_short_form(event.when)}", *_state_of(battle, n))
    if not battle.story.events:
        yield StoryRow(tr("None on this board."))


def _short_form(when: Trigger) -> str:
    word = words_given(when)[0]
    value = getattr(when, word)
    parts = [word if value is True else f"{word} {list(value) if isinstance(value, tuple) else value}"]
    parts += [f"{key} {given}" for key in ("by", "times", "every") if (given := getattr(when, key)) not in (None, 1)]
    return ", ".join(parts)


def _state_of(battle: Battle, n: int) -> tuple[str, str]:
    story = battle.flow.story
    fired = [tr("fired in round {round}", round=story.fired[n])] if n in story.fired else []
    if due := [one.round for one in story.delayed if one.event == n]:
        return ", ".join([*fired, tr("delayed until round {round}", round=min(due))]), ORANGE
    if not is_armed(battle, n):
        return fired[0], GREEN
    waiting, colour = _why_not_fired(battle, n)
    return ", ".join([*fired, waiting]), GREEN if fired else colour


def _why_not_fired(battle: Battle, n: int) -> tuple[str, str]:
    event, story = battle.story.events[n], battle.flow.story
    flags = battle.flags
    if missing := flags_in(event.needs) - flags:
        return tr("needs {flags}", flags=", ".join(sorted(missing))), SALMON
    if barring := flags_in(event.unless) & flags:
        return tr("blocked by {flags}", flags=", ".join(sorted(barring))), SALMON
    if event.when.round and event.when.round <= battle.flow.board_round and not event.repeat:
        return tr("its round has passed"), DIM
    if count := story.triggered.get(n, 0) % event.when.times:
        return tr("armed, {count} of {times}", count=count, times=event.when.times), GOLD
    return trc("an event", "armed"), GOLD
