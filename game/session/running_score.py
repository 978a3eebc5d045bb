"""The running score of the players over an evening, and the handicap that it suggests."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.content.parsing import parse, shape
from game.model.seats import Seating
from game.paths import ASSETS


class EveningRules(Struct, frozen=True, forbid_unknown_fields=True):
    win: int
    award: int
    break_hours: float
    handicaps: tuple[float, ...]
    lead_per_step: int


@cache
def evening_rules() -> EveningRules:
    path = ASSETS / "evening.toml"
    return shape(parse(path), EveningRules, path)


class PlayerResult(Struct, frozen=True):
    name: str
    won: bool = False
    awards: Annotated[int, Meta(ge=0, le=100)] = 0

    @property
    def points(self) -> int:
        return self.won * evening_rules().win + self.awards * evening_rules().award


class BattleResult(Struct, frozen=True):
    battle: str  # This identifies the ending, so that a debrief that is opened again does not count twice.
    time: float  # in seconds since 1970
    players: tuple[PlayerResult, ...] = ()


class Standing(NamedTuple):
    name: str
    wins: int
    awards: int
    points: int


def latest_evening(results: Sequence[BattleResult], now: float) -> list[BattleResult]:
    """Return the results since the last long break, the earliest first."""
    evening: list[BattleResult] = []
    for result in reversed(results):
        if now - result.time > evening_rules().break_hours * 3600:
            break
        evening.insert(0, result)
        now = result.time
    return evening


def standings_of(evening: Sequence[BattleResult]) -> list[Standing]:
    """Return each player's totals, the leader first. Names that differ only in case are one player."""
    players: dict[str, list[PlayerResult]] = {}
    for result in evening:
        for player in result.players:
            players.setdefault(player.name.casefold(), []).append(player)
    totals = (
        Standing(own[-1].name, sum(r.won for r in own), sum(r.awards for r in own), sum(r.points for r in own))
        for own in players.values()
    )
    return sorted(totals, key=lambda standing: (-standing.points, -standing.wins))


def suggested_handicap(standings: Sequence[Standing], seating: Seating) -> float | None:
    """Return a handicap that is lower the further the Master leads. Return None unless both sides have a score."""
    rules, points = evening_rules(), {standing.name.casefold(): standing.points for standing in standings}
    rivals = [points[name] for seat in seating.squad if (name := seat.name.casefold()) in points]
    if not (seating.master and rivals and seating.master.name.casefold() in points):
        return None
    steps = int((points[seating.master.name.casefold()] - fmean(rivals)) / rules.lead_per_step)
    return rules.handicaps[max(0, min(rules.handicaps.index(1.0) - steps, len(rules.handicaps) - 1))]
