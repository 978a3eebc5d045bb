"""The interface between the rules of the board and a dice system."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from game.content.data_entry import DataEntry
from game.dice.dice import Dice
from game.engine.ability import Ability
from game.engine.strike import Situation, Strike
from game.engine.wording import Wording
from game.model.components import Health, Sheet, Turn, Weapon
from game.model.orders import Order
from game.model.roster import Recruit

B = TypeVar("B", contravariant=True)  # This stands for Battle, which holds the ruleset and so cannot be imported.
Facts = Mapping[str, Any]  # These tell a hook about the event that triggered it.
WeaponSpec = str | Mapping[str, float | str] | None


class Character(NamedTuple):
    """Everything that a ruleset decides about a new figure."""

    kind: str
    sheet: Sheet
    traits: tuple[str, ...]
    title: str = ""
    hurt: int = 0  # The figure starts with this many wounds already lost.


class Action(DataEntry, frozen=True):
    """A button on the action bar: a `do` word, or one of the ruleset's abilities that everyone has."""

    name: str
    help: str
    gives: str | None = None  # This is the condition that Focus or Evade gives under this ruleset.
    icon: str | None = None  # By default, the icon has the action's own name.
    cost: int | None = None  # This is the cost in actions, if a `do` word takes more than usual.


class Test(NamedTuple):
    """A survivor's try at a task: `hide`, `force`, `stabilise`, or one of the ruleset's own."""

    survivor: int
    task: str
    advantage: bool = False
    disadvantage: bool = False


class Characters(Protocol):
    """How a ruleset makes survivors, undead and their weapons."""

    @property
    def ready_made(self) -> Sequence[Recruit]:
        """The ready-made survivors. A squad that nobody chose is taken from the start of this list."""

    @property
    def classes(self) -> Mapping[str, str]:
        """The name of each class, by its id."""

    def weapon(self, name: str) -> Weapon:
        """Return the weapon that a trait names."""

    def sure_action(self, kind: str) -> str | None:
        """Return the id of the class's own tool, or None if it has the usual one."""

    def check_skills(self, kind: str | None, skills: Sequence[str]) -> None:
        """Raise BadInput if a new survivor may not have these skills. Stored survivors are not checked."""

    def survivor(
        self, kind: str | None, skills: Sequence[str], overrides: Mapping[str, int | str], weapon: WeaponSpec
    ) -> Character:
        """Make a survivor, or raise BadInput for a class, skill, stat or weapon that the ruleset does not know."""

    def undead(self, kind: str, overrides: Mapping[str, int | str], squad_size: int) -> Character: ...

    def turn_undead(self, sheet: Sheet) -> Sheet:
        """Return the sheet of a survivor who has risen as one of the undead."""


class Ruleset(Protocol[B]):
    """The rules of a dice system.

    A method that takes `dice` must depend on nothing else that changes, so that its odds can be worked out by trying
    every roll.
    """

    @property
    def characters(self) -> Characters: ...

    @property
    def wording(self) -> Wording[B]: ...

    @property
    def actions(self) -> Mapping[str, Action]:
        """The actions that everyone has. Any other `do` word is refused, except `end` and `withdraw`."""

    @property
    def abilities(self) -> Mapping[str, Ability[B, Any]]:
        """The abilities, by their name in `actions` or in a trait's `use`.

        One that has the name of a common use replaces it.
        """

    @property
    def hooks(self) -> Mapping[str, Callable[[B, int, Facts], bool]]: ...

    @property
    def rolls(self) -> Mapping[str, int]:
        """The number of sides of the die for each of the ruleset's own rolls, by label."""

    @property
    def fuel_tank(self) -> Weapon: ...

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        """Return a new recruit as they would sensibly have grown by this level."""

    def stats(self, battle: B, figure: int) -> dict[str, int]: ...

    def initiative(self, battle: B, figure: int, dice: Dice) -> int: ...

    def run_roll(self, dice: Dice) -> int:
        """Roll the run die, or return 0 if the ruleset has none."""

    def vet(self, battle: B, survivor: int, order: Order) -> None:
        """Raise Refused for an order that only this ruleset forbids."""

    def allowance(self, battle: B, survivor: int, turn: Turn) -> float:
        """Return how far the survivor's next Move may go."""

    def test(self, battle: B, test: Test, dice: Dice) -> bool: ...

    def finds(self, battle: B, mob: int, hider: int, dice: Dice) -> bool: ...

    def keeps_nerve(self, battle: B, survivor: int, modifier: int, dice: Dice) -> bool: ...

    def pulls_down(self, battle: B, figure: int, survivor: int, dice: Dice) -> bool: ...

    def drift(self, battle: B, shooter: int, dice: Dice) -> int:
        """Roll how many inches a blast scatters."""

    def strike(self, battle: B, attacker: int, target: int, situation: Situation) -> Strike:
        """Work out one shot or blow. The attacker or the target may be a fuel tank."""

    def blows(self, battle: B, figure: int, foe: int, situation: Situation) -> list[Strike]:
        """Return all of a figure's strikes in one melee, as if aimed at this foe.

        Their number must not depend on the foe.
        """

    def speed(self, battle: B, figure: int, charging: bool) -> int:
        """Return the figure's speed in a melee. The faster figure strikes first."""

    def goes_down(self, battle: B, survivor: int, excess: int) -> Health:
        """Return the health of a survivor who loses their last wound and `excess` more.

        This may roll the battle's dice.
        """
