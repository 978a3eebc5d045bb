"""The tool that measures the bots' win rates."""

from xml.etree import ElementTree

import pytest
from tabletop import field

from game.sim import balance


def test_the_table_and_the_plot_give_the_batch_s_result(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(balance, "ROWS", [balance.BalanceRow("arrival", 1, "random")])
    balance.measure("storm", 2, 1, 1, tmp_path / "plot.svg")
    assert "| Arrival | 1 | random | normal | 0% | 0% to 66% |" in capsys.readouterr().out
    picture = ElementTree.parse(tmp_path / "plot.svg")
    assert picture.find("{*}circle").get("cx") == "190"
    assert "Arrival, random" in [text.text for text in picture.findall("{*}text")]


@pytest.mark.parametrize("words", ["--rules chess", "--games 0", "--jobs 0", "--plot no/such/plot.svg"])
def test_bad_options_are_refused_before_any_game(words, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["balance", *words.split()])
    with pytest.raises(SystemExit, match="2"):
        balance.main()
    assert not capsys.readouterr().out


def test_nobody_sits_out_a_holdout_in_a_corner():
    game = field("holdout", squad=1).put("a", (0, 0)).give_trait("a", "hidden")
    assert {game.state(mob) for mob in game.mobs} == {"wandering"}
    game.to_round(2)
    assert {(game.state(mob), game.spot(mob)) for mob in game.mobs} == {("searching", (0, 0))}
