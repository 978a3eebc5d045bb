"""Lists the places that the screen marks for the squad: where each open objective sends it, and the caches."""

from typing import Literal, NamedTuple

from game.board.board import Cell
from game.content.story import BEACON, Objective
from game.engine.battle import Battle
from game.language import tr, trn
from game.systems.noticing import is_waiting
from game.systems.story.areas import is_area
from game.systems.story.jobs import Job, contents_of, jobs_of
from game.systems.story.objectives import (
    area_of,
    collects_salvage,
    is_pick_up,
    progress_of,
    status_of,
    still_there,
    where_to_go,
)

PlaceKind = Literal["exit", "area", "job", "cache", "figures", "guess"]


class Place(NamedTuple):
    kind: PlaceKind  # A "guess" is the face-down markers under which a target may lie.
    label: str
    about: str
    cells: frozenset[Cell]
    figures: tuple[int, ...] = ()  # The mark follows these as they move.
    note: str = ""  # This is the progress so far, or what a cache holds.
    objective: str = ""  # This is set for an objective that the mission's author wrote, and not for a `goal` word.
    optional: bool = False


def places_of(battle: Battle) -> tuple[Place, ...]:
    """Return the places, those that the mission needs first."""
    marked = (_place_of(battle, one) for one in battle.objectives if _is_marked(battle, one))
    caches = (_cache(battle, job, job.cache) for job in jobs_of(battle) if job.cache)
    return *sorted((place for place in marked if place.cells), key=lambda place: place.optional), *caches


def places_at(battle: Battle, cell: Cell) -> list[Place]:
    return [place for place in places_of(battle) if cell in place.cells]


def _is_marked(battle: Battle, objective: Objective) -> bool:
    """Mobs and crates have marks of their own. A way out stays open for the rest once enough have left."""
    if objective.kind in ("purge", "survive") or collects_salvage(objective):
        return False
    status = status_of(battle, objective)
    return status == "open" or (status == "done" and objective.kind == "leave" and not is_pick_up(objective))


def _place_of(battle: Battle, objective: Objective) -> Place:
    if objective in battle.story.objectives:
        return _as_written(battle, objective)._replace(objective=objective.id, optional=objective.optional)
    if is_area(objective.area, BEACON):
        about = tr("Coming here starts the hold. Be here when it ends.")
        return Place("exit", tr("Evacuation point"), about, area_of(battle, objective))
    return _as_written(battle, objective)._replace(label=tr("Way out"))


def _as_written(battle: Battle, objective: Objective) -> Place:
    label, area, done = objective.label, area_of(battle, objective), progress_of(battle, objective)
    named = tuple(still_there(battle, objective))
    match objective.kind:
        case "leave" if is_pick_up(objective):
            return Place("exit", label, tr("Be here when the last round ends."), area)
        case "leave":
            return Place("exit", label, tr("End a turn here to get out."), area)
        case "use":
            about = tr("Stand in or beside it and Work.")
            return Place("job", label, about, area, note=f"{done} / {objective.actions}")
        case "hold":
            about = tr("A round counts if a survivor stands here when it ends.")
            return Place("area", label, about, area, note=f"{done} / {objective.rounds}")
        case "kill" if not named:
            return Place("guess", label, tr("The target may lie under this marker."), where_to_go(battle, objective))
        case "kill":
            return Place("figures", label, tr("This is the target."), where_to_go(battle, objective), named)
        case "protect":
            return Place("figures", label, tr("They must not die."), where_to_go(battle, objective), named)
        case "escort" if waiting := tuple(who for who in named if is_waiting(battle, who)):
            about = tr("They follow a survivor who ends a move beside them.")
            return Place("figures", label, about, where_to_go(battle, objective), waiting)
        case "escort":
            names = ", ".join(map(battle.name, named)) or objective.who
            return Place("area", label, tr("Bring {name} here.", name=names), area)
    return Place("area", label, tr("End a move here."), area)


def _cache(battle: Battle, job: Job, marker: int) -> Place:
    left = trn("{n} action", "{n} actions", job.needed - job.done)
    items = ", ".join(contents_of(battle, marker))
    about = tr("Stand in or beside it and Work to search it.")
    return Place("cache", job.label, about, job.cells, note="  ·  ".join(filter(None, (left, items))))
