"""The `simulate` command: its results, its table and its options."""

import json

import pytest
from scipy.stats import binomtest

from game.ai.simple_bots import SprinterBot
from game.sim import batch
from game.sim.summary import wilson


@pytest.fixture
def simulate(output):
    return lambda *args: json.loads(output("simulate", "--json", *args))


def test_a_result_depends_on_the_seed_alone_and_not_on_the_jobs(simulate):
    report = simulate("--games", 3, "--seed", 7)
    results = report["results"]
    assert (report["games"], report["errors"], report["wins"]) == (3, 0, sum(result["won"] for result in results))
    assert [result["seed"] for result in results] == [7, 8, 9] and len({result["hash"] for result in results}) == 3
    assert set(results[0]) > {"seed", "won", "rounds", "kills", "dead", "hash"}
    assert simulate("--games", 2, "--seed", 8, "--jobs", 2)["results"] == results[1:]


@pytest.mark.parametrize(
    "bot, squad, difficulty",
    [("sprinter", 1, "easy"), ("rusher", 4, "easy"), ("random", 7, "hard"), (" Veteran", 2, "HARD")],
)
def test_every_bot_finishes_the_mission(simulate, bot, squad, difficulty):
    report = simulate("--games", 1, "--bot", bot, "--squad", squad, "--difficulty", difficulty)
    assert report["errors"] == 0 and report["results"][0]["rounds"] <= 12


def test_the_table_gives_each_figure_with_its_interval(output):
    lines = output("simulate", "--games", 2, "--bot", "sprinter").splitlines()
    assert [line.split()[0] for line in lines[1:5]] == ["won", "rounds", "kills", "dead"]
    assert all(" to " in line for line in lines[1:5]) and lines[-1].startswith("2 games, 0 errors")
    assert [line[:14].strip() for line in lines[5:10]] == [
        "first contact",
        "quiet rounds",
        "wounds",
        "bosses",
        "bosses acted",
    ]
    assert lines[10].startswith("orders: move ")


@pytest.mark.parametrize("wins, games", [(0, 10), (7, 10), (400, 400), (1, 1)])
def test_the_interval_on_wins_is_wilson_s(wins, games):
    assert wilson(wins, games) == pytest.approx(tuple(binomtest(wins, games).proportion_ci(method="wilson")))


def test_a_game_that_hits_the_round_cap_is_an_error(simulate, monkeypatch):
    monkeypatch.setattr(batch, "ROUND_CAP", 1)
    assert simulate("--games", 1)["results"][0]["error"] == "still going after 1 rounds"


def test_a_game_that_raises_is_counted_and_the_batch_goes_on(simulate, monkeypatch):
    monkeypatch.setattr(SprinterBot, "decide", lambda *_: 1 / 0)
    assert simulate("--games", 2, "--bot", "sprinter")["errors"] == 2


@pytest.mark.parametrize(
    "option, value, words",
    [
        ("--games", "0", "from 1 to"),
        ("--games", "many", "'many'"),
        ("--jobs", "0", "--jobs"),
        ("--squad", "8", "from 1 to 7"),
        ("--seed", "1.5", "--seed"),
        ("--bot", "vetran", "did you mean 'veteran'"),
        ("--mission", "picnic", "unknown mission 'picnic'"),
        ("--rules", "chess", "unknown ruleset 'chess'"),
        ("--difficulty", "hrad", "did you mean 'hard'"),
        ("--map", "gone.tmx", "gone.tmx"),
        ("--fast", "1", "--fast"),
    ],
)
def test_a_bad_option_is_named(complaint, option, value, words):
    assert words in complaint("simulate", option, value)
