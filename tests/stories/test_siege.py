"""The operation The Long Night: the gates that give, and the Petrel's call."""

import pytest

from tests.stories.edited_operations import door_at, log_of, start, statuses, wait_until

RIVER_GATE, NORTH_GATE = [22, 27], [21, 4]


def test_the_river_gate_is_called_two_rounds_before_it_gives(home):
    battle = wait_until(start(home, "siege"), 2)
    assert "river gate, south, in two rounds" in log_of(battle)
    assert door_at(wait_until(battle, 3), RIVER_GATE) == "shut"
    assert door_at(wait_until(battle, 4), RIVER_GATE) == "open"


@pytest.mark.parametrize(
    ("flag", "shut", "opened"), [("bridge_blown", RIVER_GATE, NORTH_GATE), ("walls", NORTH_GATE, RIVER_GATE)]
)
def test_a_campaign_flag_keeps_one_gate_shut(home, flag, shut, opened):
    battle = wait_until(start(home, "siege", flags=[flag]), 5)
    assert door_at(battle, shut) == "shut" != door_at(battle, opened)


def test_the_petrel_cannot_be_heard_before_midnight(home):
    battle = wait_until(start(home, "siege", '{ complete = "tune" }'), 4)
    assert statuses(battle)["radio"] == "waiting"
    assert statuses(wait_until(battle, 5))["radio"] == "open"
