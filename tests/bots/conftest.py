"""Fixtures that ask the veteran bot for its decisions."""

import pytest

from game.ai import make_bot
from game.model.orders import End


@pytest.fixture
def choice():
    """The tools are left aside, so that each test can show one other habit. `test_veteran_tools.py` covers them."""
    return lambda game: make_bot("toolless", 0).decide(game.battle)


@pytest.fixture
def activation(choice):
    """Return a function that lets the veteran play one activation, and returns its decisions other than End."""

    def play(game):
        decisions, turn = [], (game.round, game.active)
        while not game.outcome and turn == (game.round, game.active):
            decisions.append(choice(game))
            game.session.give(decisions[-1].order)
        return [decision for decision in decisions if not isinstance(decision.order, End)]

    return play
