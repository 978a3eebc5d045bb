"""A battle from its start: each order, the events that followed, and what it changed.

Saves and replays hold these, so a field is only ever added, with a default.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import accumulate, zip_longest
from operator import or_
from typing import TYPE_CHECKING, Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.board.board import Board
from game.dice.dice import DiceState
from game.engine.snapshot import Snapshot
from game.model.components import AnyComponent
from game.model.events import Event
from game.model.orders import Order
from game.model.round_state import BattleOptions, RoundState
from game.model.tags import tag_of


def _any_kind_of(base: type) -> Any:
    return reduce(or_, base.__subclasses__())


if TYPE_CHECKING:
    StoredEvent: TypeAlias = Event
    StoredOrder: TypeAlias = Order
else:
    StoredEvent, StoredOrder = _any_kind_of(Event), _any_kind_of(Order)


class Change(Struct, frozen=True, omit_defaults=True):
    """The difference between one snapshot and the next."""

    flow: RoundState
    dice: DiceState
    put: dict[int, tuple[AnyComponent, ...]] = {}
    dropped: dict[int, tuple[str, ...]] = {}  # the tags of the components that each entity lost
    boards: tuple[Board, ...] = ()  # this one and those still to cross, if they differ
    terms: BattleOptions | None = None  # if they differ, as when the Master's seat has changed hands


class RecordEntry(Struct, frozen=True):
    order: StoredOrder | None  # None goes on to the next board
    events: tuple[StoredEvent, ...]
    change: Change


class Record(Struct, frozen=True):
    start: Snapshot  # the battle at the first decision
    opening: tuple[StoredEvent, ...]  # the events before the first decision
    entries: tuple[RecordEntry, ...] = ()

    def states(self) -> list[Snapshot]:
        """Return the battle at the start and after each entry, without running any rule."""
        return list(accumulate((entry.change for entry in self.entries), _changed, initial=self.start))

    def events(self) -> Iterator[Event]:
        yield from self.opening
        for entry in self.entries:
            yield from entry.events


class Recorder:
    def __init__(self, record: Record, latest: Snapshot) -> None:
        self._record, self.latest = record, latest
        self.entries = list(record.entries)

    @property
    def start(self) -> Snapshot:
        return self._record.start

    @property
    def record(self) -> Record:
        return replace(self._record, entries=tuple(self.entries))

    def add(self, order: Order | None, events: list[Event], after: Snapshot) -> None:
        self.entries.append(RecordEntry(order, tuple(events), _change(self.latest, after)))
        self.latest = after

    def truncate(self, length: int, latest: Snapshot) -> None:
        del self.entries[length:]
        self.latest = latest


def _change(before: Snapshot, after: Snapshot) -> Change:
    put, dropped = {}, {}
    for entity, (old, new) in enumerate(zip_longest(before.entities, after.entities, fillvalue=()), 1):
        if old != new:
            put[entity] = tuple(part for part in new if part not in old)
            if gone := _by_tag(old).keys() - _by_tag(new):
                dropped[entity] = tuple(sorted(gone))
    boards = after.board, *after.further
    new_boards = () if boards == (before.board, *before.further) else boards
    return Change(
        after.flow, after.dice, put, dropped, new_boards, None if after.terms == before.terms else after.terms
    )


def _changed(before: Snapshot, change: Change) -> Snapshot:
    entities = dict(enumerate(before.entities, 1))
    for entity, put in change.put.items():
        parts = _by_tag(entities.get(entity, ())) | _by_tag(put)
        entities[entity] = tuple(parts[name] for name in sorted(parts) if name not in change.dropped.get(entity, ()))
    board, *further = change.boards or (before.board, *before.further)
    return replace(
        before,
        terms=change.terms or before.terms,
        board=board,
        flow=change.flow,
        dice=change.dice,
        entities=tuple(entities.values()),
        further=tuple(further),
    )


def _by_tag(parts: tuple[AnyComponent, ...]) -> dict[str, AnyComponent]:
    return {tag_of(part): part for part in parts}
