"""Plays with a user's own function, which is handed a `Game` and returns one order."""

import reprlib
import traceback
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from game.ai.bot import Bot, BotFault, Thought, decided
from game.engine.battle import Battle
from game.errors import BadInput
from game.language import tr
from game.model.events import Event
from game.model.orders import Order, Refused
from game.session.public_game import Game, order_from
from game.session.report import event_report
from game.session.session import Session

BotFunction = Callable[[Game], Mapping[str, Any]]

ORDERS_IN_A_TURN = 100  # Some orders cost no action, so a turn needs a limit of its own.

_QUOTED = reprlib.Repr()
_QUOTED.maxstring = 80


class _BotsView(Game):
    """The battle as a bot's function is handed it. It cannot be played on, and it keeps its own copy of the log."""

    def __init__(self, session: Session, unread: list[Event]) -> None:
        super().__init__(session)
        self._unread = unread

    def give(self, order: Mapping[str, Any]) -> None:
        raise Refused("A bot returns its order, and may not call `give`.")

    def events(self) -> list[dict[str, str]]:
        report = event_report(self._session.battle, self._unread)
        self._unread.clear()
        return report


class UserBot(Bot):
    """It plays one battle, and hands its function the same `Game` each time."""

    def __init__(self, function: BotFunction) -> None:
        self._function = function
        self._unread: list[Event] = []
        self._game: Game | None = None
        self._turn: object = None
        self._orders = 0  # in this turn

    def witness(self, events: Iterable[Event]) -> None:
        self._unread += events

    def think(self, battle: Battle) -> Thought:
        self._orders = self._orders + 1 if self._turn == battle.flow.turn else 1
        self._turn = battle.flow.turn
        if self._orders > ORDERS_IN_A_TURN:
            raise BotFault(f"the bot gave {ORDERS_IN_A_TURN} orders in one turn, and never ended it")
        yield decided(battle, self._ask(Session(battle)), tr("{who} does as the bot says"))

    def _ask(self, session: Session) -> Order:
        self._game = self._game or _BotsView(session, self._unread)
        try:
            answer = self._function(self._game)
        except (Exception, SystemExit) as fault:
            raise BotFault(f"the bot raised {describe_fault(fault)}") from fault
        try:
            order = order_from(answer, f"the bot returned {_QUOTED.repr(answer)}, which is not an order")
        except BadInput as error:
            raise BotFault(str(error)) from error
        if reason := session.refusal(order):
            raise BotFault(f"the bot's order {_QUOTED.repr(answer)} was refused: {reason}")
        return order


def describe_fault(fault: BaseException) -> str:
    """Describe an exception, with the last line of the user's own code that it passed through."""
    package = Path(__file__).parents[1]
    frames = traceback.extract_tb(fault.__traceback__)
    theirs = [frame for frame in frames if package not in Path(frame.filename).parents and "importlib" not in frame[0]]
    place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(fault).__name__}: {fault}{place}"
