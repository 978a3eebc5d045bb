"""The skirmish set-up chooses the director and the Master's bot."""

import pytest
from screenplay import Player

from game.ai.master import MASTERS
from game.ui.screens.skirmish.setup import SkirmishScreen
from game.ui.screens.title import TitleScreen


@pytest.fixture
def player(monkeypatch):
    player = Player()
    player.started = []
    monkeypatch.setattr(player.app.navigator, "start_skirmish", player.started.append)
    player.app.show(TitleScreen(player.app))
    player.app.push(SkirmishScreen(player.app))
    return player


def deployed(player):
    player.press("Deploy")
    return player.started[-1].director, player.started[-1].master


def test_each_bot_can_be_chosen_and_says_how_it_plays(player):
    assert deployed(player) == (True, "paced")
    for name in "ruthless", "random":
        player.press("Zombie Master")
        assert player.scene._tip.text == MASTERS[name].about
        assert deployed(player) == (True, name)


def test_the_switch_stays_off_when_a_player_takes_the_masters_seat(player):
    for label in "Director", "Zombie Master", "Players: 1", "Zombie Master", "Done":
        player.press(label)
    assert deployed(player) == (False, "paced") and player.started[-1].seating.master
