"""Gives the session its orders, whether from the player, a march or a bot, and ends activations that have run out."""

from collections import deque
from collections.abc import Callable

from game.ai import make_bot
from game.ai.bot import Bot, Decision, Deliberation
from game.ai.march import Arrived, AutoOrders, Halt, March
from game.ai.wait_for_contact import WaitForContact
from game.board.board import Cell
from game.language import tr
from game.model.components import Turn
from game.model.orders import Choose, Delegate, End, Order, Refused, Withdraw
from game.model.round_state import AskBuy
from game.model.seats import Seat, Seating
from game.session.rewind import Rewinds
from game.session.session import Session
from game.systems.leaving import may_leave
from game.systems.master.buying import is_mustering
from game.systems.master.turn import is_bots_turn
from game.ui.battle.input.move_hint import aim_of
from game.ui.battle.input.seat_state import SeatState
from game.ui.battle.input.stray_end_press import StrayEndPress
from game.ui.battle.input.turn_ending import TurnEnding, turn_ending
from game.ui.battle.playback.event_queue import Playback
from game.ui.battle.playback.view import BattleView
from game.ui.render.appearance import portrait_of

UNDO_PAUSE = 1.1  # A spent activation ends after this many seconds if its last order can be undone.
SPENT_PAUSE = 0.55  # If the order cannot be undone, the pause is only long enough to read the dice.
CALL_PAUSE = 3.0  # This leaves time to tell a civilian to stay or to follow, which takes no action.
DECIDED_PAUSE = 2.0  # A turn ends after this many seconds once the mission's result is certain.
BOT_PAUSE = 0.7  # A bot waits this long between orders, so that its caption can be read.
STALEMATE = 120  # After this many rounds, a demo gives up the mission and starts the next.
NOTICE_SECONDS = 4.0
READING_PAUSE = 0.3  # A second press that comes sooner than this after a warning is a double tap, and no answer.
MARCH_HASTE = 2.0
ANSWER_FIRST = tr("Answer the question first.")


