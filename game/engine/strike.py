"""One shot or blow, as the engine sees it under any ruleset."""

from typing import NamedTuple, Protocol

from game.board.board import Cell, Terrain
from game.dice.dice import Dice
from game.model.components import Weapon
from game.model.events import Stage


class Modifier(NamedTuple):
    cause: str
    amount: int


class Situation(NamedTuple):
    """The circumstances of a strike. With no weapon, it is a blow in melee."""

    weapon: Weapon | None = None
    modifiers: tuple[Modifier, ...] = ()
    cover: Terrain | None = None
    sure: bool = False  # hits without a roll
    charging: bool = False
    cowed: bool = False  # has lost its nerve before the foe
    deadly: bool = False  # hits and wounds without a roll
    how: str | None = None  # the ruleset's own word for a special attack
    engaged: bool = False  # a shot with a foe adjacent
    extra: int = 0  # blows beyond the usual number
    pressed: int = 0  # attacks that the target has already faced in this melee, or from this mob's guns
    forgone: tuple[str, ...] = ()  # the attacker's traits that do not count
    origin: Cell | None = None  # where the attacker will stand, if that is known


class Result(NamedTuple):
    stage: Stage
    wounds: int = 0
    fumbled: bool = False  # a fumbled shot into a melee hits the survivor who is in it
    leaves: str | None = None  # a condition that the target gains


class OddsNote(NamedTuple):
    """A line of the odds panel. `sign` says whether it helps the attacker."""

    cause: str
    text: str
    sign: int = 0
    named: bool = False  # the log names its cause


class Strike(Protocol):
    """A ruleset's definition of one attack roll. It is frozen and hashable, so that its odds can be cached."""

    @property
    def final(self) -> bool:
        """Whether a figure that it destroys is prevented from becoming a Crawler."""

    @property
    def notes(self) -> tuple[OddsNote, ...]: ...

    def roll(self, dice: Dice) -> Result:
        """Roll the strike. This must depend only on the dice, because the odds are found by trying every roll."""

    def __hash__(self) -> int: ...


class Certain(NamedTuple):
    """Harm that takes no roll and allows no save."""

    wounds: int = 1
    final: bool = False
    notes: tuple[OddsNote, ...] = ()

    def roll(self, dice: Dice) -> Result:
        return Result("wounded", self.wounds)


class Miss(NamedTuple):
    """A shot that has no chance of reaching its target."""

    final: bool = False
    notes: tuple[OddsNote, ...] = ()

    def roll(self, dice: Dice) -> Result:
        return Result("missed")
