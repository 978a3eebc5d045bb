"""The people who have played together, their handicaps and their latest results, in `players.json`."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.language import tr
from game.model.seats import Handicap, Seating
from game.paths import user_folder
from game.session.running_score import BattleResult, PlayerResult, Standing, latest_evening, standings_of
from game.storage.preferences import PreferenceFile

_MOST_KNOWN = 20
_MOST_RESULTS = 200


class KnownPlayer(Struct, frozen=True):
    name: str
    handicap: Handicap = 1.0


class Players(Struct):
    format: Literal[1] = 1
    known: tuple[KnownPlayer, ...] = ()  # Those who played last are first.
    results: tuple[BattleResult, ...] = ()  # The latest is last.
    evening_began: float = 0.0  # Results up to this time were cleared from the running score.

    def called(self, name: str) -> KnownPlayer | None:
        return next((player for player in self.known if player.name.casefold() == name.casefold()), None)

    def with_handicaps(self, seating: Seating) -> Seating:
        """Return the seating with the handicap that each remembered player last had."""
        for number, seat in enumerate(seating.seats):
            if known := self.called(seat.name):
                seating = seating.with_seat(number, replace(seat, handicap=known.handicap))
        return seating

    @property
    def standings(self) -> list[Standing]:
        results = [result for result in self.results if result.time > self.evening_began]
        return standings_of(latest_evening(results, time.time()))


def players_file() -> Path:
    return user_folder() / "players.json"


def load_players() -> tuple[Players, str | None]:
    """Return the players, and a complaint if any part of the file could not be used."""
    return PreferenceFile(players_file(), Players).load()


def remember_players(seating: Seating) -> str | None:
    """Keep the name and handicap of each person who has given a name. Return a complaint if that fails."""
    players = load_players()[0]
    seated = [KnownPlayer(seat.name, seat.handicap) for seat in seating.seats if seat.is_person and seat.is_named]
    names = {player.name.casefold() for player in seated}
    players.known = (*seated, *(one for one in players.known if one.name.casefold() not in names))[:_MOST_KNOWN]
    return _save(players) if seated else None


def remember_result(battle: str, results: Sequence[PlayerResult]) -> str | None:
    """Add a battle's ending to the running score, unless it is there. Return a complaint if that fails."""
    players = load_players()[0]
    if any(result.battle == battle for result in players.results):
        return None
    players.results = (*players.results, BattleResult(battle, time.time(), tuple(results)))[-_MOST_RESULTS:]
    return _save(players)


def begin_evening() -> str | None:
    """Start the running score again. Return a complaint if that fails."""
    players = load_players()[0]
    players.evening_began = max((result.time for result in players.results), default=0.0)
    return _save(players)


def _save(players: Players) -> str | None:
    try:
        PreferenceFile(players_file(), Players).save(players)
    except OSError as error:
        return tr("The players could not be saved: {reason}.", reason=error.strerror)
    return None
