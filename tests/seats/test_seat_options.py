"""Choosing the players, on the command line and in a campaign."""

import pytest
from msgspec.structs import replace
from screenplay import Player
from veterans import young

from game.campaign.missions import start_mission
from game.cli import main
from game.model.orders import Withdraw
from game.model.seats import seating_for
from game.ui.shell.campaign_flow import show_campaign
from game.ui.shell.main_loop import MainLoop


@pytest.fixture
def played(monkeypatch):
    """Collect the session of each window that `play` opens."""
    sessions = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(MainLoop, "run", lambda app: sessions.append(app.scene.session))
    return sessions


def test_the_squad_grows_to_the_players_and_a_human_master_has_the_director(played):
    assert main(["play", "--players", "5", "--master", "Human"]) == 0
    (session,) = played
    assert [len(seat.survivors) for seat in session.seating.seats] == [1, 1, 1, 1, 1, 0]
    assert (session.battle.terms.master, session.battle.terms.director) == ("human", True)


@pytest.mark.parametrize(
    "options, words",
    [(["--players", "3", "--squad", "2"], "a survivor each"), (["--players", "0"], "--master human")],
)
def test_impossible_seats_are_refused(options, words, capsys):
    assert main(["play", *options]) == 2
    assert words in capsys.readouterr().err


def test_a_campaign_keeps_its_players_through_a_battle():
    player, seating = Player(), seating_for(2, False)
    show_campaign(player.app, replace(young("storm"), seating=seating))
    player.press("Players: 2")
    player.press("Done")
    dealt = player.scene.campaign.seating
    assert all(seat.survivors for seat in dealt.squad)
    show_campaign(player.app, start_mission(player.scene.campaign, "arrival"))
    assert player.scene.session.seating == dealt
    player.scene.controller.give(Withdraw())
    player.wait(0.5)
    player.press("Continue")
    assert player.app.autosaver.campaign.seating == dealt
