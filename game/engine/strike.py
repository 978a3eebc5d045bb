"""One shot or blow, as the engine sees it under any ruleset."""

from typing import NamedTuple, Protocol

from game.board.board import Terrain
from game.dice.dice import Dice
from game.model.components import Weapon
from game.model.events import Stage


class Modifier(NamedTuple):
    cause: str
    amount: int


class Situation(NamedTuple):
    """What the board says about a strike. With no weapon it is a blow in melee."""

    weapon: Weapon | None = None
    modifiers: tuple[Modifier, ...] = ()
    cover: Terrain | None = None
    sure: bool = False  # hits without a roll
    charging: bool = False
    cowed: bool = False  # has lost its nerve before the foe


class Result(NamedTuple):
    stage: Stage
    wounds: int = 0
    fumbled: bool = False  # in a melee, such a shot hits the survivor


class Note(NamedTuple):
    """A line of the odds panel. `sign` says whether it helps the attacker."""

    cause: str
    text: str
    sign: int = 0


class Strike(Protocol):
    """Frozen and hashable, so that its odds are worked out once."""

    @property
    def flame(self) -> bool: ...

    @property
    def notes(self) -> tuple[Note, ...]: ...

    def roll(self, dice: Dice) -> Result:
        """Depends on nothing but the dice: this one function is both rolled and explored."""

    def __hash__(self) -> int: ...
