"""What `import game` offers."""

import json
import re
from pathlib import Path

import pytest

import game

MANUAL = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")


def test_the_manuals_example_prints_what_it_says(capsys, tmp_path, monkeypatch):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", MANUAL, re.S)[:3])
    monkeypatch.chdir(tmp_path)
    Path("alley.toml").write_text(blocks["toml"], encoding="utf-8")
    exec(blocks["python"], {})
    assert capsys.readouterr().out == blocks["text"]


def test_every_public_name_exists_and_is_in_the_manual():
    assert all(getattr(game, name) and f"`{name}" in MANUAL for name in game.__all__)
    assert not hasattr(game, "Battle")


def test_giving_a_scenarios_orders_ends_where_run_does(output, scenario):
    file = scenario(orders=[{"do": "move", "to": [3, 3]}, {"do": "shoot", "target": "m"}, {"do": "end"}])
    printed, battle = json.loads(output("run", file)), game.load_scenario(file)
    for order, result in zip(battle.orders, printed.pop("results"), strict=True):
        assert battle.preview(order) == result["preview"]
        battle.give(order)
    assert battle.state() | {"events": battle.events()} == printed and battle.events() == []


def test_simulate_reports_as_the_command_does(output):
    printed = output("simulate", "--json", "--games", 1, "--seed", 4, "--bot", "sprinter")
    assert game.simulate(seed=4, bot="sprinter") == json.loads(printed)


def test_two_games_do_not_disturb_each_other():
    one, other, twin = (game.load_mission(seed=seed, squad=2) for seed in (1, 2, 1))
    for battle in (one, other) * 6 + (twin,) * 6:
        battle.give({"do": "end"})
    assert one.state() == twin.state() != other.state()


def test_a_refused_order_and_a_malformed_one_raise_different_errors(scenario):
    battle = game.load_scenario(scenario())
    with pytest.raises(game.Refused, match="No foe is adjacent"):
        battle.give({"do": "fight", "target": "m"})
    with pytest.raises(game.BadInput, match="`to`"):
        battle.preview({"do": "move"})


@pytest.mark.parametrize("name", ["games", "squad", "seed", "level", "short", "director", "city"])
def test_text_in_place_of_a_number_or_a_switch_is_refused(name):
    with pytest.raises(game.BadInput, match=f"{name}: .* not the text '0'"):
        game.simulate(**{name: "0"})


@pytest.mark.parametrize("options", [{"games": 0}, {"squad": 0}, {"bot": "x"}, {"map": "gone.tmx"}, {"rules": "x"}])
def test_bad_options_raise_bad_input(options):
    with pytest.raises(game.BadInput):
        game.simulate(**options)
