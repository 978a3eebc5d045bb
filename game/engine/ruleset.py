"""The seam between the board's rules and a dice system."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from game.board.board import Terrain
from game.content.schema import DataEntry
from game.dice.dice import Dice
from game.engine.ability import Ability
from game.engine.strike import Situation, Strike
from game.model.components import Health, Sheet, Turn, Weapon
from game.model.orders import Order
from game.model.roster import Recruit

B = TypeVar("B", contravariant=True)  # the battle, whose class cannot be named here because it holds the ruleset
Facts = Mapping[str, Any]  # what a hook is told about the moment
WeaponSpec = str | Mapping[str, float | str] | None


class Character(NamedTuple):
    """Everything that a ruleset decides about a new figure."""

    kind: str
    sheet: Sheet
    traits: tuple[str, ...]
    title: str = ""
    hurt: int = 0  # wounds that it starts without


class Stat(NamedTuple):
    """A box on the card."""

    label: str
    text: str
    meaning: str


class Action(DataEntry, frozen=True):
    """A button on the action bar: a `do` word, or one of the ruleset's abilities that everyone has."""

    name: str
    help: str
    gives: str | None = None  # the condition that Focus or Evade is under this ruleset
    icon: str | None = None  # if not the one of its own name
    cost: int | None = None  # in actions, if a `do` word takes more than it usually does


class Test(NamedTuple):
    """A survivor's try at a task: `hide`, `force`, `stabilise`, or one of the ruleset's own."""

    survivor: int
    task: str
    advantage: bool = False
    disadvantage: bool = False


class Ruleset(Protocol[B]):
    """A method that takes `dice` depends on nothing else that changes, so it can be explored for odds."""

    @property
    def actions(self) -> Mapping[str, Action]:
        """Any other `do` word is refused, except `end` and `withdraw`."""

    @property
    def abilities(self) -> Mapping[str, Ability[B, Any]]:
        """By the name in `actions` or in a trait's `use`. One with the name of a common use takes its place."""

    @property
    def hooks(self) -> Mapping[str, Callable[[B, int, Facts], bool]]: ...

    @property
    def wounds_name(self) -> str:
        """What the sheet calls them. A label: `wounds_words` counts them."""

    @property
    def words(self) -> Mapping[str, str]:
        """What the screen calls its own ids: each `how` of a Use, and the labels of its rolls."""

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

    def harm_words(self, amount: int) -> str:
        """So much dealt: "3 damage"."""

    def wounds_words(self, amount: int) -> str:
        """So much left: "2 HP"."""

    def weapon(self, name: str) -> Weapon:
        """The one that a trait names."""

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        """A new recruit as they would sensibly have grown by this level."""

    def check_skills(self, kind: str | None, skills: Sequence[str]) -> None:
        """Raise BadInput if a new survivor may not have these. A stored one keeps them, whatever today's limits."""

    def survivor(
        self, kind: str | None, skills: Sequence[str], overrides: Mapping[str, int | str], weapon: WeaponSpec
    ) -> Character:
        """Raises BadInput for whatever it does not know."""

    def undead(self, kind: str, overrides: Mapping[str, int | str], squad_size: int) -> Character: ...

    def turn_undead(self, sheet: Sheet) -> Sheet: ...

    def stats(self, battle: B, figure: int) -> dict[str, int]: ...

    def card(self, battle: B, figure: int) -> list[Stat]: ...

    def describe(self, weapon: Weapon) -> str: ...

    def close_weapon(self, battle: B, survivor: int) -> str:
        """The name of what they strike with in melee."""

    def describe_cover(self, cover: Terrain) -> str: ...

    def initiative(self, battle: B, figure: int, dice: Dice) -> int: ...

    def run_roll(self, dice: Dice) -> int:
        """0 if it has no run die."""

    def vet(self, battle: B, survivor: int, order: Order) -> None:
        """Raises Refused for an order that only this ruleset forbids."""

    def allowance(self, battle: B, survivor: int, turn: Turn) -> float:
        """How far the survivor's next Move may go."""

    def test(self, battle: B, test: Test, dice: Dice) -> bool: ...

    def finds(self, battle: B, mob: int, hider: int, dice: Dice) -> bool: ...

    def nerve_causes(self, battle: B, survivor: int) -> Sequence[str]:
        """The skills that the log names beside a nerve test."""

    def keeps_nerve(self, battle: B, survivor: int, modifier: int, dice: Dice) -> bool: ...

    def pulls_down(self, battle: B, figure: int, survivor: int, dice: Dice) -> bool: ...

    def drift(self, battle: B, shooter: int, dice: Dice) -> int:
        """How many inches a scattering blast goes astray."""

    def strike(self, battle: B, attacker: int, target: int, situation: Situation) -> Strike:
        """Either of the two may be a fuel tank."""

    def blows(self, battle: B, figure: int, foe: int, situation: Situation) -> list[Strike]:
        """All of a figure's strikes in one melee, were they to fall on this foe. As many for any foe."""

    def speed(self, battle: B, figure: int, charging: bool) -> int:
        """Higher strikes first in a melee."""

    def goes_down(self, battle: B, survivor: int, excess: int) -> Health:
        """What becomes of a survivor who loses their last wound, and `excess` more. It may roll the battle's dice."""
