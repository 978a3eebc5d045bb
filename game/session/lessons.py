"""Lessons and puzzles: set positions with a goal, and how far a player has got with one."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from game.board.board import Board, Cell
from game.content.data_entry import DataEntry
from game.content.parsing import parse, shape
from game.content.schema import Reinforcements
from game.content.story import Trigger
from game.content.translatable import reworded
from game.engine.battle import Battle
from game.language import tr
from game.model.events import Ended, Event, MobStirred
from game.model.orders import Done, End, Lay, Order, Play, Send, Steer
from game.model.round_state import Mod
from game.model.seats import Seat, Seating
from game.paths import ASSETS
from game.session.battle_setup import resume
from game.session.fixed_dice import FixedDiceSession
from game.session.scenario import Scenario, board_of, stage
from game.session.session import Session
from game.systems.story.names import answers_to
from game.systems.story.triggers import subject_of
from game.systems.tool_readiness import note_use

FOLDER = ASSETS / "lessons"
_NAMING = "destroyed", "hunts", "point", "searches", "takedown", "target"  # the keys that may hold a mob's name


# What has happened in an exercise is its events, and the orders that led to them.
Happening = Event | Order
MastersDeed = Literal["buy", "bluff", "send", "play", "steer", "done"]
_DEEDS: dict[type, MastersDeed] = {Send: "send", Play: "play", Steer: "steer", Done: "done"}


class Cue(Trigger, frozen=True):
    """A mission's trigger, one of the Master's orders, or a mob that sets off to search."""

    order: MastersDeed | None = None
    searches: str | None = None


class Fact(Cue, frozen=True):
    """A trigger that wins or loses an exercise."""

    text: str = ""  # in the list of goals
    why: str = ""  # the reason shown when this fact fails the exercise
    unless: Cue | None = None  # Once this has happened, the fact no longer fails the exercise.


class LessonStep(DataEntry, frozen=True):
    say: str  # `{end}` stands for the key of that command
    on_pad: str = ""  # is said in its place while a gamepad is in use; `{confirm}` stands for that button
    point: tuple[Cell | str, ...] = ()  # cells, survivors, mobs, panels and the commands of buttons
    until: Cue | None = None  # a step without this is finished by reading it
    table: bool = False  # shows the reaction table


class MastersSeat(DataEntry, frozen=True):
    """Makes the player the Zombie Master. The exercise begins at their first turn."""

    squad: str  # the name of the bot that plays the survivors
    budget: float
    hand: tuple[str, ...]


class Exercise(DataEntry, frozen=True):
    """A lesson or a puzzle. A lesson has steps. A puzzle has a hint, and its position's orders solve it."""

    name: str
    about: str
    moral: str
    look: Cell
    rounds: int
    goals: tuple[Fact, ...]
    position: Scenario
    spoilers: tuple[Fact, ...] = ()
    steps: tuple[LessonStep, ...] = ()
    hint: str = ""
    face: int | None = None  # the face of every die that the position does not fix
    fallen: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()  # the tools that have just been used, and so are not ready
    alarm_in: int | None = None  # the meter starts this many points short of its first level
    master: MastersSeat | None = None


class Syllabus(DataEntry, frozen=True):
    lessons: tuple[str, ...]
    masters_lessons: tuple[str, ...]
    puzzles: tuple[str, ...]
    fixed: dict[str, str]  # an explanation of each fixed roll, by its label
    tips: dict[str, str]


class Verdict(NamedTuple):
    won: bool
    text: str


@cache
def syllabus() -> Syllabus:
    return shape(reworded(parse(path := FOLDER / "syllabus.toml")), Syllabus, path)


@cache
def exercise(name: str) -> Exercise:
    data = parse(path := FOLDER / f"{name}.toml")
    position, task = shape(data, Exercise, path).position, reworded(data)
    taken, called = {survivor.name for survivor in position.survivors}, {}
    for typed, mob in zip(position.mobs, task["position"].get("mobs", ()), strict=True):
        if typed.name:  # a translation may give two of them one name
            mob["name"] = called[typed.name] = typed.name if mob["name"] in taken else mob["name"]
            taken.add(mob["name"])
    return shape(reworded(task, lambda name: called.get(name, name), _NAMING), Exercise, path)


