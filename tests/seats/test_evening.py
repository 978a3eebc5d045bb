"""Remembered players, their awards, the running score and the handicap."""

import pytest
from screenplay import Player
from seats.test_seats_on_screen import COOP, VERSUS, start_battle
from tabletop import table

from game.model.orders import Withdraw
from game.model.seats import Seat, Seating
from game.session.awards import performances_of
from game.session.running_score import (
    BattleResult,
    PlayerResult,
    Standing,
    evening_rules,
    latest_evening,
    suggested_handicap,
)
from game.session.squad_summary import Deeds, SquadDeeds
from game.storage.archive import Archive
from game.storage.players import load_players, players_file, remember_players, remember_result
from game.ui.dialogs.lobby import Lobby
from game.ui.screens.title import TitleScreen
from game.ui.shell.loading import open_archive

RULES = evening_rules()


def lobby(seating=None):
    player, seated = Player(), []
    player.app.show(TitleScreen(player.app))
    player.app.push(Lobby(player.app, seating, ["Ash", "Bo"], seated.append))
    return player, seated


def withdraw(player):
    player.scene.controller.give(Withdraw())
    player.wait(0.5)


def test_names_and_handicaps_are_offered_in_the_next_run():
    player, seated = lobby(VERSUS)
    player.press("Handicap")
    player.press("Done")
    player, again = lobby()
    player.press("Zombie Master")
    player.press("Done")
    assert again == seated and seated[0].handicap > 1


def test_the_arrows_step_through_the_names_that_nobody_else_has():
    remember_players(
        Seating((Seat("Ann"), Seat("Jo"), Seat("Player 3"), Seat("Hal", bot=True)), Seat("Max", handicap=2))
    )
    player, _ = lobby(Seating((Seat("Ann"),), Seat("Zed")))
    player.key("down", "down", "down", "down")
    shown = []
    for _ in range(3):
        player.key("right")
        shown.append((player.scene.form.focused.value, player.scene._seating.handicap))
    assert shown == [("Jo", 1), ("Max", 2), ("Jo", 1)]


def test_a_bad_value_in_the_file_costs_only_that_value():
    players_file().parent.mkdir(parents=True, exist_ok=True)
    players_file().write_text('{"known": [{"name": "Ann", "handicap": -1}, 7, {"name": "Max"}]}')
    players, complaint = load_players()
    assert [(one.name, one.handicap) for one in players.known] == [("Ann", 1), ("Max", 1)] and "handicap" in complaint


def test_the_score_runs_on_over_battles_and_counts_each_once():
    player = start_battle(VERSUS)
    withdraw(player)
    player.app.writer.finish()
    open_archive(player.app, Archive(player.app.autosaver.slot))
    player.wait(0.5)
    assert load_players()[0].standings == [Standing("Max", 1, 0, RULES.win), Standing("Ann", 0, 0, 0)]
    player.press("Rematch: swap seats")
    withdraw(player)
    assert [standing.points for standing in load_players()[0].standings] == [RULES.win] * 2


def test_a_lone_player_has_no_running_score():
    withdraw(start_battle(None))
    assert not players_file().exists()


def test_a_long_break_or_the_lobbys_button_begins_a_new_evening():
    pause = RULES.break_hours * 3600
    results = [BattleResult(str(n), time) for n, time in enumerate((0, 1.1 * pause, 2 * pause, 2.9 * pause))]
    assert latest_evening(results, 3 * pause) == results[1:] and not latest_evening(results, 4 * pause)
    remember_result("one", [PlayerResult("Ann", won=True)])
    player, _ = lobby()
    player.press("New evening")
    player.press("New evening")
    assert isinstance(player.scene, Lobby) and not load_players()[0].standings


@pytest.mark.parametrize(("lead", "steps"), [(0.7, 0), (1, -1), (-2, 2)])
def test_the_further_the_master_leads_the_less_threat_is_suggested(lead, steps):
    standings = [Standing("MAX", 0, 0, 20 + round(lead * RULES.lead_per_step)), Standing("Ann", 0, 0, 20)]
    assert suggested_handicap(standings, VERSUS) == RULES.handicaps[RULES.handicaps.index(1) + steps]
    assert suggested_handicap(standings[:1], VERSUS) is None


def test_the_scoreboard_sets_the_next_masters_handicap():
    player = start_battle(VERSUS, director=True)
    withdraw(player)
    player.press("Handicap")
    player.press("Rematch: swap seats")
    assert player.app.scenes[0].session.battle.terms.handicap == load_players()[0].called("Ann").handicap > 1


def test_each_award_goes_to_the_player_whose_survivors_earned_it():
    battle = table("a.b..........Z").battle
    battle.update_flow(outcome="won")
    first, second = battle.humans()
    deeds = SquadDeeds({first: Deeds(4, 4, 0, 1, 0, "", ""), second: Deeds(1, 1, 2, 0, 1, "", "")}, (), 0)
    seating = Seating((Seat("Ann"), Seat("Jo")), Seat("Max")).dealt([battle.name(first), battle.name(second)])
    earned = [(one.won, [award.title for award in one.awards]) for one in performances_of(battle, seating, deeds)]
    assert earned == [
        (True, ["Deadliest", "Lifesaver", "Not a scratch"]),
        (True, ["In the thick of it", "Boss slayer"]),
        (False, []),
    ]


def test_the_debrief_opens_on_the_players():
    player = start_battle(COOP)
    withdraw(player)
    player.look()
    assert {"Ann", "{who} <b>"} <= {spot.tip.title for spot in player.scene._canvas.spots if spot.tip}
