"""Suggests a move by asking the veteran bot, whose thinking is spread over several frames."""

from game.ai import make_bot
from game.ai.bot import Decision, Deliberation
from game.board.board import Cell
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Name
from game.model.orders import Order


def aim_of(battle: Battle, order: Order) -> Cell | None:
    """Return the cell that a survivor's order is aimed at."""
    if cell := getattr(order, "to", None):
        return (cell[0], cell[1])
    target = next((n for n in battle.world.having(Name) if battle.handle(n) == getattr(order, "target", None)), None)
    if target is None:
        return None
    return battle.cells(target)[0] if target in battle.mobs() else battle.cell(target)


class MoveHint:
    """A suggestion, which is valid only until the battle changes."""

    def __init__(self, battle: Battle) -> None:
        self._deliberation = Deliberation(make_bot("veteran", 0), battle)
        self.decision: Decision | None = None

    def advance(self) -> Decision | None:
        """Think a little more. Return the decision in the frame that reaches it, and None in every other."""
        if self.decision:
            return None
        self.decision = self._deliberation.advance()
        return self.decision

    @property
    def words(self) -> str:
        if self.decision is None:
            return tr("The veteran is thinking.")
        return tr("Suggestion: {advice}", advice=self.decision.reason)
