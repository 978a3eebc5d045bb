"""The word that is offered for one that the game does not know."""

import pytest

from game.errors import nearest, unknown

KNOWN = ["stragglers", "reaction", "wall", "slow", "s", "seize_the_fort", "mod.toml", "storm/weapons.toml", "Depot.tmx"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("wlal", "wall"),
        (" SLO", "slow"),
        ("straglerz", "stragglers"),
        ("seize the fort", "seize_the_fort"),
        ("fort", "seize_the_fort"),
        ("react", "reaction"),
        ("weapons.toml", "storm/weapons.toml"),
        ("depot.tmj", "Depot.tmx"),
    ],
)
def test_a_slip_or_a_part_of_a_name_is_near(typed, meant):
    assert nearest(typed, KNOWN) == meant


@pytest.mark.parametrize("typed", ["triggers", "direction", "walker", "x", "map.toml", "", "123"])
def test_a_word_that_only_shares_some_letters_is_not_near(typed):
    assert nearest(typed, KNOWN) is None


def test_with_no_near_word_the_choices_are_listed():
    assert unknown("key", "triggers", ["stragglers", "map"]) == "unknown key 'triggers'; use one of: map, stragglers"
