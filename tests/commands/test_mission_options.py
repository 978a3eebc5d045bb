"""Missions, bosses and their options, from the command line and the API."""

import json

import pytest

import game

BOSS = [{"name": "m", "boss": "prowler", "at": [[12, 2], [13, 2]]}]


def test_a_scenarios_boss_is_its_first_figure_and_can_be_picked_off(output, scenario):
    dice = {"hit": [6], "wound": [6], "pain": [1], "sight": [6]}
    file = scenario(mobs=BOSS, dice=dice, orders=[{"do": "shoot", "target": "m", "pick": True}])
    figures = json.loads(output("run", file))["figures"]
    assert [(figures[name]["kind"], figures[name]["wounds"]) for name in ("m.0", "m.1")] == [
        ("prowler", 1),
        ("zombie", 1),
    ]


def test_a_scenarios_options_reach_the_mission(output, scenario):
    terms = {"mission": "Holdout", "level": 3, "short": True, "size": [72, 48]}
    dice = {"length": [1], "kind": [3], "boss": [4], "reaction": [1], "scatter": [6]}
    file = scenario(**terms, survivors=None, mobs=None, dice=dice, orders=[{"do": "end"}] * 36)
    result = json.loads(output("run", file))
    assert (result["outcome"], result["round"]) == ("won", 9)
    assert result["figures"]["Zombies 3.0"]["kind"] == "prowler"
    assert result["alarm"] is None


def test_a_scenario_with_the_director_meets_the_masters_bot(output, scenario):
    terms = {"mission": "holdout", "director": True, "size": [72, 48]}
    result = json.loads(output("run", scenario(**terms, survivors=None, mobs=None, orders=[{"do": "end"}] * 24)))
    assert result["alarm"] and result["round"] > 4 and not any(one["refused"] for one in result["results"][:16])
    assert any(event["text"].startswith("The Zombie Master plays") for event in result["events"])


@pytest.mark.parametrize(
    "changes, words",
    [
        ({"mission": "holdou"}, "holdout"),
        ({"level": 0}, "1 to 20"),
        ({"short": "yes"}, "short"),
        ({"mobs": [{"boss": "zombie", "at": [[9, 2]]}]}, "boss"),
        ({"dice": {"boards": [7]}}, "1 to 6"),
    ],
)
def test_bad_options_are_named(complaint, scenario, changes, words):
    assert words in complaint("run", scenario(**changes))


def test_the_options_mean_the_same_in_the_command_and_the_api(output):
    flags = ["--mission", "seize_the_fort", "--level", 4, "--squad", 1, "--short", "--director", "--city"]
    printed = json.loads(output("simulate", "--json", "--games", 1, "--bot", "sprinter", *flags))
    options = {"level": 4, "squad": 1, "short": True, "director": True, "city": True}
    assert printed["errors"] == 0 and printed == game.simulate("seize_the_fort", bot="sprinter", **options)


def test_a_map_and_a_city_exclude_each_other(complaint):
    assert "not both" in complaint("simulate", "--city", "--map", "any.tmx")


def test_play_refuses_the_options_that_a_file_would_ignore(complaint, scenario):
    said = complaint("play", scenario(), "--difficulty", "hard", "--level", 5, "--seed", 9)
    assert "a file sets up its own battle; leave out --difficulty, --level" in said
