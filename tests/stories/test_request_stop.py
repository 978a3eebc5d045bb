"""The operation Request Stop: it matters who is led which way, and who arrives first."""

import pytest

from tests.stories.placed_squad import END, play, started_at, statuses


@pytest.mark.parametrize(("passenger", "calls_out"), [("passenger_1", True), ("passenger_3", False)])
def test_only_mrs_abney_calls_out_at_the_north_gap(tmp_path, passenger, calls_out):
    battle = started_at(tmp_path, "convoy", (21, 8), **{passenger: (21, 6)})
    state = play(battle, [21, 7], END, [26, 7], END)
    assert ("Gerald's Party" in state["mobs"]) == calls_out


def test_whoever_is_not_in_the_shed_before_the_cadet_is_left_outside(tmp_path):
    battle = started_at(tmp_path, "convoy", (45, 17), wren=(44, 14), passenger_2=(44, 16))
    play(battle, [45, 15], {"do": "use", "what": "stay", "to": [44, 16]}, END)
    state = play(battle, [48, 15], END)
    assert state["outcome"] == "won" and statuses(state)["passenger_2"] != "done"
