"""A save brings back the very same battle, and a record holds all that happened."""

import msgspec
import pytest
from msgspec.structs import replace

from game.ai import make_bot
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.components import AnyComponent, Component
from game.model.orders import End, Move, Refused
from game.model.round_state import AnyStep, Step
from game.session.record import Record
from game.session.verify import first_difference
from game.sim.batch import play_out
from game.storage.saves import SavedBattle


def recorded(skirmish):
    session = launch_skirmish(skirmish).session
    session.start_recording()
    return session


def through_json(value):
    return msgspec.json.decode(msgspec.json.encode(value), type=type(value))


def a_free_move(session):
    x, y = session.battle.cell(session.battle.flow.active)
    return next(order for dx in (-1, 0, 1) for dy in (-1, 1) if not session.refusal(order := Move((x + dx, y + dy))))


@pytest.mark.parametrize(
    "skirmish",
    [Skirmish(squad=2, seed=2), Skirmish("holdout", squad=2, seed=4, level=6, short=True, director=True)],
    ids=lambda skirmish: skirmish.mission,
)
def test_saving_and_loading_after_every_order_changes_no_hash(skirmish):
    steady, reloaded, bot = launch_skirmish(skirmish).session, recorded(skirmish), make_bot("veteran", 0)
    while steady.battle.flow.outcome is None:
        order = bot.decide(steady.battle).order
        steady.give(order, undoable=False)
        reloaded.give(order, undoable=False)
        reloaded = through_json(SavedBattle.of("1", reloaded)).session()
        assert reloaded.digest() == steady.digest()
    record = reloaded.recorder.record
    assert list(record.events()) == steady.take_events()
    assert record.states()[-1] == steady.battle.snapshot()
    assert first_difference(record) is None


def test_a_crossing_is_an_entry_of_its_own_and_recording_changes_nothing(at_the_goal):
    plain, session = at_the_goal().session, at_the_goal().session
    session.start_recording()
    plain.give(End())
    session.give(End())
    record = through_json(session.recorder.record)
    assert session.digest() == plain.digest()
    assert record.entries[-1].order is None
    assert [state.flow.board for state in record.states()[-2:]] == [1, 2]
    assert record.states()[-1] == plain.battle.snapshot()
    assert first_difference(record) is None


def test_undo_removes_its_order_even_after_loading():
    session = recorded(Skirmish())
    before = session.digest()
    session.give(a_free_move(session))
    loaded = through_json(SavedBattle.of("1", session)).session()
    loaded.undo()
    assert (loaded.digest(), loaded.recorder.record.entries) == (before, ())
    with pytest.raises(Refused):
        loaded.undo()


def test_an_order_that_breaks_halfway_leaves_the_battle_as_it_was(monkeypatch):
    session = recorded(Skirmish())
    before = session.digest()
    monkeypatch.setattr(session.battle.loop, "run", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        session.give(End())
    assert (session.digest(), session.recorder.entries) == (before, [])


def test_verifying_names_the_first_command_that_differs():
    session = recorded(Skirmish(squad=1))
    play_out(session, make_bot("sprinter", 0))
    record = session.recorder.record
    first, second, *rest = record.entries

    def with_second(**changes):
        return first_difference(Record(record.start, record.opening, (first, replace(second, **changes), *rest)))

    assert "command 2" in with_second(events=()) and "other events" in with_second(events=())
    assert "refused" in with_second(order=Move((-5, -5)))
    assert "another state" in with_second(change=replace(second.change, flow=replace(second.change.flow, kills=99)))
    assert first_difference(replace(record, start=replace(record.start, dice=replace(record.start.dice, seed=77))))


@pytest.mark.parametrize(("base", "union"), [(Component, AnyComponent), (Step, AnyStep)])
def test_every_component_and_step_can_be_read_back(base, union):
    assert set(base.__subclasses__()) == set(union.__args__)
