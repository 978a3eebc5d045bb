"""The only roll in this ruleset: 3D6 plus a skill against a target number."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.caches import battle_cache
from game.dice.dice import Against, Dice
from game.dice.explore import chance_of
from game.engine.strike import OddsNote
from game.language import tr

LABEL = "check"
KEPT = 3
_DICE = tr("3D6"), tr("best 3 of 4D6"), tr("worst 3 of 4D6")  # These are indexed by `edge`.


class ParadiseCheck(NamedTuple):
    skill: str
    name: str  # This is the skill's name.
    bonus: int
    target: int
    helps: tuple[str, ...] = ()  # These are the causes of advantage.
    hinders: tuple[str, ...] = ()
    defends: bool = False

    @property
    def edge(self) -> int:
        """Return 1 for advantage, -1 for disadvantage, or 0. Neither stacks, and together they cancel."""
        return bool(self.helps) - bool(self.hinders)

    def margin(self, dice: Dice) -> int:
        against = Against(self.bonus, self.target, self.skill, self.defends)
        return dice.keep(LABEL, KEPT + abs(self.edge), KEPT, self.edge >= 0, against) + self.bonus - self.target

    def roll(self, dice: Dice) -> bool:
        return self.margin(dice) >= 0

    @property
    def chance(self) -> Fraction:
        return _chance(self)

    @property
    def percent(self) -> str:
        """Format the chance, without ever rounding up to 100%."""
        return ">99%" if Fraction(99, 100) < self.chance < 1 else f"{float(self.chance):.0%}"

    @property
    def notes(self) -> tuple[OddsNote, ...]:
        title = tr("{skill} {bonus} against {target}", skill=self.name, bonus=f"{self.bonus:+}", target=self.target)
        return (
            OddsNote(title, _DICE[self.edge]),
            *(OddsNote(cause, tr("advantage") if self.edge else tr("cancelled"), self.edge) for cause in self.helps),
            *(
                OddsNote(cause, tr("disadvantage") if self.edge else tr("cancelled"), self.edge)
                for cause in self.hinders
            ),
        )


@battle_cache(1024)
def _chance(check: ParadiseCheck) -> Fraction:
    return chance_of(check.roll)


def causes(terms: Iterable[tuple[str, object]]) -> tuple[str, ...]:
    return tuple(cause for cause, holds in terms if holds)
