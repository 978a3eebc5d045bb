"""Choosing the Master's bot and the director, from the command line and the API."""

import json

import pytest

import game
from game.ai.master import MASTERS
from game.campaign.missions import start_mission
from game.launch.campaign import skirmish_for
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.orders import End, Play
from game.sim.campaigns import bot_campaign
from game.storage.saves import SavedSkirmish

QUICK = "--games", 1, "--squad", 1


@pytest.fixture
def simulate(output):
    return lambda *args: json.loads(output("simulate", "--json", *QUICK, *args))


def test_the_director_and_the_paced_master_are_the_default(simulate):
    plain = simulate("--bot", "sprinter")
    assert plain == simulate("--bot", "sprinter", "--director", "--master", "PACED")
    assert plain == game.simulate(bot="sprinter", squad=1, master="ai")
    tabletop = simulate("--bot", "sprinter", "--no-director", "--master", "ai")
    assert plain != tabletop == game.simulate(bot="sprinter", squad=1, director=False)


def test_a_mission_has_the_director_and_a_scenario_has_not(scenario):
    assert game.load_mission().state()["alarm"] is not None
    assert game.load_scenario(scenario()).state()["alarm"] is None


@pytest.mark.parametrize("name", ["play", "demo", "simulate"])
@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--no-director", "--master", "ruthless"], "leave out either --master or --no-director"),
        (["--no-director", "--director"], "not allowed with"),
        (["--master", "rutless"], "ruthless"),
    ],
)
def test_options_that_cannot_be_met_are_refused(complaint, name, options, words):
    assert words in complaint(name, *options)


@pytest.mark.parametrize("name", ["demo", "simulate"])
def test_only_play_seats_a_person(complaint, name):
    assert "only `play`" in complaint(name, "--master", "human")


def test_play_refuses_what_a_scenario_contradicts(complaint, scenario):
    assert "add `director = true`" in complaint("play", scenario(), "--master", "random")
    assert "leave out --no-director" in complaint("play", scenario(director=True), "--no-director")


@pytest.mark.parametrize(
    "options", [{"master": "human"}, {"master": ["paced"]}, {"master": "random", "director": False}]
)
def test_the_api_refuses_a_master_that_cannot_play(options):
    with pytest.raises(game.BadInput, match="Master"):
        game.load_mission(**options)


def test_each_pairing_of_a_tournament_is_the_batch_that_it_would_be_alone(simulate):
    pairings = simulate("--bot", "sprinter,rusher", "--master", "random, ruthless,random", "--seed", 5)["pairings"]
    names = [(pairing.pop("bot"), pairing.pop("master")) for pairing in pairings]
    assert names == [(bot, master) for bot in ("sprinter", "rusher") for master in ("random", "ruthless")]
    assert {pairing["results"][0]["seed"] for pairing in pairings} == {5}
    assert pairings[3] == game.simulate(bot="rusher", master="ruthless", squad=1, seed=5)


def test_the_tables_name_both_sides(output):
    rows = output("simulate", *QUICK, "--bot", "sprinter,rusher", "--no-director").splitlines()
    assert [row.split()[:2] for row in rows[:3]] == [["bot", "master"], ["sprinter", "none"], ["rusher", "none"]]
    assert "sprinter against the random Master" in output("simulate", *QUICK, "--bot", "sprinter", "--master", "random")


def test_a_wrong_name_stops_a_tournament_before_its_first_game(complaint, tmp_path):
    assert "rusher" in complaint("simulate", "--bot", "sprinter,rushr", "--record", tmp_path / "games")
    assert not (tmp_path / "games").exists()


@pytest.mark.parametrize("master", MASTERS)
def test_a_campaign_and_a_saved_skirmish_keep_their_master(master):
    skirmish = Skirmish(master=master)
    assert skirmish_for(start_mission(bot_campaign(skirmish, 1), "arrival")).master == master
    assert SavedSkirmish.of(skirmish).master == master


def test_the_state_shows_a_card_once_it_is_played_and_never_the_hand_or_the_budget():
    session = launch_skirmish(Skirmish(squad=1)).session
    battle, public = session.battle, game.Game(session)
    session.master = None
    session.give(End())
    before = public.state()
    battle.update_master(hand=("blackout",))
    battle.update_flow(budget=99.0)
    assert public.state() == before and before["pending"] == []
    session.give(Play("blackout"))
    assert [(card["effect"], card["round"]) for card in public.state()["pending"]] == [("blackout", 3)]
