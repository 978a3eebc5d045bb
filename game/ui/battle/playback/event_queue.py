"""Plays the battle's events one after another into the view, the log and the animator."""

from collections import deque
from collections.abc import Sequence

from game.engine.battle import Battle
from game.model import events
from game.session.narration import Words, narrate
from game.ui.battle.playback.dialogue import Dialogue
from game.ui.battle.playback.event_animator import EventAnimator
from game.ui.battle.playback.pacing import holds, holds_again
from game.ui.battle.playback.undead_turn import UndeadTurn, copy_of, set_to
from game.ui.battle.playback.view import BattleView

LOG_LINES = 400
_PAUSE_BEFORE_REPEAT = 0.3  # seconds in which to see where everyone stood


class Playback:
    def __init__(self, battle: Battle, view: BattleView, animator: EventAnimator) -> None:
        self._battle, self._view, self._animator = battle, view, animator
        self._queue: deque[tuple[events.Event, float]] = deque()
        self._wait = 0.0
        self.log: deque[list[Words]] = deque(maxlen=LOG_LINES)
        # For each mob that has changed state in this round, this holds the log line of its latest change, or None after
        # its first.
        self._state_changes: dict[int, list[Words] | None] = {}
        self.played = 0  # This rises whenever the view may have changed.
        self.undead_turn = UndeadTurn(battle, view)
        self.dialogue = Dialogue()
        self._present: BattleView | None = None  # This is what to go back to, while the undead's turn is shown again.

    @property
    def repeating(self) -> bool:
        return self._present is not None

    @property
    def idle(self) -> bool:
        return not self._queue and self._wait <= 0

    @property
    def caught_up(self) -> bool:
        """Return whether the survivor on screen must decide next, even if their last order is still playing."""
        return not any(
            isinstance(event, events.Activated | events.Ended | events.BoardCrossed) for event, _ in self._queue
        )

    @property
    def waiting(self) -> list[events.Event]:
        return [event for event, _ in self._queue]

    def push(self, batch: list[events.Event]) -> None:
        if self.repeating:
            self.skip()
        self.undead_turn.order_given(len(batch))
        self._queue.extend(zip(batch, holds(self._battle, batch, self._animator.shows), strict=True))

    def repeat(self) -> None:
        """Show the undead's turn again. Only the view goes back; the battle and the log stay as they are."""
        self.skip()
        turn = self.undead_turn
        if turn.start and turn.recap:
            self._animator.begin_repeat()
            self._present = copy_of(self._view)
            set_to(self._view, turn.start)
            self._queue.extend(zip(turn.events, holds_again(self._battle, turn.events), strict=True))
            self._wait = _PAUSE_BEFORE_REPEAT
            self.played += 1

    def _end_repeat(self) -> None:
        if self._present:
            self._animator.end_repeat()
            set_to(self._view, self._present)
            self._present = None
            self.played += 1

    def recount(self, batch: list[events.Event]) -> None:
        """Add to the log, the dialogue and the dice tray some events that the view already shows."""
        for event in batch:
            self._tell(event)
            self._animator.dice.show(event)

    def order_undone(self) -> None:
        """Show the battle as it is again, and take down the news and the lines of the order."""
        self.undead_turn.order_undone()
        self._animator.news.clear()
        self.dialogue.clear()
        self._view.match(self._battle)

    def retract(self, batch: Sequence[events.Event]) -> None:
        """Take the lines of the latest events off the end of the log."""
        for line in reversed([line for event in batch for line in narrate(self._battle, event)]):
            if self._ends_with(line):
                self.log.pop()
        self.played += 1

    def note(self, text: str, once: bool = False) -> None:
        if not (once and self._ends_with([Words(text)])):
            self.log.append([Words(text)])
        self.played += 1

    def update(self, dt: float) -> None:
        self._animator.update(dt)
        self._wait -= dt
        while self._queue and self._wait <= 0:
            event, seconds = self._queue.popleft()
            self._play(event, seconds)
            self._wait += seconds
        self._wait = max(self._wait, 0.0)
        if not self._queue:
            self._end_repeat()

    def skip(self) -> None:
        while self._queue:
            self._play(self._queue.popleft()[0], None)
        self._wait = 0.0
        self._animator.settle()
        self._animator.spotlight.release()
        self._end_repeat()

    def _play(self, event: events.Event, seconds: float | None) -> None:
        if not self.repeating:
            self.undead_turn.witness(event, isinstance(event, events.Activated) and self.caught_up)
        self._animator.before(event, seconds)
        self._view.apply(self._battle, event)
        if not self.repeating and (not self._queue or isinstance(event, events.ObjectiveChanged)):
            self._view.mark_places(self._battle)
        self._animator.after(event, seconds)
        if not self.repeating:
            self._tell(event)
        self.played += 1

    def _tell(self, event: events.Event) -> None:
        """Add an event to the log and the dialogue.

        A mob may change state many times in a round, so only its first and latest changes are kept.
        """
        self.dialogue.hear(event)
        lines = narrate(self._battle, event)
        if isinstance(event, events.RoundBegan):
            self._state_changes.clear()
        elif isinstance(event, events.MobStirred):
            if outdated := self._state_changes.get(event.mob):
                self.log = deque((line for line in self.log if line is not outdated), LOG_LINES)
            self._state_changes[event.mob] = lines[0] if event.mob in self._state_changes else None
        elif isinstance(event, events.Noise):
            lines = [line for line in lines if not self._ends_with(line)]
        self.log.extend(lines)

    def _ends_with(self, line: list[Words]) -> bool:
        return bool(self.log) and self.log[-1] == line

    def forget(self) -> None:
        self.log.clear()
        self.undead_turn.clear()
        self.dialogue.clear()
        self._animator.dice.clear()
        self._state_changes.clear()
