"""Writes the lines of a briefing that a mission leaves out, from its objectives, its clock and its night."""

from msgspec.structs import replace

from game.content.goals import objectives_of
from game.content.schema import ENDLESS, LAST_NAMED_ROUND, Mission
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


def shortened(mission: Mission) -> Mission:
    """Return the mission as a briefing should describe its short length."""
    if mission.short == "boards":
        mission, note = replace(mission, boards=(1,)), tr("Short: one board only.")
    elif mission.short == "rounds" and mission.rounds:
        mission, note = replace(mission, rounds=tuple(n // 2 for n in mission.rounds)), tr("Short: half as many.")
    elif mission.short == "hold":
        note = trn("Short: the pick-up takes {n} round.", "Short: the pick-up takes {n} rounds.", mission.hold // 2)
    else:
        return mission
    goal, clock, night = mission.terms
    return replace(mission, terms=(goal, f"{clock} {note}", night))


def _clock(mission: Mission, needed: list[Objective]) -> str:
    return " ".join(filter(None, (_limit(mission, needed), _pick_up(mission)))) or tr("No round limit.")


def _limit(mission: Mission, needed: list[Objective]) -> str:
    limits = [*(mission.rounds or ()), *(objective.by_round for objective in needed if objective.by_round)]
    if not limits:
        return ""
    if min(limits) == max(limits):
        return trn("{n} round.", "{n} rounds.", limits[0])
    return tr("Time runs out between rounds {first} and {last}.", first=min(limits), last=max(limits))


def _pick_up(mission: Mission) -> str:
    pick_up = next((one for one in objectives_of(mission) if one.kind == "leave" and one.rounds), None)
    if not pick_up or not (rounds := pick_up.rounds) or rounds == ENDLESS:
        return ""
    if pick_up.after:
        return trn(
            "The pick-up comes {n} round after it is called.",
            "The pick-up comes {n} rounds after it is called.",
            rounds,
        )
    if mission.rounds and min(mission.rounds) <= rounds:
        return tr("The pick-up comes in the last round.")
    return tr("The pick-up comes when round {n} ends.", n=rounds + 1)


def may_be_dark(mission: Mission) -> bool:
    return bool(mission.night) or any(deed.night for _, deed in all_deeds(mission))


def _night(mission: Mission) -> str:
    if not mission.night:
        return tr("Night may fall.") if may_be_dark(mission) else tr("Daylight.")
    first, last = min(span.rounds[0] for span in mission.night), max(span.rounds[1] for span in mission.night)
    if not all(any(span.covers(n) for span in mission.night) for n in range(first, min(last, LAST_NAMED_ROUND))):
        return tr("Night comes and goes from round {first}.", first=first)
    if last < LAST_NAMED_ROUND:
        return tr("Night in rounds {first} to {last}.", first=first, last=last)
    return tr("Night from round {first}.", first=first) if first > 1 else tr("Night throughout.")
