"""A test, and an attack made of tests."""

from typing import NamedTuple

from game.dice.dice import Dice
from game.engine.strike import OddsNote, Result
from game.language import tr


def pool_size(advantage: bool, disadvantage: bool) -> int:
    return 1 if disadvantage else 3 if advantage else 2


class Pool(NamedTuple):
    dice: int
    need: int

    def passes(self, dice: Dice, label: str = "test") -> bool:
        """Roll the test. Every die is thrown even after one succeeds, as in the tabletop game."""
        return sum(dice.passes(label, self.need) for _ in range(self.dice)) > 0

    def __str__(self) -> str:
        if self.need < 6:
            return tr("{dice}D6, {need}+", dice=self.dice, need=self.need)
        return tr("{dice}D6, a 6", dice=self.dice)


class TinyStrike(NamedTuple):
    attack: Pool | None  # If this is None, the attack hits without a test.
    damage: int
    evade: Pool | None = None
    save: Pool | None = None
    final: bool = False
    notes: tuple[OddsNote, ...] = ()

    def roll(self, dice: Dice) -> Result:
        if self.attack and not self.attack.passes(dice):
            return Result("missed")
        if self.evade and self.evade.passes(dice, "test.evade"):
            return Result("dodged")
        if self.save and self.save.passes(dice, "test.save"):
            return Result("saved")
        return Result("wounded", self.damage)
