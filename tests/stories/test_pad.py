"""The operation Pad Nine: each thing that the squad fetched removes a job or a danger."""

import pytest

from tests.stories.edited_operations import door_at, start, statuses, wait_until

GATE_OPEN, ON_THE_PAD = '{ complete = "gate" }', '{ complete = "ship" }'


@pytest.mark.parametrize(("flags", "gate"), [((), "shut"), (["codes"], "open")])
def test_the_codes_open_the_gate_to_whoever_walks_up(home, flags, gate):
    battle = start(home, "pad", flags=flags, squad=1)
    battle.give({"do": "move", "to": [8, 18]})
    assert door_at(battle, [13, 18]) == gate and "Queue" not in battle.state()["mobs"]


def test_without_the_codes_the_gate_wakes_the_queue(home):
    assert "Queue" in start(home, "pad", GATE_OPEN).state()["mobs"]


@pytest.mark.parametrize(
    ("flags", "pumps", "engines"),
    [(["pilot"], "open", "waiting"), (["fuel"], "done", "open"), (["fuel", "pilot"], "done", "done")],
)
def test_the_fuel_and_the_pilot_each_do_a_job(home, flags, pumps, engines):
    found = statuses(wait_until(start(home, "pad", GATE_OPEN, ON_THE_PAD, flags=flags), 2))
    assert (found["pumps"], found["engines"]) == (pumps, engines)


@pytest.mark.parametrize(("flag", "spared"), [("bridge_blown", "Far Bank"), ("pilot", "Early Risers")])
def test_a_flag_spares_the_squad_one_wave(home, flag, spared):
    mobs = wait_until(start(home, "pad", '{ complete = "engines" }', flags=[flag]), 2).state()["mobs"]
    assert {"Far Bank", "Early Risers"} - set(mobs) == {spared}


def test_passengers_ask_about_their_bags(home):
    battle = start(home, "pad", GATE_OPEN, ON_THE_PAD, flags=["passengers"])
    battle.give({"do": "choose", "option": 2})
    assert "Porters" in battle.state()["mobs"]
