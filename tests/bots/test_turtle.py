"""The turtle fights from where it stands."""

import pytest

from game.ai import make_bot
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.events import Moved
from game.model.orders import Withdraw
from game.rulesets import RULESETS


@pytest.mark.parametrize("rules", RULESETS)
def test_the_turtle_fights_without_taking_a_step(rules):
    session = launch_skirmish(Skirmish("holdout", rules=rules, level=5, short=True)).session
    battle, bot, walkers = session.battle, make_bot("turtle", 1), set()
    while not (battle.flow.outcome or battle.flow.kills):
        active = battle.flow.active
        session.give(bot.decide(battle).order, undoable=False)
        moves = (event for event in session.take_events() if isinstance(event, Moved))
        walkers |= {active for move in moves if active in move.paths}
    assert battle.flow.kills
    assert not walkers


def test_the_turtle_gives_up_a_mission_that_waiting_cannot_end():
    battle = launch_skirmish(Skirmish("salvaging")).session.battle
    battle.update_flow(round=100)
    assert make_bot("turtle", 1).decide(battle).order == Withdraw()
