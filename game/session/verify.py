"""Replays a record's orders under today's rules. Text is not compared, since it varies by language and version."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from game.engine.battle import Battle
from game.engine.snapshot import Snapshot
from game.model import events
from game.model.components import Figure, Name, Weapon
from game.model.orders import Order, Refused
from game.session.battle_setup import resume
from game.session.record import Record, RecordEntry
from game.session.session import Session

_WORDS: dict[type, tuple[str, ...]] = {
    Name: ("text",),
    Figure: ("title",),
    Weapon: ("name",),
    events.Rolled: ("title", "verdict"),
    events.Attacked: ("causes",),
    events.BoardCrossed: ("reason",),
    events.Ended: ("reason",),
    events.Spoke: ("text", "name"),
    events.Asked: ("text", "name"),
    events.Answered: ("label",),
    events.ObjectiveChanged: ("label",),
}
_NAMING = "target", "after", "prey"  # the fields of an order that hold somebody's name


def first_difference(record: Record) -> str | None:
    """Describe the first place where the replay differs from the record, or return None if it never does."""
    battle = resume(record.start)
    session = Session(battle, rests_between_boards=True)
    recorder, states = session.start_recording(), record.states()
    for number, kept in enumerate(record.entries, 1):
        what = msgspec.json.encode(kept.order).decode() if kept.order else "the next board"
        where = f"round {battle.flow.round}, command {number}, {what}"
        try:
            if kept.order:
                session.give(_renamed(kept.order, states[number - 1], battle), undoable=False)
            else:
                session.enter_next_board()
        except Refused as refused:
            return f"{where}: it is refused. {refused}"
        session.take_events()
        fresh = msgspec.json.decode(msgspec.json.encode(recorder.entries[-1]), type=RecordEntry)
        if _wordless(fresh.events) != _wordless(kept.events):
            return f"{where}: other events follow it"
        touched = {*fresh.change.put, *kept.change.put}
        if _outcome(fresh, recorder.latest, touched) != _outcome(kept, states[number], touched):
            return f"{where}: it leaves the battle in another state"
    return None


def _renamed(order: Order, then: Snapshot, battle: Battle) -> Order:
    """Return the order with each recorded name replaced by the name that the same entity has in the replay."""
    called = {p.text: who for who, parts in enumerate(then.entities, 1) for p in parts if isinstance(p, Name)}
    named = {field: called[name] for field in _NAMING if (name := getattr(order, field, None)) in called}
    return replace(order, **{field: battle.handle(who) for field, who in named.items()})


def _outcome(entry: RecordEntry, after: Snapshot, touched: set[int]) -> Any:
    entities = [parts for who, parts in enumerate(after.entities, 1) if who in touched]
    return replace(entry.change, put={}), _wordless(entities)


def _wordless(value: Any) -> Any:
    if isinstance(value, Struct):
        words = _WORDS.get(type(value), ())
        return type(value), [_wordless(item) for field, item in asdict(value).items() if field not in words]
    if isinstance(value, tuple | list):
        return [_wordless(item) for item in value if not isinstance(item, events.Remark)]
    return value
