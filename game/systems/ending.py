"""Ends a battle."""

from game.engine.battle import Battle
from game.model.events import Ended
from game.model.round_state import Outcome


def end(battle: Battle, outcome: Outcome, reason: str) -> None:
    battle.update_flow(outcome=outcome, active=None, agenda=(), prompt=None)
    battle.update_story_state(questions=())
    battle.emit(Ended(outcome, reason))
