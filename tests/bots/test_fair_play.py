"""Bots see what a player sees, and think in steps that no timing changes."""

import pytest
from msgspec.structs import replace
from tabletop import table

from game.ai import make_bot
from game.ai.bot import Deliberation
from game.dice.dice import DiceState
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.components import Contact
from game.rulesets import RULESETS
from game.session.battle_setup import resume

BOTS = ["veteran", "rusher", "sprinter", "random"]


def with_other_secrets(battle):
    """Return a copy of the battle with different dice to come and something else under each marker."""
    twin = resume(replace(battle.snapshot(), dice=DiceState(999, 5)))
    for marker in twin.world.having(Contact):
        twin.change(marker, Contact, kind=None if twin.get(marker, Contact).kind else "infected")
    return twin


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("rules", RULESETS)
def test_no_decision_depends_on_a_secret_or_changes_the_battle(name, rules):
    session = launch_skirmish(Skirmish("search_and_destroy", rules=rules, level=10, squad=2, director=True)).session
    battle, bot, twin_bot = session.battle, make_bot(name, 1), make_bot(name, 1)
    battle.world.create(Contact((0, 23), "zombie"))
    while battle.flow.round <= 4 and battle.flow.outcome is None:
        before, decision = session.digest(), bot.decide(battle)
        assert session.digest() == before
        assert twin_bot.decide(with_other_secrets(battle)) == decision
        session.give(decision.order, undoable=False)


@pytest.mark.parametrize("name", BOTS)
def test_thinking_a_step_at_a_time_ends_in_the_same_decision(name):
    battle = table("ZZZ.........ab.........III", a={"kind": "rifleman", "i": 9}, mission="arrival").battle
    deliberation, steps = Deliberation(make_bot(name, 1), battle), 1
    while (decision := deliberation.advance(0)) is None:
        steps += 1
    assert decision == make_bot(name, 1).decide(battle) == deliberation.advance(0)
    assert steps > (10 if name == "veteran" else 1)