class TurnController:
    def __init__(self, session: Session, view: BattleView, playback: Playback, bot: Bot | None) -> None:
        """Pass a `bot` to make the battle a demo."""
        self._session, self._view, self._playback = session, view, playback
        self._bot, self._demo = bot or make_bot("veteran", 0), bot is not None
        self.seat_state = SeatState(session, self._demo)
        # Each caption is the portrait of a bot's survivor and the reason for its decision.
        self.captions: deque[tuple[str, str]] = deque(maxlen=2)
        self.aim: Cell | None = None  # The bot's latest order was aimed at this cell.
        self.paused = self._stepping = False
        self._asked: object = None  # This identifies the Master's prompt, once the animations have reached it.
        self.march: AutoOrders | None = None  # This is a squad march or a wait until contact.
        self.halted_by: int | None = None  # This is the mob that halted the march, until the next order.
        self.onward: AutoOrders | None = None  # This would press the halted march on, until the next order.
        self._interrupted: AutoOrders | None = None  # The Master's decision stopped this, and it is offered afterwards.
        self._marchers: list[int] = []  # These seats have agreed to the march. The first one began it.
        self._stray_end_press = StrayEndPress()
        self.changes = 0  # This counts every change to the battle.
        self.waited = 0.0  # These are the seconds since the last animation ended.
        self.activation_age = 0.0
        self.notice, self.notice_warns, self._notice_age = "", False, 0.0
        self.choosing = False  # The player is choosing what to Use, so the turn must not end by itself.
        self._ending: TurnEnding | None = None
        self._activation = self._whose_turn()
        self._deliberation: Deliberation | None = None
        # Whoever opens a battle that is played for a result sets these two. Lessons and replays have no rewinds.
        self.rewinds: Rewinds | None = None
        self.ask_to_rewind: Callable[[], None] = lambda: None
        playback.dialogue.person_decides = lambda: self.person_decides

    @property
    def person_decides(self) -> bool:
        """Return whether a person holds the active survivor."""
        return self._session.battle.flow.active is not None and not self.seat_state.bot_decides

    @property
    def thinking(self) -> bool:
        """Return whether a bot is working towards its next order."""
        return self._deliberation is not None and self.seat_state.bot_decides and not self.paused

    @property
    def must_answer(self) -> bool:
        """Return whether a person must answer a question before they give any other order."""
        return bool(self._session.battle.flow.story.questions) and self.person_decides

    @property
    def shows_question(self) -> bool:
        return (self._playback.idle or self._playback.repeating) and self.must_answer

    @property
    def listening(self) -> bool:
        """Return whether an order from the player would go to the survivor whom the screen shows."""
        busy = self.seat_state.bot_decides or self.march or self._session.battle.flow.active is None
        return not busy and self._playback.caught_up

    @property
    def awaits_handover(self) -> bool:
        """Return whether the Master's turn waits until the squad looks away. The starting horde is no secret."""
        battle = self._session.battle
        is_secret = isinstance(battle.flow.prompt, AskBuy) and not is_mustering(battle)
        return is_secret and self._at_prompt and not self.seat_state.secrets_shown

    @property
    def asking(self) -> bool:
        """Return whether the screen is asking the Master for a decision, or the squad to prepare."""
        return self._at_prompt and not self.awaits_handover

    @property
    def _at_prompt(self) -> bool:
        is_for_a_bot = self.seat_state.bot_decides or is_bots_turn(self._session.battle)
        return self._asked == self._whose_turn() and not is_for_a_bot

    @property
    def shown_seat(self) -> int | None:
        """Return the seat whose turn the screen shows. A mob that needs no steering belongs to no seat."""
        if self._at_prompt:
            return self.seat_state.deciding
        return self.seat_state.holder(self._view.acting) if self._view.acting in self._view.figures else None

    @property
    def caption(self) -> str:
        """Return the caption under the active survivor's card."""
        seats = self.seat_state.seating.seats
        if len(seats) > 1:
            return seats[self.shown_seat or 0].name
        return tr("Your move") if not seats[0].bot else tr("Demo") if self._demo else tr("Bot")

    @property
    def ending(self) -> TurnEnding:
        """Return what ending the turn would bring, while the player may give orders."""
        if not self.listening:
            return TurnEnding()
        self._ending = self._ending or turn_ending(self._session)
        return self._ending

    @property
    def ending_in(self) -> float | None:
        """Return the seconds until a spent activation, or that of a decided mission, ends by itself.

        Return None if it will not, as when the survivor may still choose to leave the board.
        """
        battle = self._session.battle
        active = battle.flow.active
        if not self.listening or active is None or self.must_answer:
            return None
        if self.ending.decided:
            return DECIDED_PAUSE - self.waited
        if battle.get(active, Turn).actions or may_leave(battle, active) or self.ending.is_grave:
            return None
        if self.ending.may_call:
            return CALL_PAUSE - self.waited
        return (UNDO_PAUSE if self._session.can_undo else SPENT_PAUSE) - self.waited

    @property
    def haste(self) -> float:
        """Return how many times faster than the chosen speed the events play."""
        return MARCH_HASTE if self.march else 1.0

    @property
    def destination(self) -> Cell | None:
        return self.march.place if isinstance(self.march, March) else None

    @property
    def invited_by(self) -> str | None:
        """Return the name of the player whose march or wait has stopped to ask this one."""
        if self.onward is None or self.seat_state.deciding in self._marchers:
            return None
        return self.seat_state.seating.seats[self._marchers[0]].name

    def say(self, notice: str, warns: bool = True) -> None:
        self.notice, self.notice_warns, self._notice_age = notice, warns, 0.0

    def insists(self, warning: str) -> bool:
        """Return whether the player has had time to read this warning. If it is not on show, show it."""
        if self.notice != warning:
            self.say(warning)
        return self._notice_age >= READING_PAUSE

    def holds_back_end(self) -> bool:
        """Return whether a press of End may have been meant for the turn before. If so, ask for another."""
        battle, seat = self._session.battle, self.seat_state.deciding
        if seat is None or not (self.listening or self.asking):
            return False
        if not self._stray_end_press.is_likely(seat, self.activation_age, battle.flow.active is not None):
            return False
        name = battle.name(battle.flow.active) if battle.flow.active else self.seat_state.seating.seats[seat].name
        if not self.insists(tr("The turn has passed to {name}. Press again to end this one too.", name=name)):
            return True
        self._stray_end_press = StrayEndPress()
        return False

    def give(self, order: Order) -> bool:
        if self.must_answer and not isinstance(order, Choose | Withdraw):  # The rules would take the first answer.
            self.say(ANSWER_FIRST)
            return False
        seat, by_person = self.seat_state.deciding, not self.seat_state.bot_decides
        was_private = self.seat_state.private
        try:
            self._session.give(order, undoable=by_person)
        except Refused as refused:
            self.say(str(refused))
            return False
        if by_person:  # The squad is looking away when the Master's turn ends, so a second press is not theirs.
            self._stray_end_press = StrayEndPress(seat) if was_private else StrayEndPress.after(order, seat)
        self._show_events()
        return True

    def _show_events(self) -> None:
        events = self._session.take_events()
        self._bot.witness(events)
        if march := self.march or self._interrupted:
            march.witness(events)
        self._playback.push(events)
        self._changed()

    def undo(self) -> bool:
        if not self._session.can_undo:
            self.say(self._session.no_undo)
            return False
        self._playback.skip()
        # The squad must not learn from the log what the Master has undone, such as a card that is back in the hand.
        if self._session.battle.flow.prompt and self._session.recorder:
            self._playback.retract(self._session.recorder.entries[-1].events)
        self._session.undo()
        self._playback.order_undone()
        if not self._session.battle.flow.prompt:
            self._playback.note(tr("The last order is taken back."))
        self._changed()
        return True

    def rewound(self) -> None:
        """Drop whatever was under way in the turns that have been taken back."""
        self.march = self.aim = None
        self._stray_end_press = StrayEndPress()
        self.captions.clear()
        self._changed()

    def pass_seat(self, number: int | None = None) -> None:
        """Hand a seat to a bot, or take it back. With no number, use the seat whose turn it is."""
        number = next(n for n in (number, self.shown_seat, self.seat_state.deciding, 0) if n is not None)
        seat = self.seat_state.toggle(number)
        self.reseat(self.seat_state.seating)
        if len(self.seat_state.seating.seats) == 1:
            note = tr("A bot takes the squad.") if seat.bot else tr("The bot hands the squad over.")
        elif seat.bot:
            note = tr("A bot takes {player}'s seat.", player=seat.name)
        else:
            note = tr("The bot hands {player}'s seat over.", player=seat.name)
        self._playback.note(note)

    def seat_master(self, seat: Seat | None) -> None:
        """Put a player in the Zombie Master's seat at any point of the battle, or with None give it to the computer.

        The record keeps the change. A `VersusScene` then asks the player at the Master's next decision.
        """
        self.reseat(Seating(self.seat_state.seating.squad, seat))

    def reseat(self, seating: Seating) -> None:
        """Change any of the seats, the Master's included."""
        terms = self._session.battle.terms
        self._session.reseat(self.seat_state.dealt(seating))
        self.march = self._interrupted = None
        self.paused = self.paused and self.seat_state.all_bots
        self._stray_end_press = StrayEndPress()
        if self._session.battle.terms == terms:
            self._changed()
        else:
            self.seat_state.hide_secrets()
            self._show_events()

    def step(self) -> None:
        """Pause the bots. If they are already paused, let them give one more order."""
        self._stepping, self.paused = self.paused, True
        self._playback.skip()

    def start_march(self, place: Cell) -> None:
        self._join(March(self._session.battle, place), [])

    def press_on(self) -> None:
        self._join(self.onward, self._marchers)

    def start_waiting(self) -> None:
        self._join(WaitForContact(self._session.battle), [])

    def _join(self, march: AutoOrders | None, others: list[int]) -> None:
        self.march, self._marchers = march, [*others, self.seat_state.deciding or 0]
        self._interrupted = None
        self._changed()

    def halt(self, reason: str | None = None, warns: bool = True) -> None:
        assert self.march is not None
        reason, self.march = reason or self.march.halted, None
        self._playback.note(reason, once=True)
        self._changed()
        self.say(reason, warns)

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
        if is_bots_turn(battle):
            self._play_master(speed)
        elif battle.flow.prompt and self.seat_state.bot_decides:
            self.give(Delegate())
        elif battle.flow.active is None:
            if self.march and battle.flow.prompt:
                self._playback.note(self.march.halted)
                self._interrupted = self.march
            self.march = None
            if battle.flow.prompt and not self._at_prompt:
                self._asked, self.activation_age = self._whose_turn(), 0.0
        elif self._interrupted and self.person_decides:
            self.onward, self._interrupted = self._interrupted, None
        elif self.march and self.must_answer:
            self.halt(warns=False)
        elif self.march:
            self._march_on(self.march)
        elif self.seat_state.bot_decides:
            self._deliberation = self._deliberation or Deliberation(self._bot, battle)
            due = self._stepping or (not self.paused and self.waited * speed >= BOT_PAUSE)
            if (decision := self._deliberation.advance()) and due:
                self._obey(battle.flow.active, decision)
        elif (left := self.ending_in) is not None and self.choosing:
            self.waited = 0.0
        elif left is not None and left <= 0:
            seat = self.seat_state.deciding
            self.give(End(stay=may_leave(battle, battle.flow.active)))
            self._stray_end_press = StrayEndPress(seat, by_itself=True)

    def _play_master(self, speed: float) -> None:
        """Finish a turn of the Master's bot that a demo has left open."""
        self._session.play_on()
        self._show_events()

    def _march_on(self, march: AutoOrders) -> None:
        """Give the march's next order, unless it would spend the turn of a person who has not agreed to it."""
        battle = self._session.battle
        try:
            order = march.next_order(battle)
        except Halt as halt:
            onward = march.pressed_on(battle, halt) if isinstance(march, March) else None
            self.halt(str(halt), warns=not isinstance(halt, Arrived))
            self.halted_by, self.onward = halt.mob, onward
            return
        if self.seat_state.bot_decides or self.seat_state.deciding in self._marchers:
            self.give(order)
            return
        self.march = None
        self._changed()
        self.onward = march

    def _obey(self, survivor: int, decision: Decision) -> None:
        battle = self._session.battle
        if self._demo and self.seat_state.all_bots and battle.flow.round > STALEMATE:
            decision = Decision(Withdraw(), tr("{name} calls the mission off.", name=battle.name(survivor)))
        self.captions.append((portrait_of(battle, survivor), decision.reason))
        self.aim, self._stepping = aim_of(battle, decision.order), False
        if self.give(decision.order) or self.give(End()):
            self.say(
                "" if self.seat_state.squad_is_bots or isinstance(decision.order, End) else decision.reason, warns=False
            )

    def _whose_turn(self) -> object:
        flow = self._session.battle.flow
        return flow.round, flow.active or flow.prompt

    def _changed(self) -> None:
        self.changes += 1
        self._deliberation = self.halted_by = self.onward = self._ending = None
        self.waited, self.notice = 0.0, ""
        if self._activation != self._whose_turn():
            self._activation, self.activation_age = self._whose_turn(), 0.0
