"""Re-runs a record's orders under today's rules."""

import msgspec

from game.model.orders import Refused
from game.session.assembly import resume
from game.session.record import Entry, Record
from game.session.session import Session


def first_difference(record: Record) -> str | None:
    """Where the rules first part from the record, or None if they never do."""
    battle = resume(record.start)
    battle.rests_between_boards = True
    session = Session(battle)
    recorder = session.start_recording()
    for number, kept in enumerate(record.entries, 1):
        what = msgspec.json.encode(kept.order).decode() if kept.order else "the next board"
        where = f"round {battle.flow.round}, command {number}, {what}"
        try:
            session.give(kept.order, undoable=False) if kept.order else session.press_on()
        except Refused as refused:
            return f"{where}: it is refused. {refused}"
        session.take_events()
        fresh = msgspec.json.decode(msgspec.json.encode(recorder.entries[-1]), type=Entry)
        if fresh.events != kept.events:
            return f"{where}: other events follow it"
        if fresh.change != kept.change:
            return f"{where}: it leaves the battle in another state"
    return None
