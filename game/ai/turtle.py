"""The bot that never takes a step. It measures how much of a mission a squad's build wins unaided."""

from game.ai.bot import Thought, decided
from game.ai.mission_goal import PATIENCE
from game.ai.veteran import Veteran
from game.ai.veteran.play_style import PlayStyle
from game.engine.battle import Battle
from game.language import tr
from game.model.orders import Withdraw


class Turtle(Veteran):
    style = PlayStyle(steps=False)

    def goal(self, battle: Battle, me: int) -> None:
        """Have no goal, so that every mob is judged as one that must be fought."""

    def think(self, battle: Battle) -> Thought:
        if battle.flow.last_round is None and battle.flow.board_round > PATIENCE:
            yield decided(battle, Withdraw(), tr("{who} calls a withdrawal, since waiting will never end this"))
        else:
            yield from super().think(battle)
