"""The interface through which both people and bots play a battle."""

import dataclasses
from collections.abc import Callable, Generator
from functools import partial
from hashlib import sha256
from typing import Literal

import msgspec
from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.snapshot import Snapshot
from game.language import tr
from game.model.events import Event, MarkerPlaced, MobStirred, Stirred
from game.model.orders import Delegate, Done, Order, Refused, SeatMaster, Send
from game.model.seats import Seating
from game.session.danger.lookahead import foresee_danger
from game.session.danger.report import Danger
from game.session.preview import Preview, preview_of
from game.session.record import Record, Recorder
from game.session.seat_change import change_master
from game.session.story_preview import StoryPreview
from game.systems.actions import carry_out, plan_order
from game.systems.master.turn import is_bots_turn

MasterPlayer = Callable[[Battle], Order]


class Session:
    def __init__(
        self,
        battle: Battle,
        seating: Seating | None = None,
        rests_between_boards: bool = False,
        master: MasterPlayer | None = None,
    ) -> None:
        """Run the battle to its first decision.

        With `rests_between_boards`, it pauses after each board until the caller calls `enter_next_board`.
        `master` gives the orders of the Master's bot. With none, the caller gives them, as a replay or a demo does.
        """
        self.master = master
        self.rests_between_boards = rests_between_boards
        self.battle, self.seating = battle, seating  # the rules never ask who sits where
        self._undo: list[Snapshot] = []
        self._story_preview = StoryPreview(battle)
        self.no_undo = tr("Nothing to undo in this turn.")
        self.recorder: Recorder | None = None
        # These are kept outside the battle, so that going back does not restore them.
        self.rewinds = 0  # how many have been used
        self.conceded = False  # whether the player has declined to rewind a lost mission
        battle.loop.run()
        self.play_on()

    def start_recording(self) -> Recorder:
        """Begin a record of the battle. Call this before the first events are taken."""
        start = self.battle.snapshot()
        self.recorder = Recorder(Record(start, tuple(self.battle.events)), start)
        return self.recorder

    def resume_recording(self, record: Record, undoable: int) -> None:
        """Continue the record of a saved battle, whose last `undoable` orders may still be taken back."""
        self.recorder = Recorder(record, self.battle.snapshot())
        self._undo = record.states()[-1 - undoable : -1] if undoable else []

    def refusal(self, order: Order) -> str | None:
        try:
            plan_order(self.battle, order)
        except Refused as refused:
            return str(refused)
        return None

    def preview(self, order: Order) -> Preview:
        preview = preview_of(self.battle, plan_order(self.battle, order))
        stirs = self._story_preview.stirs(order, preview)
        return dataclasses.replace(preview, stirs=stirs) if stirs else preview

    def stirs(self, order: Order, *later: Order) -> Literal["will", "may"] | None:
        """Return whether a walk of one or more legs sets off a harmful event. Raises Refused."""
        if not self._story_preview.can_stir:
            return None
        return self._story_preview.stirs(order, preview_of(self.battle, plan_order(self.battle, order)), *later)

    def foresee(self, order: Order, *later: Order) -> Generator[None, None, Danger]:
        """Work out the danger after one or more orders, in short steps. Raises Refused."""
        return foresee_danger(self.battle, order, *later)

    def danger(self, order: Order, *later: Order) -> Danger:
        """Work out the danger after one or more orders, all at once. Raises Refused."""
        steps = self.foresee(order, *later)
        while True:
            try:
                next(steps)
            except StopIteration as finished:
                danger: Danger = finished.value
                return danger

    def give(self, order: Order, undoable: bool = True) -> None:
        """Carry out an order and run until someone must decide. A Refused order changes nothing."""
        battle = self.battle
        if isinstance(order, SeatMaster):
            self._do(order, partial(change_master, battle, order))
            self._forbid_undo(tr("The Master's seat has changed: that cannot be undone."))
            return
        plan = plan_order(battle, order)
        before = battle.snapshot() if undoable else None
        seen = len(battle.events)
        self._do(order, lambda: carry_out(battle, plan))
        if before is None or battle.flow.turn != before.flow.turn or isinstance(order, Done | Delegate):
            self._forbid_undo(tr("Nothing to undo in this turn."))
        elif Stirred() in battle.events[seen:]:
            self._forbid_undo(tr("Something has stirred: that cannot be undone."))
        elif not isinstance(order, Send) and any(map(_reveals_something, battle.events[seen:])):
            self._forbid_undo(tr("A mob has stirred or been found: that cannot be undone."))
        elif battle.dice.state != before.dice:
            self._forbid_undo(tr("Dice were rolled: that cannot be undone."))
        else:
            self._undo.append(before)

    def reseat(self, seating: Seating) -> None:
        """Change the seats. The rules follow if that fills or empties the Master's, or changes their handicap."""
        self.seating = seating
        if not (seating.suits(self.battle.terms) or self.battle.flow.outcome):
            self.give(SeatMaster(seating.master_kind, seating.handicap))

    def enter_next_board(self) -> None:
        """Go on to the next board, when the battle has paused between boards."""

        def cross() -> None:
            self.battle.loop.step()
            self.battle.loop.run()

        self._do(None, cross)

    def _do(self, order: Order | None, work: Callable[[], None]) -> None:
        battle, recorder, seen = self.battle, self.recorder, len(self.battle.events)
        try:
            work()
        except BaseException:
            if recorder:
                battle.restore(recorder.latest)  # half an order must never reach a save
            raise
        if recorder:
            recorder.add(order, battle.events[seen:], battle.snapshot())
        self.play_on()

    def play_on(self) -> None:
        """Go on until the caller must decide.

        The next board and each order of the Master's bot are entries of their own, so a replay needs no bot.
        """
        battle = self.battle
        if battle.between_boards and not self.rests_between_boards:
            self.enter_next_board()
        elif self.master and is_bots_turn(battle):
            order = self.master(battle)
            self._do(order, partial(carry_out, battle, plan_order(battle, order)))

    def _forbid_undo(self, reason: str) -> None:
        self._undo.clear()
        self.no_undo = reason

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def undoable(self) -> int:
        return len(self._undo)

    def undo(self) -> None:
        if not self._undo:
            raise Refused(self.no_undo)
        before = self._undo.pop()
        self.battle.restore(before)
        if self.recorder:
            self.recorder.truncate(len(self.recorder.entries) - 1, before)

    def go_back(self, position: int) -> None:
        """Put the battle and its dice back to where they were after `position` entries, and forget the later ones."""
        assert self.recorder
        self.battle.restore(self.recorder.record.states()[position])
        self.recorder.truncate(position, self.battle.snapshot())
        self._forbid_undo(tr("Nothing to undo in this turn."))

    def take_events(self) -> list[Event]:
        return self.battle.take_events()

    def digest(self) -> str:
        """Return a hash of the battle. It leaves out the mission, so that rewording a briefing does not change it."""
        state = msgspec.to_builtins(replace(self.battle.snapshot(), mission=None), str_keys=True)
        return sha256(msgspec.json.encode(state, order="deterministic")).hexdigest()[:16]


def _reveals_something(event: Event) -> bool:
    turned_over = isinstance(event, MarkerPlaced) and event.kind == "contact" and event.cell is None
    return isinstance(event, MobStirred) or turned_over
