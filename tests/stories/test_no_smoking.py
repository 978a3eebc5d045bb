"""The operation No Smoking: its pumps draw the dead, and its tanks set one another off."""

from tests.stories.placed_squad import END, WORK, play, started_at, statuses


def test_an_open_valve_brings_a_mob_and_draws_those_that_were_waiting(tmp_path):
    battle = started_at(tmp_path, "tank_farm", (14, 7), gauger=(1, 30))
    assert battle.state()["mobs"]["Loaders"]["state"] == "wandering"
    state = play(battle, WORK)
    assert "Dockers" in state["mobs"] and state["mobs"]["Loaders"]["state"] == "searching"


def test_one_shot_sets_off_a_whole_row_of_tanks(tmp_path):
    battle = started_at(tmp_path, "tank_farm", (21, 0))
    row = [[21, 5], [21, 7], [19, 8], [17, 9]]

    def standing():
        return [order["to"] for order in battle.legal() if order["do"] == "shoot" and order.get("to") in row]

    assert all(cell in standing() for cell in row)
    play(battle, {"do": "shoot", "to": row[0]})
    assert not standing()


def test_the_tanker_fills_only_once_all_three_valves_are_open(tmp_path):
    valves = {"north_valve": (33, 13), "south_valve": (33, 13)}
    battle = started_at(tmp_path, "tank_farm", (33, 14), **valves)
    assert statuses(play(battle, WORK, WORK, END))["fuel"] == "waiting"
    assert statuses(play(battle, WORK))["fuel"] == "open"
