"""Tells when a press of End was probably meant for a turn that is already over."""

from typing import NamedTuple

from game.model.orders import Delegate, Done, End, Order

_SECONDS = 5.0  # A press is in doubt for this long after the next turn is shown.


class StrayEndPress(NamedTuple):
    seat: int | None = None  # This seat gave the last order, and has not pressed End since.
    by_itself: bool = False  # Its turn then ran out.

    @classmethod
    def after(cls, order: Order, seat: int | None) -> "StrayEndPress":
        return cls(None if isinstance(order, End | Done | Delegate) else seat)

    def is_likely(self, seat: int, age: float, is_survivor: bool) -> bool:
        """Return whether to doubt a press in this seat's turn, which has been shown for `age` seconds.

        Another player's survivor is guarded for any length of time, because a lost turn cannot be undone.
        """
        if self.seat is None or (seat == self.seat and not self.by_itself):
            return False
        return age < _SECONDS or (is_survivor and seat != self.seat)
