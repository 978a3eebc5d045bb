"""Reads from a finished battle what became of its objectives, civilians and caches."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from game.content.translatable import in_language
from game.engine.battle import Battle
from game.language import tr
from game.model.events import Event, Searched
from game.session.aftermath import end_of
from game.session.lessons import Exercise, Happening, came_true
from game.systems.story.board_entries import caches_on
from game.systems.story.civilians import leader_of
from game.systems.story.names import answers_to
from game.systems.story.objectives import holds_the_field, status_of

Result = Literal["done", "failed", "not_done"]
CivilianFate = Literal["dead", "out", "escorted", "survived", "left", "dismissed"]


class ObjectiveResult(NamedTuple):
    label: str
    result: Result
    optional: bool = False


class MissionSummary(NamedTuple):
    objectives: list[ObjectiveResult]
    civilians: dict[int, CivilianFate]
    caches: list[tuple[str, bool]]  # each one's name, and whether it was searched


def summary_of(battle: Battle, events: Iterable[Event]) -> MissionSummary:
    objectives = [ObjectiveResult(tr("Cross board {number}", number=n), "done") for n in range(1, battle.flow.board)]
    for objective in battle.objectives:
        status = status_of(battle, objective)
        result: Result = "done" if status == "done" else "failed" if status == "failed" else "not_done"
        objectives.append(ObjectiveResult(objective.label.removesuffix("."), result, objective.optional))
    searched, caches = Counter(event.cache for event in events if isinstance(event, Searched)), []
    for cache in caches_on(battle.story, battle.layout):
        caches.append((in_language(cache.name) or tr("Cache"), searched[cache.name] > 0))
        searched[cache.name] -= 1
    return MissionSummary(objectives, {who: _fate_of(battle, who) for who in battle.civilians()}, caches)


def _fate_of(battle: Battle, civilian: int) -> CivilianFate:
    if civilian in battle.flow.story.dismissed:
        return "dismissed"
    if (status := battle.status(civilian)) in ("dead", "out"):
        return "dead" if status == "dead" else "out"
    escorts = (one for one in battle.objectives if one.kind == "escort" and status_of(battle, one) == "done")
    if holds_the_field(battle) and any(answers_to(battle, civilian, escort.who or "") for escort in escorts):
        return "escorted"
    if battle.flow.outcome == "won":
        return "survived" if holds_the_field(battle) else "left"
    leader = leader_of(battle, civilian)
    return "survived" if leader and battle.status(leader) != "out" and end_of(battle, leader) == "home" else "left"


def exercise_results(task: Exercise, battle: Battle, events: Sequence[Happening], won: bool) -> list[ObjectiveResult]:
    """Return the results of a lesson's or a puzzle's goals, and of the things that it said to avoid."""
    results = [
        ObjectiveResult(goal.text, "not_done" if came_true(battle, events, goal) is None else "done")
        for goal in task.goals
    ]
    for spoiler in task.spoilers:
        spoilt = came_true(battle, events, spoiler) is not None
        results.append(ObjectiveResult(spoiler.text, "failed" if spoilt and not won else "done"))
    return [result for result in results if result.label]
