"""The interface through which rules roll dice, and the seeded dice that are used in play."""

import math
from hashlib import blake2b
from typing import NamedTuple, Protocol

from msgspec import Struct

COMPASS_POINTS = 36


class Against(NamedTuple):
    """The number that a sum of dice must reach. It is used only for display."""

    bonus: int
    target: int
    word: str = ""
    defends: bool = False  # the dice are rolled by the target of the action


class Dice(Protocol):
    """All that a rule may ask of its dice. `label` names the roll, so that a scenario can force it.

    A label such as `check.defence` is forced by its first word, and shown by its last.
    """

    def roll(self, label: str, sides: int = 6, need: int | None = None) -> int:
        """Roll one die. `need` is only shown beside it."""

    def passes(self, label: str, need: int) -> bool:
        """Return whether a D6 shows `need` or more."""

    def under(self, label: str, sides: int, most: int) -> int | None:
        """Return how far below `most` a die rolls, or None if it rolls more than `most`."""

    def at_most(self, label: str, sides: int, most: int) -> bool:
        """Return whether a die shows `most` or less."""

    def keep(self, label: str, count: int, kept: int, best: bool = True, against: Against | None = None) -> int:
        """Roll `count` D6, and return the total of the `kept` best or worst."""


class Throw(NamedTuple):
    label: str
    face: int
    need: int | None = None
    sides: int = 6
    under: bool = False  # `need` is the most that it may show
    dropped: bool = False
    against: Against | None = None
    opens: bool = False  # this is the first die of a sum

    @property
    def failed(self) -> bool:
        return self.need is not None and (self.face > self.need if self.under else self.face < self.need)

    @property
    def defends(self) -> bool:
        return self.against is not None and self.against.defends


class DiceState(Struct, frozen=True):
    seed: int
    drawn: int = 0
    forced: dict[str, tuple[int, ...]] = {}
    used: dict[str, int] = {}


class SeededDice:
    """Dice whose faces depend only on the seed and a count, so that their whole state fits in a save."""

    def __init__(self, state: DiceState) -> None:
        self._seed, self._drawn, self._forced, self._used = state.seed, state.drawn, state.forced, dict(state.used)
        self._thrown: list[Throw] = []

    @property
    def state(self) -> DiceState:
        return DiceState(self._seed, self._drawn, self._forced, dict(self._used))

    def roll(self, label: str, sides: int = 6, need: int | None = None) -> int:
        face = self._draw(label, sides)
        self._thrown.append(Throw(label, face, need, sides))
        return face

    def passes(self, label: str, need: int) -> bool:
        return self.roll(label, need=need) >= need

    def under(self, label: str, sides: int, most: int) -> int | None:
        face = self._draw(label, sides)
        self._thrown.append(Throw(label, face, most, sides, under=True))
        return most - face if face <= most else None

    def at_most(self, label: str, sides: int, most: int) -> bool:
        return self.under(label, sides, most) is not None

    def keep(self, label: str, count: int, kept: int, best: bool = True, against: Against | None = None) -> int:
        faces = [self._draw(label, 6) for _ in range(count)]
        chosen = sorted(range(count), key=faces.__getitem__, reverse=best)[:kept]
        self._thrown += [
            Throw(label, face, dropped=n not in chosen, against=against, opens=bool(against) and not n)
            for n, face in enumerate(faces)
        ]
        return sum(faces[n] for n in chosen)

    def gather(self) -> tuple[Throw, ...]:
        """Return the dice that have been rolled since the last call, so that they can be shown."""
        thrown, self._thrown = tuple(self._thrown), []
        return thrown

    def _draw(self, label: str, sides: int) -> int:
        if faces := self._forced.get(label := label.partition(".")[0]):
            used = self._used.get(label, 0)
            self._used[label] = used + 1
            return faces[used % len(faces)]
        self._drawn += 1
        digest = blake2b(f"{self._seed}:{self._drawn}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1


def pool(dice: Dice, label: str, count: int) -> list[int]:
    return [dice.roll(label) for _ in range(count)]


def d3(dice: Dice, label: str) -> int:
    return (dice.roll(label) + 1) // 2


def by_d6(dice: Dice, label: str, table: tuple[int, ...]) -> int:
    return table[dice.roll(label) - 1] if len(table) > 1 else table[0]


def scatter(dice: Dice) -> tuple[float, float] | None:
    """Roll the scatter die, which gives a direction on 1 to 4, and None on 5 or 6."""
    return None if dice.passes("scatter", 5) else bearing(dice)


def bearing(dice: Dice) -> tuple[float, float]:
    angle = math.tau * dice.roll("direction", COMPASS_POINTS) / COMPASS_POINTS
    return round(math.cos(angle), 9), round(math.sin(angle), 9)
