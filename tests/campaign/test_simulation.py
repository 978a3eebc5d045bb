"""`simulate --campaign`, limited to one mission so that it is quick."""

import json

import pytest

from game.cli import main
from game.sim import campaigns


@pytest.fixture(autouse=True)
def one_mission(monkeypatch):
    monkeypatch.setattr(campaigns, "MISSION_CAP", 1)


def simulate(capsys, *options):
    code = main(["simulate", "--campaign", "--games", "1", "--squad", "1", "--bot", "sprinter", *options])
    return code, capsys.readouterr()


def test_a_campaign_at_the_cap_is_a_loss_and_repeats_exactly(capsys, tmp_path):
    report = json.loads(simulate(capsys, "--json")[1].out)
    (result,) = report["results"]
    assert (report["errors"], result["won"], result["missions"], "rounds" in result) == (0, False, 1, False)
    assert json.loads(simulate(capsys, "--json", "--record", str(tmp_path / "kept"))[1].out) == report
    (replay,) = (tmp_path / "kept").iterdir()
    assert main(["replay", str(replay), "--verify"]) == 0


def test_the_table_counts_missions(capsys):
    assert ["missions", "1.00"] in map(str.split, simulate(capsys)[1].out.splitlines())


@pytest.mark.parametrize("options", [("--mission", "holdout"), ("--level", "3"), ("--city",)])
def test_an_option_that_a_campaign_cannot_follow_is_refused(capsys, options):
    code, output = simulate(capsys, *options)
    assert (code, output.out) == (2, "")
    assert f"leave out {options[0]}" in output.err
