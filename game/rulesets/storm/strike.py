"""The numbers that a strike needs to hit, to wound and to save, and the rolls that settle it."""

from typing import NamedTuple

from game.dice.dice import Dice
from game.engine.strike import OddsNote, Result

NEVER = 7
BURNING = "burning"


def bounded(need: int) -> int:
    return max(2, min(6, need))


def to_hit_shooting(bs: int) -> int:
    return 7 - bs


def to_hit_melee(ws: int, defence: int) -> int:
    return 3 if ws > defence else 5 if defence > 2 * ws else 4


def to_wound(strength: int, toughness: int) -> int:
    return NEVER if toughness - strength >= 4 else bounded(4 + toughness - strength)


class Saves(NamedTuple):
    save: int | None = None
    pain: int | None = None


class StormStrike(NamedTuple):
    """Each number is the least that a D6 must show; None means that the roll is not made."""

    hit: int | None
    wound: int | None
    hit_again: int | None = None
    wound_again: bool = False
    evade: int | None = None
    burn: int | None = None
    saves: Saves = Saves()
    damage: int = 1
    final: bool = False
    notes: tuple[OddsNote, ...] = ()
    power: int | None = None  # On a roll of this or more, a wound faces `powered` in place of `saves`.
    powered: Saves = Saves()
    maims: str | None = None  # The strike leaves this condition in place of a wound.

    def roll(self, dice: Dice) -> Result:
        if self.hit is not None:
            need = self.hit
            face = dice.roll("hit", need=need)
            if face < need and self.hit_again is not None:
                need = self.hit_again
                face = dice.roll("hit", need=need)
            if face < need:
                return Result("missed", fumbled=face == 1)
        if self.evade is not None and dice.passes("evade", self.evade):
            return Result("dodged")
        if self.wound is not None and not self._wounds(self.wound, dice):
            return Result("harmless")
        if self.burn is not None and dice.passes("burn", self.burn):
            return Result("burning", leaves=BURNING)
        save, pain = self.powered if self.power is not None and dice.passes("power", self.power) else self.saves
        if (save is not None and dice.passes("save", save)) or (pain is not None and dice.passes("pain", pain)):
            return Result("saved")
        return Result("maimed", leaves=self.maims) if self.maims else Result("wounded", self.damage)

    def _wounds(self, need: int, dice: Dice) -> bool:
        return need < NEVER and (dice.passes("wound", need) or (self.wound_again and dice.passes("wound", need)))
