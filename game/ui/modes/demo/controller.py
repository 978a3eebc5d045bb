"""Gives both bots' orders in the demo, one at a time, and passes either seat to the viewer and back."""

from typing import NamedTuple

from msgspec.structs import replace

from game.ai.bot import Bot, Decision
from game.ai.master import master_of, masters_order
from game.board.board import Cell
from game.language import tr
from game.model.components import Turn
from game.model.orders import Done, End, Order
from game.model.seats import MOST_PLAYERS, Seat, Seating, unnamed
from game.session.session import Session
from game.systems.leaving import may_leave
from game.systems.master.buying import is_mustering
from game.systems.master.turn import is_bots_turn
from game.ui.battle.input.move_hint import aim_of
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.event_queue import Playback
from game.ui.battle.playback.view import BattleView
from game.ui.modes.demo.fast_forward import is_quiet
from game.ui.modes.demo.master_view import MasterView, plan_of, view_of

QUIET_HASTE = 3.0
# These are the seconds for which one of the Master's orders is shown before the next.
ORDER_PAUSE, MUSTER_PAUSE = 1.8, 0.9
_FIRST_PAUSE = 0.2


class MasterDeed(NamedTuple):
    """An order of the Master's bot, and where on the board it is."""

    order: Order
    at: Cell | None
    mob: int | None  # that it was given to, or played on


class DemoController(TurnController):
    def __init__(self, session: Session, view: BattleView, playback: Playback, bot: Bot | None) -> None:
        super().__init__(session, view, playback, bot)
        self.squad_bot = self._bot.name
        self.master_caption = ""
        self.master_spoke_last = False
        self.deed: MasterDeed | None = None  # This is the latest order, until the Master's turn ends.
        self.master_view: MasterView | None = None
        self.is_held = False  # The camera is on a fall, a boss or an arrival, so the bots wait.
        self._plan, self._planned_for = "", (0, False)
        self._is_quiet = self._is_outdated = False
        self._last_caption, self._times_running = ("", ""), 0
        self._follow_seats()

    @property
    def watching(self) -> bool:
        """Return whether bots play both sides, so that the viewer may see everything."""
        return self.seat_state.all_bots

    @property
    def shows_master(self) -> bool:
        return self.watching and self._session.battle.terms.director

    @property
    def is_hurrying(self) -> bool:
        is_speaking = self.master_spoke_last or self._playback.dialogue.line
        return self.watching and self._is_quiet and not (self.paused or is_speaking)

    @property
    def haste(self) -> float:
        return QUIET_HASTE if self.is_hurrying else super().haste

    def take_master(self) -> None:
        taken = {seat.name for seat in self.seat_state.seating.squad}
        self.seat_master(Seat(next(name for name in map(unnamed, range(1, MOST_PLAYERS + 2)) if name not in taken)))

    def pass_seat(self, number: int | None = None) -> None:
        """Pass a seat on. The viewer who gives one back has left it, and so no secrets are kept from them."""
        seating = self.seat_state.seating
        if len(seating.squad) > 1:
            super().pass_seat(number)
            return
        super().pass_seat(0 if number is None and self.watching else number)
        (squad,), master = self.seat_state.seating.squad, self.seat_state.seating.master
        self.reseat(Seating((replace(squad, lent=False),), master if master and not master.bot else None))

    def reseat(self, seating: Seating) -> None:
        self._session.master = None  # An open turn of the Master's must wait until it is known who watches.
        super().reseat(seating)
        self._follow_seats()

    def rewound(self) -> None:
        super().rewound()
        self._follow_seats()

    def _follow_seats(self) -> None:
        self._session.master = None if self.watching else masters_order
        self.master_caption, self.master_spoke_last, self.deed = "", False, None
        self.master_view, self._planned_for, self._is_outdated = None, (0, False), True

    def update(self, dt: float, speed: float) -> None:
        # The battle is ahead of the screen while events play, and the panel must not give that away.
        if self._is_outdated and self._playback.idle:
            self._look_at_master()
        if not (self.is_held and self.watching):
            super().update(dt, speed * (QUIET_HASTE if self.is_hurrying else 1))

    def _look_at_master(self) -> None:
        battle, self._is_outdated = self._session.battle, False
        if not self.shows_master or battle.flow.outcome or battle.between_boards:
            return
        if self._planned_for != (turn := (battle.flow.round, is_mustering(battle))):
            self._plan, self._planned_for = plan_of(battle), turn
        self.master_view = view_of(self._session, self._plan)

    def _play_master(self, speed: float) -> None:
        battle = self._session.battle
        if not self.watching:
            super()._play_master(speed)
            return
        pause = _FIRST_PAUSE if self.deed is None else MUSTER_PAUSE if is_mustering(battle) else ORDER_PAUSE
        if not (self._stepping or (not self.paused and self.waited * speed >= pause)):
            return
        order, reason = master_of(battle).decide(battle)
        is_last = isinstance(order, Done)
        if not is_last or is_mustering(battle):
            self.master_caption, self.master_spoke_last = reason, True
        elif self.deed is None:  # After an order, its caption stays for the round. The plan has its own panel.
            self.master_caption = tr("The Master waits, and spends nothing in this round.")
        target = getattr(order, "target", None)
        mob = next((mob for mob in battle.mobs() if battle.handle(mob) == target), None)
        self.deed = None if is_last else MasterDeed(order, aim_of(battle, order), mob)
        self.aim, self._stepping = None, False
        self._session.give(order, undoable=False)
        self._show_events()

    def _obey(self, survivor: int, decision: Decision) -> None:
        """Give a survivor's order. Ending a spent turn is no decision, so the caption before it stays."""
        battle, captions = self._session.battle, list(self.captions)
        is_spent = not battle.get(survivor, Turn).actions and not may_leave(battle, survivor)
        self.master_spoke_last = False
        super()._obey(survivor, decision)
        if isinstance(decision.order, End) and is_spent and captions and not battle.flow.outcome:
            self.captions.clear()
            self.captions.extend(captions)
        else:
            self._count_repeat()

    def _count_repeat(self) -> None:
        """Replace a caption that comes twice running with one that says how many times it has come."""
        portrait, text = caption = self.captions[-1]
        self._times_running = self._times_running + 1 if caption == self._last_caption and len(self.captions) > 1 else 1
        self._last_caption = caption
        if self._times_running > 1:
            self.captions.pop()
            self.captions[-1] = portrait, f"{text}  ×{self._times_running}"

    def _changed(self) -> None:
        super()._changed()
        battle = self._session.battle
        self._is_quiet, self._is_outdated = self.watching and is_quiet(battle, self._playback.waiting), True
        if not is_bots_turn(battle):
            self.deed = None
