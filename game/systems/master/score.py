"""The Zombie Master's score, which counts the harm and delay done to the squad."""

from typing import NamedTuple

from game.engine.battle import Battle
from game.language import tr
from game.systems.objectives import beacon_of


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
    flow, mission = battle.flow, battle.mission
    if mission and mission.goal == "hold":
        return 0
    if mission and beacon_of(battle) and flow.last_round is not None:
        return flow.last_round - mission.hold // (2 if battle.terms.short else 1) - 1
    return flow.round - 1
