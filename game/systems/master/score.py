"""The Zombie Master's score, which counts the harm and delay done to the squad."""

from typing import NamedTuple

from game.engine.battle import Battle
from game.language import tr
from game.systems.story.objectives import pick_up_of, progress_of


class Scored(NamedTuple):
    reason: str
    number: int
    points: int


def score_sheet(battle: Battle) -> list[Scored]:
    worth, people = battle.numbers.master.score, battle.humans()
    counts = (
        (tr("Wounds dealt"), sum(battle.tally(who, "wounds_lost") for who in people), worth.wound),
        (tr("Falls caused"), sum(battle.tally(who, "falls") for who in people), worth.fall),
        (tr("Rounds delayed"), _rounds_lost(battle), worth.round),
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
