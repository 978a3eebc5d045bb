"""In a siege with the director on, fighting from one spot gives a survivor away."""

import pytest

from game.session.alarm_preview import added_by_the_round
from game.systems.alerting import update_noticing
from game.systems.master.pinpointing import PINPOINTED
from tests.tabletop import field


def hunted(mission="holdout", director=True):
    """Return a lone survivor whom one mob hunts without ever coming."""
    played = field(mission, squad=1, director=director, size=1)
    played.give_trait(f"{next(iter(played.mobs))}.0", "last_of_them")
    update_noticing(played.battle)
    return played


def wait(played, rounds):
    for _ in range(rounds):
        for mob in played.mobs:
            played.give_trait(mob, "emerging")
        played.end()
    return played


def test_a_survivor_is_warned_a_round_before_the_alarm_rises():
    played = hunted()
    numbers = played.battle.numbers.alarm
    assert not wait(played, numbers.pinpoints - 1).has("a", PINPOINTED)
    assert wait(played, 1).has("a", PINPOINTED)
    assert "a has stayed put too long" in played.log
    before, shown = played.battle.flow.alarm, added_by_the_round(played.battle)
    assert before < numbers.points["pinpointed"] <= shown
    assert played.battle.trait_value(played["a"], "sv", 3) == 7
    assert wait(played, 1).battle.flow.alarm == before + shown


@pytest.mark.parametrize(("inches", "stays"), [(-1, True), (0, False)])
def test_only_a_long_enough_move_shakes_it_off(inches, stays):
    played = hunted()
    numbers = played.battle.numbers.alarm
    x, y = wait(played, numbers.pinpoints).battle.cell(played["a"])
    played.do("move", x + int(numbers.shift) + inches, y)
    assert (added_by_the_round(played.battle) >= numbers.points["pinpointed"]) == stays
    assert wait(played, 1).has("a", PINPOINTED) == stays


@pytest.mark.parametrize(("mission", "director"), [("holdout", False), ("salvaging", True)])
def test_nobody_is_pinpointed_outside_a_siege_with_the_director(mission, director):
    played = hunted(mission, director)
    assert not wait(played, played.battle.numbers.alarm.pinpoints + 1).has("a", PINPOINTED)