@cache
def _kit() -> Mod:
    tables: Any = parse(FOLDER / "kit.toml")
    return Mod("lessons", json.dumps(tables))


def set_up(task: Exercise, mapped: Board, seed: int) -> Session:
    """Start a session for the exercise. `mapped` is the board loaded from its position's map."""
    battle = stage(task.position, board_of(task.position, mapped), seed, kit=(_kit(),))
    for survivor in battle.allies():
        if battle.name(survivor) in task.fallen:
            battle.set_health(survivor, battle.ruleset.goes_down(battle, survivor, 0))
        for tool in task.spent:
            note_use(battle, survivor, tool)
    if task.alarm_in:
        battle.update_flow(alarm=battle.numbers.alarm.level - task.alarm_in)
    battle.take_events()
    if task.master:
        session = _at_masters_turn(battle, task.master)
    else:
        session = FixedDiceSession(battle, task.face) if task.face else Session(battle)
    session.start_recording()
    return session


def _at_masters_turn(battle: Battle, seat: MastersSeat) -> Session:
    """The Master's first turn is in the second round, so the squad sits the first one out."""
    start = battle.snapshot()
    assert start.mission
    mission = replace(start.mission, later=Reinforcements())
    battle = resume(replace(start, terms=replace(start.terms, master="human"), mission=mission))
    session = Session(battle, Seating((Seat(tr("The squad"), bot=True),), Seat(tr("Player {number}", number=1))))
    while battle.flow.active:
        session.give(End(), undoable=False)
    battle.update_flow(budget=seat.budget)
    battle.update_master(hand=seat.hand)
    battle.take_events()
    return session


def story_of(session: Session) -> list[Happening]:
    """Return every order and event so far, except those that were undone."""
    assert session.recorder
    record = session.recorder.record
    return [
        *record.opening,
        *(one for entry in record.entries for one in (entry.order, *entry.events) if one is not None),
    ]


def moments(battle: Battle, story: Sequence[Happening], when: Cue) -> list[int]:
    """Return the index of each order or event that matches the cue."""
    return [place for place, happening in enumerate(story) if _matches(battle, when, happening)]


def _matches(battle: Battle, when: Cue, happening: Happening) -> bool:
    if when.searches and isinstance(happening, MobStirred):
        return happening.state == "searching" and answers_to(battle, happening.mob, when.searches)
    if isinstance(happening, Event):
        return subject_of(battle, when, happening) is not None
    if isinstance(happening, Lay):
        return when.order == ("buy" if happening.kind else "bluff")
    return when.order is not None and when.order == _DEEDS.get(type(happening))


def came_true(battle: Battle, story: Sequence[Happening], when: Cue) -> int | None:
    """Return the index of the event at which the trigger had happened often enough, or None if it has not yet."""
    places = moments(battle, story, when)
    return places[when.times - 1] if len(places) >= when.times else None


def verdict_on(task: Exercise, battle: Battle, story: Sequence[Happening]) -> Verdict | None:
    """Return the exercise's result, or None if it is still going.

    The result is decided by whichever came first: the last of the goals, or anything that puts them out of reach.
    """
    time_up = Fact(round=task.rounds + 1, why=tr("Time is up."))
    spoilers = [fact for fact in task.spoilers if not fact.unless or came_true(battle, story, fact.unless) is None]
    endings = [(came_true(battle, story, fact), Verdict(False, fact.why)) for fact in (*spoilers, time_up)]
    endings += [(n, Verdict(False, event.reason)) for n, event in enumerate(story) if isinstance(event, Ended)]
    met = [place for goal in task.goals if (place := came_true(battle, story, goal)) is not None]
    if len(met) == len(task.goals):
        endings.insert(0, (max(met), Verdict(True, task.moral)))
    reached = [(place, verdict) for place, verdict in endings if place is not None]
    return min(reached, key=lambda ending: ending[0])[1] if reached else None


def step_due(task: Exercise, battle: Battle, story: Sequence[Happening], read: int) -> int:
    """Return the index of the step to show, which is the one after the last that was completed or `read`.

    Completing a later step skips the earlier ones.
    """
    done = [
        n + 1 for n, step in enumerate(task.steps) if step.until and came_true(battle, story, step.until) is not None
    ]
    return min(max([read, *done]), len(task.steps) - 1)
