"""How each side's dice fell, against what fair dice average."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.dice.dice import Throw
from game.engine.battle import Battle
from game.language import tr
from game.model import events

# The labels of the dice in an attack that the target rolls.
DEFENCES = frozenset({"evade", "power", "save", "pain", "check.defence", "check.disease"})
NO_TESTS = frozenset({"stray", "scatter", "fuel"})  # reaching the target number of these is not a success
SHOWN_IF_PASSED = frozenset({"camouflage"})  # the failures leave no event, so the rest would look like luck
ORDINARY = 1 / 10  # luck that is at least this likely is called ordinary
FEWEST = 10


class SideDice(NamedTuple):
    throws: Sequence[Throw]

    @property
    def tests(self) -> list[Throw]:
        return list(filter(_is_test, self.throws))

    @property
    def passed(self) -> int:
        return sum(not throw.failed for throw in self.tests)

    @property
    def chances(self) -> list[float]:
        """The chance of passing each test."""
        return [
            sum(not throw._replace(face=face + 1).failed for face in range(throw.sides)) / throw.sides
            for throw in self.tests
        ]

    @property
    def faces(self) -> list[int]:
        """How often each face came up, on the kind of die that this side rolled most."""
        sides = max((thrown := Counter(throw.sides for throw in self.throws)), key=thrown.__getitem__, default=0)
        counts = Counter(throw.face for throw in self.throws if throw.sides == sides)
        return [counts[face + 1] for face in range(sides)]


class DiceStatistics(NamedTuple):
    squad: SideDice
    undead: SideDice
    verdict: str


def _is_test(throw: Throw) -> bool:
    return throw.need is not None and throw.label not in NO_TESTS


def dice_statistics(battle: Battle, happened: Iterable[events.Event]) -> DiceStatistics:
    members, thrown = set(battle.allies()), list(_throwers(happened))
    squad = SideDice([throw for who, throw, _ in thrown if (who in members) != throw.defends])
    undead = SideDice([throw for who, throw, _ in thrown if (who in members) == throw.defends])
    attacks = [throw for _, throw, in_attack in thrown if in_attack]
    if battle.dice.state.forced:
        verdict = tr("This scenario fixes some of its dice, so they say nothing of luck.")
    elif 2 * sum(map(_is_test, attacks)) < len(attacks):  # a dice system that adds its dice up
        verdict = verdict_on_pips(squad)
    else:
        verdict = verdict_on_tests(squad, undead)
    return DiceStatistics(squad, undead, verdict)


def _throwers(happened: Iterable[events.Event]) -> Iterator[tuple[int, Throw, bool]]:
    """Yield each die with the entity that rolled it, and whether it was part of an attack."""
    for event in happened:
        match event:
            case events.Rolled(who, _, throws):
                yield from ((who, throw, False) for throw in throws if throw.label not in SHOWN_IF_PASSED)
            case events.Intended(mob, intent):
                yield from ((mob, Throw("reaction", face), False) for face in intent.faces)
            case events.Attacked(_, strikes):
                for hit in strikes:
                    yield from ((hit.target if t.label in DEFENCES else hit.attacker, t, True) for t in hit.throws)


def verdict_on_tests(squad: SideDice, undead: SideDice) -> str:
    """Describe the squad's luck. A roll goes the squad's way if the squad passes it or the undead fail it."""
    spreads = [[1 - p, p] for p in squad.chances] + [[p, 1 - p] for p in undead.chances]
    if len(spreads) < FEWEST:
        return tr("Too few rolls were made to speak of luck.")
    got = squad.passed + len(undead.tests) - undead.passed
    mean, rarity = _against(got, spreads)
    count = tr(
        "{got} of {rolls} rolls went the squad's way, against {mean} on average",
        got=got,
        rolls=len(spreads),
        mean=f"{mean:.0f}",
    )
    if not rarity:
        return tr("Ordinary luck: {count}.", count=count)
    if got > mean:
        return tr("Good luck, {how_rare}: {count}.", how_rare=rarity, count=count)
    return tr("Bad luck, {how_rare}: {count}.", how_rare=rarity, count=count)


def verdict_on_pips(squad: SideDice) -> str:
    if len(squad.throws) < FEWEST:
        return verdict_on_tests(SideDice(()), SideDice(()))
    got = sum(throw.face for throw in squad.throws)
    mean, rarity = _against(got, [[0.0] + [1 / throw.sides] * throw.sides for throw in squad.throws])
    count = tr(
        "the squad's {dice} dice came to {total}, against {mean} on average",
        dice=len(squad.throws),
        total=got,
        mean=f"{mean:.0f}",
    )
    if not rarity:
        return tr("Ordinary dice: {count}.", count=count)
    if got > mean:
        return tr("High dice, {how_rare}: {count}.", how_rare=rarity, count=count)
    return tr("Low dice, {how_rare}: {count}.", how_rare=rarity, count=count)


def _against(got: int, spreads: list[list[float]]) -> tuple[float, str | None]:
    """Return the mean total of these distributions, and a phrase for how rare `got` is, or None if it is common."""
    chances = np.ones(1)
    for spread in spreads:
        chances = np.convolve(chances, spread)
    mean = float(chances @ np.arange(len(chances)))
    share = float(chances[got:].sum() if got > mean else chances[: got + 1].sum())
    if share >= ORDINARY:
        return mean, None
    if share <= 1e-3:
        return mean, tr("rarer than 1 battle in 1,000")
    return mean, tr("as in 1 battle in {battles}", battles=round(float(f"{1 / share:.2g}")))
