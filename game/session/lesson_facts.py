"""Tests a battle's events for the facts that lessons and puzzles wait for."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from game.board.board import Cell, Site
from game.content.entry import DataEntry
from game.engine.battle import Battle
from game.model import events
from game.model.events import Event

Happening = Literal[
    "round", "turn", "moves", "attacks", "opens", "hunts", "hurt", "falls", "revived", "destroyed", "leaves", "won"
]
Area = tuple[int, int, int, int]  # left, top, width and height


class Fact(DataEntry, frozen=True):
    happens: Happening
    who: str | None = None  # a survivor or a mob; anyone, if it is left out
    times: int = 1
    to: Area | None = None  # where a move must end
    text: str = ""  # in the list of goals
    why: str = ""  # the reason shown when this fact fails the exercise


def site_of(kind: str, area: Area) -> Site:
    return Site(kind, area[:2], area[2:])


def _subject(battle: Battle, fact: Fact, event: Event) -> int | None:
    """Return the entity of which the event makes the fact true.

    Return 0 if it is true of nobody in particular, and None if the event does not match.
    """
    ours: Callable[[int], bool] = battle.allies().__contains__
    match fact.happens, event:
        case ("round", events.RoundBegan()) | ("won", events.Ended("won")):
            return 0
        case "turn", events.Activated(who):
            return who
        case "moves", events.Moved(who, paths) if ours(who) and _ends_in(paths[who][-1], fact.to):
            return who
        case ("attacks", events.Attacked(by=who)) | ("opens", events.BarrierChanged(who)) if ours(who):
            return who
        case "hunts", events.MobStirred(mob, "hunting"):
            return mob
        case "hurt", events.Attacked(strikes=strikes):
            return next((strike.target for strike in strikes if strike.wounds and ours(strike.target)), None)
        case "falls", events.HealthChanged(who, _, status, was) if ours(who) and status != was:
            return who if status in ("fallen", "dead") else None
        case ("revived", events.HealthChanged(who, _, "standing", "fallen")) | (
            "leaves",
            events.HealthChanged(who, _, "out"),
        ):
            return who
        case "destroyed", events.HealthChanged(who, _, "dead") if battle.mob_of(who):
            return who
    return None


def _ends_in(cell: Cell, area: Area | None) -> bool:
    return area is None or cell in site_of("", area).cells()


def answers_to(battle: Battle, who: int, name: str) -> bool:
    """Return whether the entity has this name. A figure also matches the name of the mob that it began in."""
    return name in (battle.handle(who), battle.handle(who).rpartition(".")[0])


def moments(battle: Battle, story: Sequence[Event], fact: Fact) -> Iterator[int]:
    """Yield the index of each event that matches the fact."""
    for place, event in enumerate(story):
        subject = _subject(battle, fact, event)
        if subject is not None and (fact.who is None or answers_to(battle, subject, fact.who)):
            yield place


def came_true(battle: Battle, story: Sequence[Event], fact: Fact) -> int | None:
    """Return the index of the event at which the fact had happened often enough, or None if it has not yet."""
    places = list(moments(battle, story, fact))
    return places[fact.times - 1] if len(places) >= fact.times else None
