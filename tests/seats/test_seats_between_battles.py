"""Who sits where in the battle after this one."""

import pytest
from screenplay import Player
from seats.test_seats_on_screen import COOP, VERSUS, start_battle
from seats.test_sharing_a_keyboard import skirmish_screen

from game.launch.skirmish import Skirmish
from game.model.orders import Withdraw
from game.model.seats import Seat, Seating
from game.storage.players import remember_players
from game.ui.screens.skirmish.setup import SkirmishScreen


@pytest.mark.parametrize(("seating", "button"), [(VERSUS, "Rematch: swap seats"), (COOP, "Retry this seed")])
def test_seats_that_were_lent_to_bots_come_back_for_the_next_battle(seating, button):
    player = start_battle(seating)
    controller = player.scene.controller
    controller.pass_seat(0)
    controller.pass_seat(1)
    controller.give(Withdraw())
    player.wait(0.5)
    player.press(button)
    assert not any(seat.bot for seat in player.scene.session.seating.seats)


def test_switching_off_the_mod_of_the_last_mission_keeps_the_seats_and_options():
    player = skirmish_screen()
    for label in "Difficulty", "Players: 1", "Zombie Master", "Done", "Back":
        player.press(label)
    last = player.app.last_skirmish = player.app.last_skirmish._replace(mission="of_a_mod")
    kept = SkirmishScreen(player.app)._skirmish
    assert (kept.mission, kept.seating, kept.difficulty) == ("arrival", last.seating, "hard")


def test_the_briefing_takes_up_a_handicap_that_was_changed_since():
    player = Player()
    player.app.last_skirmish = Skirmish(seating=VERSUS)
    remember_players(Seating(VERSUS.squad, Seat("Max", handicap=0.7)))
    assert SkirmishScreen(player.app)._skirmish.seating.handicap == 0.7
