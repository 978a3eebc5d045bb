"""Writes the lines of a briefing that a mission leaves out, from its objectives, its clock and its night."""

from msgspec.structs import replace

from game.content.goals import objectives_of
from game.content.schema import ENDLESS, Mission
from game.content.story import Objective, all_deeds
from game.language import tr, trn


def with_briefing(mission: Mission) -> Mission:
    """Return the mission with its `objective` and `terms` filled in."""
    if mission.objective and mission.terms:
        return mission
    needed = [objective for objective in objectives_of(mission) if not objective.optional]
    labels = [objective.label for objective in needed if objective.label] or [mission.name]
    goal = " ".join(label if label.endswith((".", "!", "?")) else f"{label}." for label in labels)
    terms = goal, _clock(mission, needed), _night(mission)
    return replace(mission, objective=mission.objective or labels[-1].removesuffix("."), terms=mission.terms or terms)


def _clock(mission: Mission, needed: list[Objective]) -> str:
    limits = [*(mission.rounds or ()), *(objective.by_round for objective in needed if objective.by_round)]
    if not limits:
        return tr("No round limit.")
    if min(limits) == max(limits):
        return trn("{n} round.", "{n} rounds.", limits[0])
    return tr("Time runs out between rounds {first} and {last}.", first=min(limits), last=max(limits))


def _night(mission: Mission) -> str:
    if not mission.night:
        may_fall = any(deed.night for _, deed in all_deeds(mission))
        return tr("Night may fall.") if may_fall else tr("Daylight.")
    first, last = min(span.rounds[0] for span in mission.night), max(span.rounds[1] for span in mission.night)
    if last < ENDLESS:
        return tr("Night in rounds {first} to {last}.", first=first, last=last)
    return tr("Night from round {first}.", first=first) if first > 1 else tr("Night throughout.")
