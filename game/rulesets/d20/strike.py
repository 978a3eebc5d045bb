"""One attack: its check, the defender's margin, and a bite's infection."""

from typing import NamedTuple

from game.dice.dice import Dice
from game.engine.strike import OddsNote, Result
from game.rulesets.d20.characters import INFECTION, SIDES


class D20Strike(NamedTuple):
    """Each number is the most that a D20 may show; None means that the check is not made."""

    hit: int | None
    damage: int
    name: str = "attack"  # The dice tray labels the roll with this.
    compassion: int | None = None
    defence: int | None = None
    disease: int | None = None
    final: bool = False
    notes: tuple[OddsNote, ...] = ()

    def roll(self, dice: Dice) -> Result:
        if self.compassion is not None and not dice.at_most("check.compassion", SIDES, self.compassion):
            return Result("missed")
        if self.hit is not None and self.defence is not None:
            margin = dice.under(f"check.{self.name}", SIDES, self.hit)
            if margin is None:
                return Result("missed")
            # To match the attacker's margin, the die must be that far under the defender's own number.
            if dice.at_most("check.defence", SIDES, self.defence - margin):
                return Result("dodged")
        elif self.hit is not None and not dice.at_most(f"check.{self.name}", SIDES, self.hit):
            return Result("missed")
        infects = self.disease is not None and not dice.at_most("check.disease", SIDES, self.disease)
        return Result("wounded", self.damage, leaves=INFECTION if infects else None)
