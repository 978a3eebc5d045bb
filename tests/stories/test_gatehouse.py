"""The operation The Bell: the bell empties the fort, and the second gate shuts the squad in."""

from tests.stories.edited_operations import cells_of, door_at, start, statuses, wait_until

SOUTH_WALL = 20


def test_the_garrison_stays_inside_until_the_bell_draws_it_out(home):
    unrung = wait_until(start(home, "gatehouse", squad=1), 5)
    assert all(y < SOUTH_WALL for _, y in cells_of(unrung, "Garrison"))
    rung = wait_until(start(home, "gatehouse", '{ complete = "bell" }', squad=1), 6)
    assert all(y > SOUTH_WALL for _, y in cells_of(rung, "Garrison"))


def test_only_the_second_gate_brings_the_runners_out_of_the_barracks(home):
    one_gate = '{ complete = "bell" }', '{ complete = "west" }'
    assert "Defaulters" not in start(home, "gatehouse", *one_gate).state()["mobs"]
    battle = start(home, "gatehouse", *one_gate, '{ complete = "river" }')
    assert "Defaulters" in battle.state()["mobs"] and statuses(battle)["clear"] == "open"
    assert door_at(battle, [14, 11]) == door_at(battle, [29, 20]) == "shut"
