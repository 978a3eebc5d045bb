"""The places that every board has, and the two operations that use nothing else."""

import pytest

import game
from game.board.board import Board, distance
from game.launch.skirmish import Skirmish, launch_skirmish
from game.systems.story.areas import cells_of, spot_in
from game.systems.story.places import places_of


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_city_has_a_shelter_part_of_the_way_across_with_the_stranger_in_it(seed):
    battle = launch_skirmish(Skirmish("rescue", seed=seed, generated=True)).session.battle
    shelter, beyond, flank, other = (spot_in(battle, at) for at in ("@shelter", "@beyond", "@flank", "@other_flank"))
    assert 20 <= shelter[0] <= 36 and shelter[0] < beyond[0]
    assert max(flank[0], other[0]) < shelter[0] and distance(flank, other) > 15
    assert [battle.cell(who) in cells_of(battle, "@shelter") for who in battle.civilians()] == [True]


def test_a_tiny_board_has_every_place():
    assert all(places_of(Board(("....",), ("0000",), ()), 6))


@pytest.mark.parametrize("city", [False, True])
def test_shopping_begins_with_crates_to_strip_and_ends_at_home(city):
    crates, home = game.load_mission("supply_run", city=city).state()["objectives"]
    assert (crates["status"], home["id"], home["status"]) == ("open", "supplies", "waiting")
    assert all(20 <= x <= 38 for x, _ in crates["cells"]) and crates["cells"]
