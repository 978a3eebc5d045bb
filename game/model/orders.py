"""What a seat may order. The tags of a survivor's orders are the `do` words of a scenario."""

from typing import Literal

from msgspec import Struct

from game.board.board import Cell
from game.model.ids import AbilityId, KindId


class Order(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True, omit_defaults=True):
    pass


class Move(Order, frozen=True, tag="move"):
    to: Cell


class Shoot(Order, frozen=True, tag="shoot"):
    """Shoots at a mob, or with `to` alone at a fuel tank. With both, `to` aims a template or blast.

    `pick` aims one shot at the mob's boss, or with `to` at the boss in that cell. `mobile` forgoes any bonus for
    standing still, so that the survivor may move afterwards.
    """

    target: str | None = None
    to: Cell | None = None
    weapon: Literal["main", "sidearm"] | None = None
    pick: bool = False
    mobile: bool = False


class Charge(Order, frozen=True, tag="charge"):
    target: str
    to: Cell | None = None


class Fight(Order, frozen=True, tag="fight"):
    target: str


class BreakAway(Order, frozen=True, tag="break_away"):
    to: Cell


class Focus(Order, frozen=True, tag="focus"):
    pass


class Evade(Order, frozen=True, tag="evade"):
    pass


class Overwatch(Order, frozen=True, tag="overwatch"):
    pass


class Hide(Order, frozen=True, tag="hide"):
    pass


class Hold(Order, frozen=True, tag="hold"):
    """Delays the survivor's turn until just after `after`, or otherwise until as late as is allowed."""

    after: str | None = None


class Use(Order, frozen=True, tag="use"):
    """Uses an ability. `how` chooses among the ways of using it, such as the limb of a called shot."""

    what: AbilityId
    to: Cell | None = None
    target: str | None = None
    how: str | None = None


class End(Order, frozen=True, tag="end"):
    """Ends the turn. A survivor in the goal leaves the board, unless `stay` is set."""

    stay: bool = False


class Withdraw(Order, frozen=True, tag="withdraw"):
    pass


class Choose(Order, frozen=True, tag="choose"):
    """Answers the mission's question. The answers are numbered from 1."""

    option: int


AnyOrder = (
    Move | Shoot | Charge | Fight | BreakAway | Focus | Evade | Overwatch | Hide | Hold | Use | End | Withdraw | Choose
)


Piece = Literal["survivor", "barricade", "trap"]


class Put(Order, frozen=True, tag="put"):
    """Moves a piece while the squad prepares. With no `origin` it comes from the stock, and with no `to` it returns."""

    piece: Piece
    origin: Cell | None = None
    to: Cell | None = None


class Deploy(Order, frozen=True, tag="deploy"):
    target: str
    to: Cell


class Lay(Order, frozen=True, tag="lay"):
    """Buys a starting mob, or later a face-down marker. With no `kind` it is a bluff. With `waits` it lies still."""

    to: Cell
    kind: KindId | None = None
    size: int = 0  # 0 is the usual size
    boss: KindId | None = None
    waits: bool = False


class Send(Order, frozen=True, tag="send"):
    """Sends an idle mob to search a spot."""

    target: str
    to: Cell


class Part(Order, frozen=True, tag="part"):
    """Parts a mob's boss from it."""

    target: str


class Play(Order, frozen=True, tag="play"):
    """Plays one of the Master's cards, on a cell, on a mob, or on neither."""

    card: str
    to: Cell | None = None
    target: str | None = None


class Steer(Order, frozen=True, tag="steer"):
    """Directs a mob. With no `to`, it goes where its reaction would take it. `power` uses its boss's power."""

    prey: str
    to: Cell | None = None
    power: bool = False


class Done(Order, frozen=True, tag="done"):
    """Ends preparing, deploying or buying. What is left of the budget is saved."""


class Delegate(Order, frozen=True, tag="delegate"):
    """Leaves this decision to the computer, or all of this round's."""

    round: bool = False


MasterOrder = Deploy | Lay | Send | Part | Play | Steer | Done | Delegate


class SeatMaster(Order, frozen=True, tag="seat_master"):
    """Changes who has the Master's seat. The session gives it, and records it like any order."""

    master: Literal["ai", "human"]
    handicap: float = 1.0


class Refused(Exception):
    """An order that the rules do not allow. Nothing has changed; the message tells the player why."""
