"""The bots that try cheap tricks, and the tool that measures them."""

import pytest

from game.launch.skirmish import Skirmish, launch_skirmish
from game.sim import tricks
from game.sim.trick_bots import TRICKS


def five_rounds_of(trick):
    session = launch_skirmish(Skirmish("holdout", level=5, generated=True)).session
    battle = session.battle
    bot = TRICKS[trick](battle)
    while battle.flow.round <= 5:
        session.give(bot.decide(battle).order, undoable=False)
    return battle, bot


def test_the_roof_trick_takes_the_whole_squad_up():
    battle, _ = five_rounds_of("roof")
    assert [battle.board.floor(battle.cell(who)) > 0 for who in battle.humans()] == [True] * 4


def test_the_ladder_trick_stands_at_a_ladder_s_head():
    battle, bot = five_rounds_of("ladder")
    up = [battle.cell(who) for who in battle.humans() if battle.cell(who) in bot.area]
    assert any(battle.board.letter(near) == "H" for cell in up for near in battle.ground.around(cell))


def test_a_map_with_no_roof_has_no_row_for_one():
    rows = tricks.measure(Skirmish("holdout", level=5, short=True), 1, ["roof", "hide"])
    assert [row.split(" | ")[:2] for row in rows] == [["| hide", "1"]]


def test_a_row_weighs_only_the_games_that_differ():
    games = [(True, False)] * 5 + [(True, True)] * 3 + [(False, False)] * 2
    assert tricks.row("roof", games) == "| roof | 10 | 80% | 30% | 5 | 0 | 0.06 |"
    assert tricks.row("roof", games[5:]) == "| roof | 5 | 60% | 60% | 0 | 0 | 1.00 |"


@pytest.mark.parametrize("words", ["--games 0", "--difficulty silly", "--tricks fly", "--mission arrival"])
def test_bad_options_are_refused_before_any_game(words, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["tricks", *words.split()])
    with pytest.raises(SystemExit, match="2"):
        tricks.main()
    assert not capsys.readouterr().out
