"""Something that a survivor can Use: a door, a skill, an item, or one of a ruleset's own actions."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.board.board import Cell
from game.language import tr
from game.model.orders import Use

B = TypeVar("B", contravariant=True)  # the battle, whose class cannot be named here because it holds the abilities
P = TypeVar("P")


def _untargeted_offer(battle: object, survivor: int, what: str) -> list[Use]:
    return [Use(what)]


@dataclass(frozen=True)
class Ability(Generic[B, P]):
    """The functions that define an ability.

    Each is given the survivor, and `what` is the id of the trait that grants the ability, or the ability's own id.
    """

    plan: Callable[[B, int, Use], P]  # raises Refused
    offers: Callable[[B, int, str], Iterable[Use]] = (
        _untargeted_offer  # the orders worth listing; `plan` may still refuse one
    )
    nothing: str = tr("There is nothing to use it on.")
    area: Callable[[B, int, str], Iterable[Cell]] | None = None  # where it may be aimed, if at any cell
    status: Callable[[B, int, str], str] | None = None  # a sentence that describes its present state
    # If it moves a figure to the cell, these are the figures that it can move, each with its own area.
    loads: Callable[[B, int, str], Mapping[int, Iterable[Cell]]] | None = None
    free: bool = False  # may be planned with no action left
