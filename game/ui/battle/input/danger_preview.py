"""Works out the incoming odds a step at a time: first as things stand, then after the hovered orders."""

import time
from collections.abc import Generator, Sequence

from game.model.orders import End, Order, Refused
from game.session.danger.report import Danger
from game.session.session import Session

Orders = tuple[Order, ...]

_AS_THINGS_STAND: Orders = (End(stay=True),)
_SLICE = 0.002  # seconds


class DangerPreview:
    """Is valid until the battle changes. An answer is None until it has been worked out."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.applies = session.battle.flow.active is not None  # There are odds only at a survivor's decision.
        self.standing: Danger | None = None  # This is the danger if the active survivor does nothing more.
        self._answers: dict[Orders, Danger | None] = {}
        self._hovered: Orders = ()
        self.supposed = False  # The board shows the danger after the hovered orders.
        self._job: tuple[Orders, Generator[None, None, Danger]] | None = None

    def ask(self, orders: Sequence[Order], supposed: bool = False) -> None:
        """Name the orders to work on next, in place of any that were asked about before."""
        self._hovered, self.supposed = tuple(orders), supposed

    @property
    def shown(self) -> Danger | None:
        """Return the danger that the tags and ghosts show."""
        return self.after(self._hovered) if self.supposed else self.standing

    def after(self, orders: Sequence[Order]) -> Danger | None:
        return self._answers.get(tuple(orders))

    @property
    def pending(self) -> bool:
        return bool(self._next_question())

    def _next_question(self) -> Orders:
        if not self.applies:
            return ()
        return next((orders for orders in (_AS_THINGS_STAND, self._hovered) if orders not in self._answers), ())

    def work(self) -> None:
        until = time.perf_counter() + _SLICE
        while (orders := self._next_question()) and time.perf_counter() < until:
            self._step(orders)

    def _step(self, orders: Orders) -> None:
        if self._job is None or self._job[0] != orders:
            self._job = orders, self._session.foresee(*orders)
        try:
            next(self._job[1])
        except StopIteration as finished:
            self._answers[orders] = finished.value
        except Refused:
            self._answers[orders] = None
        self.standing = self._answers.get(_AS_THINGS_STAND)
