"""How each side's dice fell, against what fair dice average."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from game.dice.dice import Throw
from game.engine.battle import Battle
from game.model import events

# Dice of an attack that its target throws.
DEFENCES = frozenset({"evade", "save", "pain"})
# Dice whose passing helps neither side for certain.
NEUTRAL = frozenset({"stray", "scatter", "direction"})
ORDINARY = 1 / 5  # luck that comes at least this often, either way, is not remarked on
FEWEST = 10


class Side(NamedTuple):
    throws: tuple[Throw, ...]

    @property
    def tests(self) -> list[Throw]:
        """The throws that had a number to reach."""
        return [throw for throw in self.throws if throw.need is not None]

    @property
    def passed(self) -> int:
        return sum(throw.face >= (throw.need or 0) for throw in self.tests)

    @property
    def chances(self) -> list[float]:
        return [min(1, max(0, (6 + 1 - (throw.need or 0)) / 6)) for throw in self.tests]

    @property
    def sides(self) -> int:
        """Of the die that it threw most."""
        return max(Counter(6 for throw in self.throws).items(), key=lambda n: n[1], default=(6, 0))[0]

    @property
    def faces(self) -> list[int]:
        """How often that die showed each face."""
        sides = self.sides
        counts = Counter(throw.face for throw in self.throws)
        return [counts[face] for face in range(1, sides + 1)]


class Luck(NamedTuple):
    squad: Side
    undead: Side
    verdict: str


def luck_of(battle: Battle, happened: Iterable[events.Event]) -> Luck:
    members, thrown = set(battle.squad()), list(_throwers(happened))
    squad, undead = (
        Side(tuple(throw for who, throw in thrown if (who in members) == ours and throw.label not in NEUTRAL))
        for ours in (True, False)
    )
    fixed = "This scenario fixes some of its dice, so they say nothing of luck."
    return Luck(squad, undead, fixed if battle.dice.state.forced else verdict_on(squad, undead))


def _throwers(happened: Iterable[events.Event]) -> Iterator[tuple[int, Throw]]:
    for event in happened:
        if isinstance(event, events.Rolled):
            yield from ((event.who, throw) for throw in event.throws)
        elif isinstance(event, events.Attacked):
            for strike in event.strikes:
                yield from ((strike.target if t.label in DEFENCES else strike.attacker, t) for t in strike.throws)


def verdict_on(squad: Side, undead: Side) -> str:
    """Counts a roll as the squad's way if the squad passed it or the undead failed it.

    A dice system that adds dice up has few such rolls, and is judged by its pips.
    """
    if len(squad.tests) + len(undead.tests) >= FEWEST:
        got = squad.passed + len(undead.tests) - undead.passed
        spreads = [[1 - p, p] for p in squad.chances] + [[p, 1 - p] for p in undead.chances]
        unit = "roll"
    elif len(squad.throws) + len(undead.throws) >= FEWEST:
        got = sum(throw.face - 1 for throw in squad.throws) + sum(6 - t.face for t in undead.throws)
        spreads = [[1 / 6] * 6 for throw in squad.throws + undead.throws]
        unit = "pip"
    else:
        return "Too few dice were thrown to speak of luck."
    chances = np.ones(1)
    for spread in spreads:
        chances = np.convolve(chances, spread)
    lead = got - float(chances @ np.arange(len(chances)))
    as_rare = float(chances[got:].sum() if lead > 0 else chances[: got + 1].sum())
    size = round(abs(lead))
    margin = f"{size} {unit}{'s' * (size != 1)} {'better' if lead > 0 else 'worse'} for the squad than average"
    if as_rare >= ORDINARY or not size:
        return f"The dice were ordinary: {margin if size else 'just what fair dice average'}."
    often = f"about 1 battle in {float(f'{1 / as_rare:.2g}'):.0f}" if as_rare > 1e-3 else "under 1 battle in 1,000"
    return f"The squad was {'lucky' if lead > 0 else 'unlucky'}: {margin.replace(' for the squad', '')}, as in {often}."
