"""Turns a mission's `goal` word into objectives. Nothing else depends on which word it is."""

from game.content.schema import ENDLESS, Mission, Reinforcements
from game.content.story import BEACON, GOAL, HOME, SALVAGE, Objective
from game.language import tr


def objectives_of(mission: Mission, last_board: bool = True, short: bool = False) -> tuple[Objective, ...]:
    """Return the objectives on one of the mission's boards."""
    if mission.objectives:
        return mission.objectives if last_board else (_leaving(tr("Reach the far edge"), GOAL),)
    crates = Objective("salvage", tr("Collect the salvage"), "use", SALVAGE, optional=mission.goal != "salvage")
    return (*[crates] * bool(mission.salvage), *_meant_by_goal(mission, last_board, short))


def _meant_by_goal(mission: Mission, last_board: bool, short: bool) -> list[Objective]:
    match mission.goal:
        case None:
            return []
        case "purge":
            return [Objective("purge", mission.objective, "purge")]
        case "hold":
            return [Objective("survive", mission.objective, "survive")]
        case "salvage":
            return [_leaving(mission.objective, HOME, after="salvage")]
        case "evacuate" if last_board:
            # A mission with a clock of its own is evacuated when that runs out.
            rounds = ENDLESS if mission.rounds else mission.hold // (2 if short else 1)
            return [
                Objective("beacon", tr("Reach the evacuation point"), "reach", BEACON),
                _leaving(tr("Be there at the end"), BEACON, after="beacon", rounds=rounds),
            ]
    return [_leaving(mission.objective, GOAL)]


def _leaving(label: str, area: str, after: str | None = None, rounds: int | None = None) -> Objective:
    return Objective("leave", label, "leave", area, after=after, rounds=rounds, played_out=True)


def first_task(mission: Mission) -> str:
    """Return the kind of the mission's first objective that is not optional, or nothing if it has none."""
    return next((objective.kind for objective in objectives_of(mission) if not objective.optional), "")


def reinforcements_of(mission: Mission) -> Reinforcements | None:
    """Return how later mobs come. A mission with no `goal` gets none unless it asks for them."""
    return mission.later or (Reinforcements() if mission.goal else None)
