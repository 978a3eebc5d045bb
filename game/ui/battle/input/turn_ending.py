"""Works out what ending the active survivor's turn would bring, and so whether it may end by itself."""

from typing import NamedTuple

from game.content.story import Objective
from game.model.components import Turn
from game.model.orders import End
from game.session.escort_preview import Escort, escort_after, left_undone
from game.session.pending_preview import marks_over
from game.session.session import Session
from game.systems.actions.using import offers_of
from game.systems.leaving import may_leave
from game.systems.outcome import is_decided


class TurnEnding(NamedTuple):
    decided: bool = False  # The mission will be won or lost, whatever else is done.
    escort: Escort = Escort()
    stirs: bool = False  # The followers' move will set off a harmful event.
    may_call: bool = False  # A civilian can be told to stay or to follow.
    undone: tuple[Objective, ...] = ()  # These would still be to do if the survivor got out.
    marks: tuple[int, ...] = ()  # These cards and wind-ups would catch the survivor, who can still get away.

    @property
    def endangers_followers(self) -> bool:
        return self.stirs or bool(self.escort.alerts)

    @property
    def is_grave(self) -> bool:
        return self.endangers_followers or bool(self.marks)


def turn_ending(session: Session) -> TurnEnding:
    battle, me = session.battle, session.battle.flow.active
    if me is None:
        return TurnEnding()
    escort, may_move = escort_after(battle), battle.get(me, Turn).actions or session.can_undo
    return TurnEnding(
        is_decided(battle),
        escort,
        bool(escort.paths and session.stirs(End(stay=True))),
        any(offers_of(battle, me, what) for what in ("stay", "follow")),
        tuple(left_undone(battle)) if may_leave(battle, me) else (),
        tuple(marks_over(battle, battle.cell(me))) if may_move else (),
    )
