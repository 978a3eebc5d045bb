"""Tracks which seat must decide, and whether the Master's secrets may be shown."""

from msgspec.structs import replace

from game.language import tr
from game.model.round_state import AskBuy
from game.model.seats import Seat, Seating
from game.session.session import Session
from game.systems.preparation.phase import is_preparing


class SeatState:
    def __init__(self, session: Session, demo: bool) -> None:
        self._session, self._battle = session, session.battle
        self.reseat(session.seating or Seating((Seat(tr("Player {n}", n=1), bot=demo),)))
        self._handed = 0  # This is the round in which the Master last took the keyboard.

    @property
    def seating(self) -> Seating:
        assert self._session.seating
        return self._session.seating

    def reseat(self, seating: Seating) -> None:
        self._session.seating = self.dealt(seating)

    def dealt(self, seating: Seating) -> Seating:
        return seating.dealt([self._battle.name(who) for who in self._battle.humans()])

    def toggle(self, number: int) -> Seat:
        seat = self.seating.seats[number]
        self.reseat(self.seating.with_seat(number, replace(seat, bot=not seat.bot, lent=not seat.bot)))
        return self.seating.seats[number]

    def holder(self, who: int | None) -> int | None:
        """Return the number of the seat that plays a survivor or a mob."""
        if who in self._battle.allies():
            return self.seating.holder(self._battle.name(who or 0))
        return len(self.seating.squad) if who and self.seating.master else None

    @property
    def deciding(self) -> int | None:
        flow = self._battle.flow
        if is_preparing(self._battle):  # The players prepare together, under the name of the first who is a person.
            return next((number for number, seat in enumerate(self.seating.squad) if not seat.bot), 0)
        return len(self.seating.squad) if flow.prompt and self.seating.master else self.holder(flow.active)

    @property
    def bot_decides(self) -> bool:
        return self.deciding is not None and self.seating.seats[self.deciding].bot

    @property
    def squad_is_bots(self) -> bool:
        return all(seat.bot for seat in self.seating.squad)

    @property
    def all_bots(self) -> bool:
        return all(seat.bot for seat in self.seating.seats)

    def hand_over(self) -> None:
        self._handed = self._battle.flow.round

    def hide_secrets(self) -> None:
        self._handed = 0

    @property
    def private(self) -> bool:
        """Return whether the Master has the keyboard while the other players look away."""
        return isinstance(self._battle.flow.prompt, AskBuy) and self._handed == self._battle.flow.round

    @property
    def secrets_shown(self) -> bool:
        master, alone = self.seating.master, all(seat.bot and not seat.lent for seat in self.seating.squad)
        return master is not None and not master.bot and (self.private or alone)
