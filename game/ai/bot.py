"""What every bot has in common."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.board.paths import Field
from game.engine.battle import Battle
from game.errors import BadInput
from game.language import tr
from game.model.events import Event
from game.model.orders import Order, Use, Withdraw
from game.session.legal_orders import plan_or_none as plan_or_none
from game.systems.adjacency import gait_of

SLICE = 0.001  # After this many seconds in one frame, a bot starts no further step of thought.


class BotFault(BadInput):
    """A user's own bot has failed to give an order that the rules accept."""


class Decision(NamedTuple):
    order: Order
    reason: str  # This is a whole sentence, shown to the player.


def decided(battle: Battle, order: Order, deed: str) -> Decision:
    """Make a decision whose reason is `deed`, a clause with no full stop in which `{who}` is the active survivor."""
    assert battle.flow.active is not None
    return Decision(order, deed.replace("{who}", battle.name(battle.flow.active), 1) + ".")


Thought = Iterator[Decision | None]


class Bot(ABC):
    name = ""  # A built-in bot has one, which the demo shows.

    @abstractmethod
    def think(self, battle: Battle) -> Thought:
        """Yield None after each short step, and finally a legal order for the active survivor.

        This must not change the battle.
        """

    def witness(self, events: Iterable[Event]) -> None:  # noqa: B027
        """Take note of what has happened. The built-in bots read only the board."""

    def decide(self, battle: Battle) -> Decision:
        return next(filter(None, self.think(battle)))


class Deliberation:
    """One decision that is spread over several frames. Discard it when the battle changes."""

    def __init__(self, bot: Bot, battle: Battle) -> None:
        self._thought = bot.think(battle)
        self._decision: Decision | None = None

    def advance(self, seconds: float = SLICE) -> Decision | None:
        """Think for at least one step, unless the decision is already made, and return the decision if there is one.

        If a user's own bot fails, the squad withdraws, so that a demo goes on.
        """
        until = time.perf_counter() + seconds
        while self._decision is None:
            try:
                self._decision = next(self._thought)
            except BotFault as fault:
                print(f"plaguestorm: {fault}", file=sys.stderr)
                self._decision = Decision(Withdraw(), tr("The squad withdraws, because the bot has failed."))
            if time.perf_counter() >= until:
                break
        return self._decision


def gate_to_force(battle: Battle, survivor: int, field: Field) -> Use | None:
    paths = battle.ground.paths(gait_of(battle, survivor, gates=True))
    step = paths.downhill(battle.cell(survivor), field)
    if step and battle.ground.is_shut(step) and plan_or_none(battle, Use("force", step)):
        return Use("force", step)
    return None
