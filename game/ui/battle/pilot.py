"""Gives the orders: the player's own, and those of a march, a bot, or an activation that has run out."""

from game.ai.bot import Bot, Deliberation
from game.ai.march import Halt, March, Watchful
from game.ai.vigil import Vigil
from game.board.board import Cell
from game.model.components import Turn
from game.model.orders import End, Order, Refused
from game.session.session import Session
from game.systems.objectives import may_leave
from game.ui.battle.playback import Playback
from game.ui.battle.view import View

UNDO_PAUSE = 1.1  # seconds before a spent activation ends, while its last order can be undone
SPENT_PAUSE = 0.55  # and when it cannot: time to read the dice
BOT_PAUSE = 0.45
NOTICE_SECONDS = 4.0
MARCH_HASTE = 2.0


class Pilot:
    def __init__(self, session: Session, view: View, playback: Playback, bot: Bot | None) -> None:
        self._session, self._view, self._playback, self.bot = session, view, playback, bot
        self.march: Watchful | None = None  # or a vigil
        self.changes = 0  # counts every change to the battle
        self.waited = 0.0  # since the screen last had anything to play
        self.activation_age = 0.0
        self.notice, self._notice_age = "", 0.0
        self._activation = self._whose_turn()
        self._deliberation: Deliberation | None = None

    @property
    def listening(self) -> bool:
        """Whether an order from the player would go to the survivor whom the screen shows."""
        return not (self.bot or self.march or self._session.battle.flow.active is None) and self._playback.caught_up

    @property
    def caption(self) -> str:
        """Under the active survivor's card."""
        return "Demo" if self.bot else "Your move"

    @property
    def ending_in(self) -> float | None:
        """Seconds until a spent activation ends by itself. One who could leave the board is left to choose."""
        battle = self._session.battle
        active = battle.flow.active
        if not self.listening or active is None or battle.get(active, Turn).actions or may_leave(battle, active):
            return None
        return (UNDO_PAUSE if self._session.can_undo else SPENT_PAUSE) - self.waited

    @property
    def destination(self) -> Cell | None:
        return self.march.place if isinstance(self.march, March) else None

    def say(self, notice: str) -> None:
        self.notice, self._notice_age = notice, 0.0

    def give(self, order: Order) -> bool:
        try:
            self._session.give(order, undoable=self.bot is None)
        except Refused as refused:
            self.say(str(refused))
            return False
        events = self._session.take_events()
        if self.march:
            self.march.witness(events)
        self._playback.push(events)
        self._changed()
        return True

    def undo(self) -> bool:
        if not self._session.can_undo:
            self.say(self._session.no_undo)
            return False
        self._playback.skip()
        self._session.undo()
        self._view.match(self._session.battle)
        self._playback.note("The last order is taken back.")
        self._changed()
        return True

    def start_march(self, place: Cell) -> None:
        self.march = March(self._session.battle, place)
        self._changed()

    def start_vigil(self) -> None:
        self.march = Vigil(self._session.battle)
        self._changed()

    def halt(self, reason: str | None = None) -> None:
        assert self.march is not None
        reason, self.march = reason or f"{self.march.doing} halted.", None
        self._playback.note(reason)
        self._changed()
        self.say(reason)

    def update(self, dt: float, speed: float) -> None:
        battle = self._session.battle
        self._notice_age += dt
        self.notice = self.notice if self._notice_age < NOTICE_SECONDS else ""
        self.activation_age += dt
        if not self._playback.caught_up:
            self.activation_age = 0.0
        if not self._playback.idle:
            return
        self.waited += dt
        if battle.flow.active is None:
            self.march = None
        elif self.bot:
            self._deliberation = self._deliberation or Deliberation(self.bot, battle)
            if (decision := self._deliberation.advance()) and self.waited * speed >= BOT_PAUSE:
                name = battle.name(battle.flow.active)
                self.give(decision.order)
                self.say(f"{name} {decision.reason}.")
        elif self.march:
            try:
                self.give(self.march.next_order(battle))
            except Halt as halt:
                self.halt(str(halt))
        elif (left := self.ending_in) is not None and left <= 0:
            self.give(End())

    def _whose_turn(self) -> tuple[int, int | None]:
        return self._session.battle.flow.round, self._session.battle.flow.active

    def _changed(self) -> None:
        self.changes += 1
        self._deliberation = None
        self.waited, self.notice = 0.0, ""
        if self._activation != self._whose_turn():
            self._activation, self.activation_age = self._whose_turn(), 0.0
