"""Finds exact odds, by trying every result of the dice that a rule asks for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from itertools import product
from typing import TypeVar

from game.dice.dice import Against, Dice

T = TypeVar("T", bound=Hashable)


class _Explorer:
    """Dice that replay given results, and after those take the first result of each roll and record the others."""

    def __init__(self, readings: tuple[int, ...], untried: list[tuple[int, ...]]) -> None:
        self._readings = list(readings)
        self._untried = untried
        self._next = 0
        self.ways = 1
        self.out_of = 1

    def roll(self, label: str, sides: int = 6, need: int | None = None) -> int:
        self.out_of *= sides
        return self._choose(sides) + 1

    def passes(self, label: str, need: int) -> bool:
        if not 1 < need <= 6:
            return need <= 1
        passed = self._choose(2) == 0
        self.ways *= 7 - need if passed else need - 1
        self.out_of *= 6
        return passed

    def under(self, label: str, sides: int, most: int) -> int | None:
        passing = max(0, min(most, sides))
        choice = self._choose(min(passing + 1, sides))
        self.ways *= 1 if choice < passing else sides - passing
        self.out_of *= sides
        return most - choice - 1 if choice < passing else None

    def at_most(self, label: str, sides: int, most: int) -> bool:
        if not 0 < most < sides:
            return most > 0
        passed = self._choose(2) == 0
        self.ways *= most if passed else sides - most
        self.out_of *= sides
        return passed

    def keep(self, label: str, count: int, kept: int, best: bool = True, against: Against | None = None) -> int:
        totals = _totals(count, kept, best)
        total, ways = totals[self._choose(len(totals))]
        self.ways *= ways
        self.out_of *= 6**count
        return total

    def _choose(self, options: int) -> int:
        if self._next == len(self._readings):
            self._untried.extend((*self._readings, other) for other in range(1, options))
            self._readings.append(0)
        self._next += 1
        return self._readings[self._next - 1]


@cache
def _totals(count: int, kept: int, best: bool) -> list[tuple[int, int]]:
    readings = product(range(1, 7), repeat=count)
    return sorted(Counter(sum(sorted(faces, reverse=best)[:kept]) for faces in readings).items())


def explore(rule: Callable[[Dice], T]) -> dict[T, Fraction]:
    """Return the chance of each result of a rule that depends on nothing but its dice."""
    chances: defaultdict[T, Fraction] = defaultdict(Fraction)
    untried: list[tuple[int, ...]] = [()]
    while untried:
        dice = _Explorer(untried.pop(), untried)
        result = rule(dice)
        chances[result] += Fraction(dice.ways, dice.out_of)
    return dict(chances)


def chance_of(rule: Callable[[Dice], bool]) -> Fraction:
    return explore(rule).get(True, Fraction(0))
