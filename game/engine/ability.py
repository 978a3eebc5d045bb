"""Something that a survivor can Use: a door, a skill, an item, or one of a ruleset's own actions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from game.board.board import Cell
from game.language import tr
from game.model.orders import Use

if TYPE_CHECKING:
    from game.engine.battle import Battle

P = TypeVar("P")


def as_it_is(battle: "Battle", survivor: int, what: str) -> list[Use]:
    return [Use(what)]


@dataclass(frozen=True)
class Ability(Generic[P]):
    """Each function is given the survivor, and `what` is the id of the trait that grants it, or its own."""

    plan: Callable[["Battle", int, Use], P]  # raises Refused
    offers: Callable[["Battle", int, str], Iterable[Use]] = as_it_is  # worth listing; `plan` may still refuse one
    nothing: str = tr("There is nothing to use it on.")
    area: Callable[["Battle", int, str], Iterable[Cell]] | None = None  # where it may be aimed, if at any cell
    status: Callable[["Battle", int, str], str] | None = None  # a sentence on how it stands now
    free: bool = False  # may be planned with no action left
