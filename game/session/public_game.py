"""`Game`, the face of a battle in the public API."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from game.content.parsing import shape
from game.model.orders import AnyOrder, Delegate, Order
from game.session.legal_orders import legal_orders
from game.session.report import event_report, preview_report, seen_board_report, state_report
from game.session.session import Session


class Game:
    """A battle in progress. Orders and results have the shapes of a scenario file and of `run`."""

    def __init__(self, session: Session, orders: Iterable[Order] = ()) -> None:
        self._session = session
        self.orders = _as_dicts(orders)
        """These are the orders that the scenario lists. They have not been carried out."""
        self._let_the_computer_be_master()

    def state(self) -> dict[str, Any]:
        return state_report(self._session.battle)

    def board(self) -> dict[str, Any]:
        """Return the present board, in the shape that `check-map --json` prints."""
        return seen_board_report(self._session.battle)

    def legal(self) -> list[dict[str, Any]]:
        """Return the orders that `give` would accept now."""
        return _as_dicts(legal_orders(self._session.battle))

    def preview(self, order: Mapping[str, Any]) -> dict[str, Any]:
        """Return who would notice the order, its exact odds and the danger after it. Raise Refused if not allowed."""
        return preview_report(self._session, order_from(order))

    def give(self, order: Mapping[str, Any]) -> None:
        """Carry out an order for the active survivor. If it is not allowed, raise Refused and change nothing."""
        self._session.give(order_from(order), undoable=False)
        self._let_the_computer_be_master()

    def events(self) -> list[dict[str, str]]:
        """Return what has been logged since the last call."""
        return event_report(self._session.battle, self._session.take_events())

    def _let_the_computer_be_master(self) -> None:
        """Let the computer make the Master's decisions, which a saved versus battle expects from a player."""
        while self._session.battle.flow.prompt:
            self._session.give(Delegate(round=True), undoable=False)


def order_from(order: object, source: str = "order") -> Order:
    shaped: Order = shape(order, AnyOrder, source)  # type: ignore[arg-type]
    return shaped


def _as_dicts(orders: Iterable[Order]) -> list[dict[str, Any]]:
    dicts: list[dict[str, Any]] = msgspec.json.decode(msgspec.json.encode(list(orders)))
    return dicts
