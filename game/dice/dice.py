"""The dice that play a battle."""

import math
from hashlib import blake2b
from typing import NamedTuple, Protocol

from msgspec import Struct

COMPASS_POINTS = 36


class Dice(Protocol):
    """All that a rule may ask of its dice. `label` names the roll, so that a scenario can force it."""

    def roll(self, label: str, sides: int = 6, need: int | None = None) -> int:
        """`need` is only shown beside the die."""

    def passes(self, label: str, need: int) -> bool:
        """Whether a D6 shows `need` or more."""


class Throw(NamedTuple):
    label: str
    face: int
    need: int | None = None


class DiceState(Struct, frozen=True):
    seed: int
    drawn: int = 0
    forced: dict[str, tuple[int, ...]] = {}
    used: dict[str, int] = {}


class SeededDice:
    """Each face depends on the seed and a count alone, so the whole state fits in a save."""

    def __init__(self, state: DiceState) -> None:
        self._seed, self._drawn, self._forced, self._used = state.seed, state.drawn, state.forced, dict(state.used)
        self._thrown: list[Throw] = []

    @property
    def state(self) -> DiceState:
        return DiceState(self._seed, self._drawn, self._forced, dict(self._used))

    def roll(self, label: str, sides: int = 6, need: int | None = None) -> int:
        face = self._draw(label, sides)
        self._thrown.append(Throw(label, face, need))
        return face

    def passes(self, label: str, need: int) -> bool:
        return self.roll(label, need=need) >= need

    def gather(self) -> tuple[Throw, ...]:
        """Picks up what has been thrown since the last time, to show it."""
        thrown, self._thrown = tuple(self._thrown), []
        return thrown

    def _draw(self, label: str, sides: int) -> int:
        if faces := self._forced.get(label):
            used = self._used.get(label, 0)
            self._used[label] = used + 1
            return faces[used % len(faces)]
        self._drawn += 1
        digest = blake2b(f"{self._seed}:{self._drawn}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1


def pool(dice: Dice, label: str, count: int) -> list[int]:
    return [dice.roll(label) for _ in range(count)]


def by_d6(dice: Dice, label: str, table: tuple[int, ...]) -> int:
    return table[dice.roll(label) - 1] if len(table) > 1 else table[0]


def scatter(dice: Dice) -> tuple[float, float] | None:
    """The scatter die: a direction on 1 to 4, and none on 5 or 6."""
    if dice.passes("scatter", 5):
        return None
    angle = math.tau * dice.roll("direction", COMPASS_POINTS) / COMPASS_POINTS
    return round(math.cos(angle), 9), round(math.sin(angle), 9)
