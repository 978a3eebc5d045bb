"""How a ruleset puts its numbers into words for the screen and the log. Nothing here affects play."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.board.board import Terrain
from game.engine.strike import OddsNote
from game.model.components import Weapon

B = TypeVar("B", contravariant=True)  # This stands for Battle, which holds the ruleset and so cannot be imported.


class Stat(NamedTuple):
    """One box on a figure's card, with the explanation that its tooltip shows."""

    label: str
    text: str
    meaning: str


class Wording(Protocol[B]):
    @property
    def health_label(self) -> str:
        """The heading for a figure's health, such as "HP"."""

    @property
    def labels(self) -> Mapping[str, str]:
        """The words for the ruleset's own ids: each `how` of a Use, and the label of each roll."""

    def damage_text(self, amount: int) -> str:
        """Word an amount of damage dealt, such as "3 damage"."""

    def health_text(self, amount: int) -> str:
        """Word an amount of health left, such as "2 hp"."""

    def stat_boxes(self, battle: B, figure: int) -> list[Stat]:
        """Return the boxes on the figure's card."""

    def describe_weapon(self, weapon: Weapon) -> str: ...

    def describe_cover(self, cover: Terrain) -> str: ...

    def melee_weapon_name(self, battle: B, survivor: int) -> str: ...

    def nerve_notes(self, battle: B, survivor: int) -> Sequence[OddsNote]:
        """Return the skills that the log names beside a nerve test."""
