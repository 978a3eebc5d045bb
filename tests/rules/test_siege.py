"""How reinforcements behave when the squad holds a base."""

import pytest
from tabletop import field, table

SEEN = "The squad can be seen on the roofs"


@pytest.mark.parametrize(
    "mission, floors, difficulty, wait",
    [
        ("holdout", "0", "normal", 3),
        ("holdout", "10", "normal", 3),
        ("holdout", "110", "normal", 2),
        ("holdout", "11110", "hard", 1),
        ("search_and_destroy", "11110", "normal", 3),
    ],
)
def test_a_siege_s_mobs_come_sooner_while_half_the_squad_is_on_a_roof(mission, floors, difficulty, wait):
    game = table("abcd.........#Z", floors=floors, mission=mission, difficulty=difficulty)
    assert game.battle.flow.next_mob == 1 + wait
    assert bool(game.said(SEEN)) == (mission == "holdout" and floors.startswith("11"))


@pytest.mark.parametrize("stands, deserted", [((22, 48), False), ((20, 48), True)])
def test_a_mob_turns_from_a_deserted_base_toward_the_squad(stands, deserted):
    game = field("holdout", 1, shape=(72, 96)).clear_mobs()
    game.put("a", stands).give_trait("a", "hidden").to_round(5)
    assert game.spot("Zombies 2") == (stands if deserted else (36, 48))
