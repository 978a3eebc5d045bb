"""The operation Over The Market: the crowd under the planks, and what the pigeons do."""

import pytest

from tests.stories.placed_squad import END, play, started_at


def test_the_crowd_piles_up_under_a_survivor_who_stops_on_a_plank_and_pulls_at_them(tmp_path):
    battle = started_at(tmp_path, "rooftops", (13, 5))
    play(battle, [10, 6], END)
    log = " ".join(event["text"] for event in battle.events())
    assert "Pull down" in log and "piling up" in log


def test_nothing_hunts_the_pilot_before_the_squad_comes(tmp_path):
    mobs = started_at(tmp_path, "rooftops", (0, 31)).state()["mobs"]
    assert mobs and all(mob["state"] == "wandering" for mob in mobs.values())


@pytest.mark.parametrize(("option", "comes"), [(1, "Passengers"), (2, "Runners")])
def test_loosing_the_birds_thins_the_street_and_brings_runners_behind(tmp_path, option, comes):
    battle = started_at(tmp_path, "rooftops", (31, 6), hall_roof=(29, 6))
    state = play(battle, [29, 5], {"do": "choose", "option": option}, [29, 6])
    assert {"Passengers", "Runners"} & set(state["mobs"]) == {comes}
