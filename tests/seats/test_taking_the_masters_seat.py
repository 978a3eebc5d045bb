"""A friend takes the Zombie Master's seat in mid-battle or in a campaign, and gives it back."""

import pytest
from screenplay import Player
from seats.test_seats_on_screen import COOP, DICE, VERSUS, buying, end_turns, show_hand, start_battle, turn_shown  # noqa: F401

from game.campaign.missions import start_mission
from game.campaign.offers import open_sites
from game.launch.skirmish import Skirmish
from game.model.orders import Delegate, Move, Withdraw
from game.model.round_state import AskSteer
from game.model.seats import Seat, Seating
from game.session.verify import first_difference
from game.storage.archive import Archive
from game.ui.modes.master.handover import SecretHandover
from game.ui.modes.replay.scene import watch
from game.ui.screens.results.debrief import Debrief
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.loading import open_archive

MAX = Seat("Max", handicap=0.8)


def switch_master(player):
    player.key("escape")
    for label in "Players", "Zombie Master", "Done", "Resume":
        player.press(label)
    player.wait(0.4)


@pytest.mark.parametrize("seating", [None, COOP])
def test_the_pause_menu_seats_a_master_in_the_same_screen_and_gives_the_seat_back(seating):
    player = start_battle(seating)
    scene = player.scene
    switch_master(player)
    end_turns(player)
    assert player.scene is scene and turn_shown(player)[1] == "steers Z (A)"
    switch_master(player)
    assert player.battle.flow.round == 2 and scene.controller.listening
    end_turns(player)
    assert player.battle.flow.round == 3
    assert first_difference(scene.session.recorder.record) is None


def test_the_bot_finishes_a_turn_that_the_master_leaves(buying):  # noqa: F811
    show_hand(buying)
    buying.scene.controller.seat_master(None)
    buying.wait(1)
    assert buying.in_battle and not buying.scene.controller.seat_state.secrets_shown
    assert buying.battle.flow.active or buying.battle.flow.outcome


def test_a_new_master_is_handed_the_next_turn_in_secret():
    player = start_battle(None, mission="search_and_destroy", director=True)
    player.scene.controller.seat_master(MAX)
    player.wait(0.4)
    end_turns(player)
    player.key("o")
    player.wait(0.4)
    assert isinstance(player.scene, SecretHandover) and player.scene.title == "Pass to Max"


def test_a_save_and_a_replay_keep_the_change_of_seat():
    player = start_battle(None)
    end_turns(player, 1)
    player.scene.controller.seat_master(MAX)
    player.scene.controller.give(Move((3, 12)))
    player.app.autosaver.autosave()
    player.app.writer.finish()
    open_archive(player.app, Archive(player.app.autosaver.slot))
    player.wait(0.4)
    player.key("z", "z")
    assert player.cell_of("Bo") == (2, 12)
    assert (player.battle.terms.master, player.battle.terms.handicap) == ("human", 0.8)
    end_turns(player, 1)
    assert isinstance(player.battle.flow.prompt, AskSteer)
    watch(player.app, player.scene.session.recorder.record, player.app.autosaver.files)
    for position, master in (1, "ai"), (2, "human"), (0, "ai"):
        player.scene.seek(position)
        assert player.battle.terms.master == master


def test_a_rewind_stops_short_of_a_change_of_seat():
    player = start_battle(None)
    controller = player.scene.controller
    controller.seat_master(MAX)
    assert controller.rewinds.ban
    player.wait(0.4)
    end_turns(player, 1)
    controller.seat_master(None)
    assert not controller.rewinds.turns()
    player.wait(0.4)
    end_turns(player)
    (turn,) = controller.rewinds.turns()
    controller.rewinds.go_back(turn)
    assert (player.battle.terms.master, player.battle.terms.handicap) == ("ai", 1)


def test_the_rematch_of_a_battle_that_began_without_a_master_has_one():
    player = start_battle(Seating((Seat("Ann"),)))
    player.scene.controller.seat_master(MAX)
    player.scene.controller.give(Withdraw())
    player.wait(1)
    player.press("Rematch: swap seats")
    player.wait(0.4)
    end_turns(player)
    assert turn_shown(player) == ("Ann", "steers Z (A)")


def test_a_rematch_starts_with_the_horde_of_the_new_masters_handicap():
    player = Player()
    flow = BattleFlow(player.app, Skirmish(director=True, seating=Seating((Seat("Ann"),), Seat("Max", handicap=0.5))))
    first = flow.begin().session.battle.flow.master.horde
    flow._rematch(player.scene.session.seating.swapped(0))
    assert player.battle.flow.master.horde == pytest.approx(2 * first, abs=1)


def test_a_campaign_keeps_its_master_from_one_mission_to_the_next():
    player = Player()
    player.app.navigator.open_new_campaign()
    for label in "The Tabletop Campaign", "Players: 1", "Zombie Master", "Done", "Begin":
        player.press(label)
    campaign = player.scene.campaign
    player.app.navigator.show_campaign(start_mission(campaign, open_sites(campaign)[0]))
    scene = player.scene
    assert scene.session.battle.terms.master == "human"
    scene.controller.give(Delegate(round=True))
    scene.controller.give(Withdraw())
    player.wait(1)
    assert isinstance(player.scene, Debrief)
    player.press("Continue")
    assert player.app.autosaver.campaign.seating.master == campaign.seating.master


def test_giving_the_seat_back_takes_down_the_card_that_waits_for_the_master(buying):  # noqa: F811
    buying.wait(0.5)
    switch_master(buying)
    assert buying.in_battle and buying.battle.terms.master == "ai"
