"""The operation The Wreck: its split start, its first lesson, and the hold."""

import pytest

import game
from tests.stories.edited_operations import log_of, statuses, wait_until

SHIP_ROW = 14


@pytest.mark.parametrize(("squad", "north"), [(1, 1), (2, 1), (4, 2), (7, 4)])
def test_the_squad_is_dealt_out_on_both_sides_of_the_ship(squad, north):
    state = game.load_mission("wreck", squad=squad).state()
    rows = [figure["at"][1] for figure in state["figures"].values() if figure["kind"] != "zombie"]
    assert (len(rows), sum(row < SHIP_ROW for row in rows)) == (squad, north)


def test_the_postman_can_be_taken_down_in_the_first_turn_as_the_first_line_says():
    battle = game.load_mission("wreck", squad=1)
    assert "Move and Charge in one turn" in log_of(battle)
    battle.give({"do": "move", "to": [14, 7]})
    battle.give({"do": "charge", "target": "Postman"})
    assert "Cheaper than a bullet" in log_of(battle)


def test_the_hold_is_lost_when_the_ship_blows_up():
    battle = wait_until(game.load_mission("wreck", squad=1, director=False), 4)
    assert statuses(battle)["cargo"] == "open"
    assert statuses(wait_until(battle, 5))["cargo"] == "failed"
