"""Which player controls which survivors. Saves hold these, so a field is only ever added, with a default."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.language import tr, trc
from game.model.round_state import BattleOptions

MOST_PLAYERS = 7

Handicap = Annotated[float, Meta(ge=0.1, le=10)]


def unnamed(number: int) -> str:
    """Return what a player is called until they give a name."""
    return tr("Player {number}", number=number)


class Seat(Struct, frozen=True):
    name: str
    survivors: tuple[str, ...] = ()  # by name, so that they stay with their player through a campaign
    bot: bool = False
    lent: bool = False  # a person has handed this seat to the bot, and may still be watching
    handicap: Handicap = 1.0  # multiplies this player's threat points whenever they are the Master

    @property
    def is_person(self) -> bool:
        return self.lent or not self.bot

    @property
    def is_named(self) -> bool:
        return self.name not in map(unnamed, range(1, MOST_PLAYERS + 2))


class Seating(Struct, frozen=True):
    squad: tuple[Seat, ...]
    master: Seat | None = None  # in a versus battle
    scores: tuple[tuple[str, int], ...] = ()  # the name and score of each Master so far in this match

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (*self.squad, self.master) if self.master else self.squad

    @property
    def handicap(self) -> float:
        return self.master.handicap if self.master else 1.0

    @property
    def master_kind(self) -> Literal["ai", "human"]:
        return "human" if self.master else "ai"

    def suits(self, terms: BattleOptions) -> bool:
        """Return whether a battle under these terms has the Master that this seating asks for."""
        return terms.master == self.master_kind and (not self.master or terms.handicap == self.handicap)

    def holder(self, survivor: str) -> int:
        """Return the number of the seat that controls this survivor."""
        return next((n for n, seat in enumerate(self.squad) if survivor in seat.survivors), 0)

    def with_seat(self, number: int, seat: Seat) -> "Seating":
        if number == len(self.squad):
            return replace(self, master=seat)
        return replace(self, squad=(*self.squad[:number], seat, *self.squad[number + 1 :]))

    def dealt(self, survivors: Sequence[str]) -> "Seating":
        """Return a seating for exactly these survivors, with each newcomer given to the seat that has the fewest."""
        hands = [[name for name in seat.survivors if name in survivors] for seat in self.squad]
        for name in survivors:
            if not any(name in hand for hand in hands):
                min(hands, key=len).append(name)
        return replace(self, squad=tuple(replace(seat, survivors=tuple(hands[n])) for n, seat in enumerate(self.squad)))

    def with_absent(self, earlier: "Seating", present: Sequence[str]) -> "Seating":
        """Return the seating with the survivors who were not present back in the hands that held them earlier.

        A seat is known by its name or, if that has changed, by its place.
        """
        seating, names = self, [seat.name for seat in self.squad]
        for place, seat in enumerate(earlier.squad):
            number = names.index(seat.name) if seat.name in names else place
            for survivor in (name for name in seat.survivors if name not in present and number < len(names)):
                seating = seating.given(survivor, number)
        return seating

    def given(self, survivor: str, number: int) -> "Seating":
        squad = (
            replace(
                seat, survivors=(*(name for name in seat.survivors if name != survivor), *[survivor] * (n == number))
            )
            for n, seat in enumerate(self.squad)
        )
        return replace(self, squad=tuple(squad))

    def handed_back(self) -> "Seating":
        """Return the seating for another battle. A seat is lent to a bot for one battle only."""
        seating = self
        for number, seat in enumerate(self.seats):
            seating = seating.with_seat(number, replace(seat, bot=False, lent=False)) if seat.lent else seating
        return seating

    def swapped(self, score: int) -> "Seating":
        """Return the next battle's seating, in which the first player is the Master.

        The old Master takes that player's survivors and goes to the end of the row, so that everyone has a turn.
        """
        assert self.master
        first, *rest = self.squad
        scores = (*self.scores, (self.master.name, score))
        return Seating(
            (*rest, replace(self.master, survivors=first.survivors)),
            replace(first, survivors=()),
            scores if len(scores) < len(self.seats) else (),
        )


def seating_for(players: int, versus: bool) -> Seating:
    """Return a new seating for this many players. With no players, a bot controls the squad."""
    squad = tuple(Seat(unnamed(n + 1)) for n in range(players)) or (Seat(trc("the bot", "Veteran"), bot=True),)
    return Seating(squad, Seat(unnamed(players + 1)) if versus else None)
