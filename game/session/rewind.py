"""Which turns a battle may go back to, how often, and why not."""

from typing import NamedTuple

from game.language import tr
from game.model.orders import Refused, SeatMaster, Withdraw
from game.model.round_state import RoundState
from game.session.record import Recorder
from game.session.session import Session
from game.systems.master.spawning import difficulty_of


class TurnStart(NamedTuple):
    position: int  # how many entries of the record come before it
    round: int
    who: int
    seat: int
    is_undo: bool  # Undo reaches this far, so going back costs no rewind.


class Rewinds:
    def __init__(self, session: Session, ironman: bool = False) -> None:
        self.session, self._ironman = session, ironman

    @property
    def _recorder(self) -> Recorder:
        assert self.session.recorder
        return self.session.recorder

    @property
    def ban(self) -> str | None:
        """Return why this battle never allows a rewind, if it does not."""
        battle = self.session.battle
        difficulty = difficulty_of(battle)
        if self._ironman:
            return tr("There are no rewinds in Ironman.")
        if battle.terms.master == "human":
            return tr("There are no rewinds against a person.")
        if not (difficulty.rewinds or difficulty.free_rewinds):
            return tr("There are no rewinds on {difficulty}.", difficulty=difficulty.name)
        return None

    @property
    def left(self) -> int | None:
        """Return how many rewinds the mission has left, or None if they are free."""
        difficulty = difficulty_of(self.session.battle)
        if self.ban:
            return 0
        return None if difficulty.free_rewinds else max(0, difficulty.rewinds - self.session.rewinds)

    @property
    def refusal(self) -> str | None:
        session = self.session
        if self.left == 0:
            return self.ban or tr("No rewinds are left in this mission.")
        if session.battle.flow.outcome == "won" or session.conceded or session.battle.between_boards:
            return tr("Play on this board is over.")
        if session.seating and all(seat.bot for seat in session.seating.squad):
            return tr("A bot has the squad. Take it over to rewind.")
        return None if self.turns() else tr("There is no turn to go back to yet.")

    @property
    def can_avert_defeat(self) -> bool:
        """Return whether the mission is lost, but the player may still go back. Withdrawing accepts the loss."""
        entries = self._recorder.entries
        withdrew = bool(entries) and isinstance(entries[-1].order, Withdraw)
        return self.session.battle.flow.outcome == "lost" and not withdrew and self.refusal is None

    def turns(self) -> list[TurnStart]:
        """Return the turns of this round and the last, on this board, that have been played. The earliest is first.

        A bot's turns are left out, because it would only play them the same way again. So is all
        that came before a change in the Master's seat, which going back would undo.
        """
        session, entries = self.session, self._recorder.entries
        battle, seating, turns = session.battle, session.seating, []
        for position in reversed(range(len(entries))):
            flow = self._flow_at(position)
            if isinstance(entries[position].order, SeatMaster):
                break
            if flow.board != battle.flow.board or flow.round < battle.flow.round - 1:
                break
            if flow.active is None or (position and self._flow_at(position - 1).turn == flow.turn):
                continue
            seat = seating.holder(battle.name(flow.active)) if seating else 0
            if not (seating and seating.squad[seat].bot):
                is_undo = len(entries) - position <= session.undoable
                turns.append(TurnStart(position, flow.round, flow.active, seat, is_undo))
        return turns[::-1]

    def _flow_at(self, position: int) -> RoundState:
        return self._recorder.entries[position - 1].change.flow if position else self._recorder.start.flow

    def go_back(self, turn: TurnStart) -> None:
        """Go back to one of `turns`. Raises Refused."""
        if refusal := self.refusal:
            raise Refused(refusal)
        self.session.go_back(turn.position)
        self.session.rewinds += not turn.is_undo
