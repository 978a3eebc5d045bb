"""The Zombie Master's score, which counts the harm and delay done to the squad."""

from typing import NamedTuple

from game.engine.battle import Battle
from game.language import tr
from game.systems.story.objectives import pick_up_of, progress_of


class Scored(NamedTuple):
    reason: str
    number: int
    points: int


class Setbacks(NamedTuple):
    wounds: int
    falls: int
    rounds: int


def setbacks_so_far(battle: Battle) -> Setbacks:
    wounds, falls = (sum(battle.tally(who, count) for who in battle.humans()) for count in ("wounds_lost", "falls"))
    return Setbacks(wounds, falls, _rounds_lost(battle))


def own_setbacks(battle: Battle) -> Setbacks:
    """Return what the squad has suffered since the Master took the seat."""
    pairs = zip(setbacks_so_far(battle), battle.flow.master.scored_before, strict=True)
    return Setbacks(*(max(0, now - before) for now, before in pairs))


def score_sheet(battle: Battle) -> list[Scored]:
    worth, own = battle.numbers.master.score, own_setbacks(battle)
    counts = (
        (tr("Wounds dealt"), own.wounds, worth.wound),
        (tr("Falls caused"), own.falls, worth.fall),
        (tr("Rounds delayed"), own.rounds, worth.round),
        (tr("Squad beaten"), int(battle.flow.outcome == "lost"), worth.victory),
    )
    return [Scored(reason, number, number * each) for reason, number, each in counts]


def score_of(battle: Battle) -> int:
    return sum(line.points for line in score_sheet(battle))


def _rounds_lost(battle: Battle) -> int:
    """Return how many rounds the squad has taken after the first. Rounds spent holding out do not count."""
    flow, pick_up = battle.flow, pick_up_of(battle)
    if any(objective.kind == "survive" and objective.rounds is None for objective in battle.objectives):
        return 0
    if pick_up and pick_up.rounds and flow.last_round is not None:
        return max(0, flow.last_round - pick_up.rounds - 1)
    held = sum(progress_of(battle, one) for one in battle.objectives if one.kind in ("hold", "survive"))
    return max(0, flow.round - 1 - held)
