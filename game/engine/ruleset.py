"""The seam between the board's rules and a dice system."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.board.board import Terrain
from game.dice.dice import Dice
from game.engine.strike import Situation, Strike
from game.model.components import Health, Sheet, Turn, Weapon
from game.model.roster import Recruit

if TYPE_CHECKING:
    from game.engine.battle import Battle

WeaponSpec = str | Mapping[str, float | str] | None


class Character(NamedTuple):
    """Everything that a ruleset decides about a new figure."""

    kind: str
    sheet: Sheet
    traits: tuple[str, ...]
    title: str = ""


class Stat(NamedTuple):
    """A box on the card."""

    label: str
    text: str
    meaning: str


class Ruleset(Protocol):
    """A method that takes `dice` depends on nothing else that changes, so it can be explored for odds."""

    @property
    def actions(self) -> Sequence[str]:
        """The `do` words on the action bar."""

    @property
    def rolls(self) -> Mapping[str, int]:
        """The labels of its own rolls, and the sides of each one's die."""

    @property
    def ready_made(self) -> Sequence[Recruit]:
        """The first of these make up a squad that nobody chose."""

    @property
    def classes(self) -> Mapping[str, str]:
        """Each class's id and name."""

    @property
    def fuel_tank(self) -> Weapon: ...

    def survivor(
        self, kind: str | None, skills: Sequence[str], overrides: Mapping[str, int | str], weapon: WeaponSpec
    ) -> Character:
        """Raises BadInput for whatever it does not know."""

    def undead(self, kind: str, overrides: Mapping[str, int | str], squad_size: int) -> Character: ...

    def turn_undead(self, sheet: Sheet) -> Sheet: ...

    def stats(self, battle: "Battle", figure: int) -> dict[str, int]: ...

    def card(self, battle: "Battle", figure: int) -> list[Stat]: ...

    def describe(self, weapon: Weapon) -> str: ...

    def describe_cover(self, cover: Terrain) -> str: ...

    def initiative(self, battle: "Battle", figure: int, dice: Dice) -> int: ...

    def run_roll(self, dice: Dice) -> int: ...

    def allowance(self, battle: "Battle", survivor: int, turn: Turn) -> float:
        """How far the survivor's next Move may go."""

    def test(self, advantage: bool, disadvantage: bool, dice: Dice) -> bool: ...

    def keeps_nerve(self, battle: "Battle", survivor: int, modifier: int, dice: Dice) -> bool: ...

    def pulls_down(self, battle: "Battle", figure: int, survivor: int, dice: Dice) -> bool: ...

    def drift(self, battle: "Battle", shooter: int, dice: Dice) -> int:
        """How many inches a scattering blast goes astray."""

    def strike(self, battle: "Battle", attacker: int, target: int, situation: Situation) -> Strike:
        """Either of the two may be a fuel tank."""

    def attacks(self, battle: "Battle", figure: int, charging: bool) -> int: ...

    def speed(self, battle: "Battle", figure: int, charging: bool) -> int:
        """Higher strikes first in a melee."""

    def goes_down(self, battle: "Battle", survivor: int) -> Health:
        """What becomes of a survivor who loses their last wound."""
