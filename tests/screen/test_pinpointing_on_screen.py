"""A besieged survivor sees Exposed coming, and sees which moves are far enough."""

import pytest

from game.launch.skirmish import LaunchedBattle
from game.systems.master.pinpointing import PINPOINTED
from game.ui.battle.draw.pinpoint_wording import pinpoint_warning
from game.ui.shell.battle_flow import BattleFlow
from tests.rules.test_pinpointing import hunted, wait
from tests.screen.test_story_on_screen import at_cursor, words
from tests.screenplay import Player


def on_screen(played):
    player = Player()
    BattleFlow(player.app, lambda: LaunchedBattle(played.session, None)).begin()
    player.wait(0.4)
    return player.settle()


def on_the_card(player):
    player.wait(0.2)
    return [spot.tip.title for spot in player.scene.hud.panels["card"].canvas.spots]


def test_the_warning_counts_down_to_the_round_in_which_it_happens():
    played = hunted()
    assert pinpoint_warning(played.battle, played["a"]) is None
    for left in range(played.battle.numbers.alarm.pinpoints - 1, 0, -1):
        assert pinpoint_warning(wait(played, 1).battle, played["a"]).label == f"Exposed in {left}"
        assert not played.has("a", PINPOINTED)
    assert wait(played, 1).has("a", PINPOINTED) and pinpoint_warning(played.battle, played["a"]).label == "Exposed"
    assert (
        f"adds {played.battle.numbers.alarm.points['pinpointed']} " in pinpoint_warning(played.battle, played["a"]).text
    )


def test_there_is_no_warning_outside_a_siege():
    played = wait(hunted("salvaging"), 2)
    assert pinpoint_warning(played.battle, played["a"]) is None


@pytest.mark.parametrize(
    ("early", "label", "near", "far"),
    [(1, "Exposed in 1", "Exposed in 1", "put off"), (0, "Exposed", "still Exposed", "shake off")],
)
def test_the_card_warns_and_a_move_says_whether_it_is_far_enough(early, label, near, far):
    played = hunted()
    numbers = played.battle.numbers.alarm
    player = on_screen(wait(played, numbers.pinpoints - early))
    (x, y), shift = player.cell_of("a"), int(numbers.shift)
    assert label in on_the_card(player)
    for inches, said in (shift - 1, f'{shift - 1}" of {shift}": {near}'), (shift, f"Far enough to {far}"):
        player.hover((x + inches, y))
        player.look()
        assert said in at_cursor(player) and said in words(player)
    player.click((x + shift, y))
    assert "Moved enough" in on_the_card(player)
