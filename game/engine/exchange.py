"""Describes a volley or a melee before any die is rolled, so that it can be either played or given exact odds."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.board.board import Cell
from game.caches import battle_cache
from game.dice.dice import Dice, SeededDice
from game.dice.explore import explore
from game.engine.strike import OddsNote, Result, Strike
from game.model.components import Weapon
from game.model.events import Landed, Style

# While working out odds, this is added to the wounds of a figure that will ignore its next unsaved wound.
_SHIELD = 1_000_000

Revival = tuple[Fraction, Fraction]  # the chance of getting up after an ordinary strike, and after a final one


class Stray(NamedTuple):
    """The figure that a stray shot hits. A miss strays on a roll of `need`; with no `need`, only a fumble strays."""

    target: int
    strike: Strike
    need: int | None = None


class Aim(NamedTuple):
    target: int
    strike: Strike
    stray: Stray | None = None


class Blow(NamedTuple):
    """One attack, which goes to the first of its aims whose target still has wounds."""

    attacker: int
    aims: tuple[Aim, ...]


class Wave(NamedTuple):
    """Simultaneous blows. A figure that is standing when the wave begins strikes, even if it falls during the wave."""

    style: Style
    by: int
    blows: tuple[Blow, ...]
    weapon: Weapon | None = None
    at: Cell | None = None
    bursts: bool = False  # a fuel tank strikes only once it has been destroyed
    notes: tuple[OddsNote, ...] = ()  # notes that apply to the whole wave
    quiet: bool = False  # the log has already told of it


class Exchange(NamedTuple):
    waves: tuple[Wave, ...]
    wounds: Mapping[int, int]  # the wounds that each figure involved has at the start
    shielded: frozenset[int] = frozenset()  # those who ignore their next unsaved wound


class Losses(NamedTuple):
    wounds: int = 0
    figures: int = 0


class Played(NamedTuple):
    wave: Wave
    strikes: list[Landed]
    finished: set[int]  # those wounded by a final strike
    excess: Counter[int]  # wounds beyond the last that each target had
    left: list[tuple[int, str]]  # each target that gains a condition, and that condition
    notes: list[OddsNote]


def _is_ready(wave: Wave, wounds: int) -> bool:
    return (wounds == 0) == wave.bursts


def _throw(strike: Strike, stray: Strike | None, need: int | None, dice: Dice) -> tuple[bool, Result]:
    """Roll one shot. Return whether it strayed, and what it did to the figure that it reached."""
    result = strike.roll(dice)
    if stray and result.stage == "missed" and (result.fumbled if need is None else dice.passes("stray", need)):
        return True, stray.roll(dice)
    return False, result


def _rule(aim: Aim) -> tuple[Strike, Strike | None, int | None]:
    return (aim.strike, aim.stray.strike, aim.stray.need) if aim.stray else (aim.strike, None, None)


def play(exchange: Exchange, dice: SeededDice) -> list[Played]:
    wounds, shielded = dict(exchange.wounds), set(exchange.shielded)
    played = []
    for wave in exchange.waves:
        if wave.bursts and wounds[wave.by]:
            continue
        played.append(outcome := Played(wave, [], set(), Counter(), [], list(wave.notes)))
        for blow in [blow for blow in wave.blows if _is_ready(wave, wounds[blow.attacker])]:
            aim = next((aim for aim in blow.aims if wounds[aim.target]), None)
            if aim is None:
                continue
            strayed, result = _throw(*_rule(aim), dice)
            struck = aim.stray if aim.stray and strayed else aim
            if result.wounds and struck.target in shielded:
                shielded.remove(struck.target)
                result = Result("shrugged")
            lost = min(result.wounds, wounds[struck.target])
            wounds[struck.target] -= lost
            outcome.strikes.append(Landed(blow.attacker, struck.target, result.stage, lost, dice.gather()))
            outcome.notes.extend(struck.strike.notes)
            if result.wounds > lost:
                outcome.excess[struck.target] += result.wounds - lost
            if result.leaves:
                outcome.left.append((struck.target, result.leaves))
            if lost and struck.strike.final:
                outcome.finished.add(struck.target)
    return played


@battle_cache(4096)
def _ways(strike: Strike, stray: Strike | None, need: int | None) -> tuple[int, list[tuple[bool, int, int]]]:
    """Return a common denominator, and the numerator of each result's chance as (strayed, wounds, numerator).

    Whole numbers are much faster to combine than fractions.
    """
    chances: defaultdict[tuple[bool, int], Fraction] = defaultdict(Fraction)
    for (strayed, result), chance in explore(lambda dice: _throw(strike, stray, need, dice)).items():
        chances[strayed and result.wounds > 0, result.wounds] += chance
    out_of = math.lcm(*(chance.denominator for chance in chances.values()))
    return out_of, [(strayed, wounds, int(chance * out_of)) for (strayed, wounds), chance in chances.items()]


def results_of(aim: Aim) -> list[tuple[bool, int, float]]:
    """Return each result of a blow at this aim: whether it strayed, its wounds, and its chance."""
    out_of, ways = _ways(*_rule(aim))
    return [(strayed, wounds, count / out_of) for strayed, wounds, count in ways]


def harm_chance(strike: Strike) -> float:
    out_of, ways = _ways(strike, None, None)
    return sum(count for _, wounds, count in ways if wounds) / out_of


# A state holds each figure's wounds, the figures that may still strike in this wave, and the losses so far.
_State = tuple[tuple[int, ...], frozenset[int], Losses]


def odds(
    exchange: Exchange, counted: Collection[int], revivals: Mapping[int, Revival] | None = None
) -> dict[Losses, Fraction]:
    """Return the exact chance of each total that the `counted` figures may lose.

    A figure in `revivals` is counted as a lost figure only if it stays down.
    """
    waves = _bearing_on(exchange.waves, counted)
    slot = {entity: n for n, entity in enumerate(exchange.wounds)}
    last_use = _last_use(waves)
    start = tuple(wounds + _SHIELD * (who in exchange.shielded) for who, wounds in exchange.wounds.items())
    states: dict[_State, int] = {(start, frozenset(), Losses()): 1}
    total, revivals = 1, revivals or {}
    parts = math.lcm(*(chance.denominator for revival in revivals.values() for chance in revival))
    for w, wave in enumerate(waves):
        attackers = {blow.attacker for blow in wave.blows}
        states = _merged(
            ((left, frozenset(a for a in attackers if _is_ready(wave, left[slot[a]])), losses), ways)
            for (left, _, losses), ways in states.items()
        )
        for b, blow in enumerate(wave.blows):
            # Forgetting figures that no later blow involves keeps a template over a horde to a few states.
            done = [slot[entity] for entity, use in last_use.items() if use == (w, b)]
            out_of = math.lcm(*(_ways(*_rule(aim))[0] for aim in blow.aims))
            total *= out_of * parts
            states = _merged(
                (after, ways * share)
                for state, ways in states.items()
                for after, share in _branches(state, blow, out_of * parts, slot, counted, done, revivals)
            )
    chances: defaultdict[Losses, Fraction] = defaultdict(Fraction)
    for (_, _, losses), ways in states.items():
        chances[losses] += Fraction(ways, total)
    return dict(chances)


def _branches(
    state: _State,
    blow: Blow,
    out_of: int,
    slot: Mapping[int, int],
    counted: Collection[int],
    done: Sequence[int],
    revivals: Mapping[int, Revival],
) -> list[tuple[_State, int]]:
    left, ready, losses = state
    aim = next((aim for aim in blow.aims if left[slot[aim.target]]), None) if blow.attacker in ready else None
    own, results = _ways(*_rule(aim)) if aim else (1, [(False, 0, 1)])
    branches = []
    for strayed, wounds, ways in results:
        after, tally, share, revived = list(left), losses, ways * (out_of // own), 0
        if aim and wounds:
            struck = aim.stray if aim.stray and strayed else aim
            target = struck.target
            lost = 0 if after[slot[target]] > _SHIELD else min(wounds, after[slot[target]])
            after[slot[target]] = after[slot[target]] % _SHIELD - lost
            if lost and target in counted:
                tally = Losses(losses.wounds + lost, losses.figures + (after[slot[target]] == 0))
                if target in revivals and not after[slot[target]]:
                    revived = int(share * revivals[target][struck.strike.final])
        for n in done:
            after[n] = 0
        branches.append(((tuple(after), ready, tally), share - revived))
        if revived:
            branches.append(((tuple(after), ready, tally._replace(figures=losses.figures)), revived))
    return branches


def _merged(branches: Iterable[tuple[_State, int]]) -> dict[_State, int]:
    states: defaultdict[_State, int] = defaultdict(int)
    for state, ways in branches:
        states[state] += ways
    return states


def _targets(blow: Blow) -> set[int]:
    return {aim.target for aim in blow.aims} | {aim.stray.target for aim in blow.aims if aim.stray}


def _bearing_on(waves: Sequence[Wave], counted: Collection[int]) -> list[Wave]:
    """Return the waves without the blows that cannot change what the counted figures lose."""
    matter = set(counted)
    kept = []
    for wave in reversed(waves):
        blows = []
        for blow in reversed(wave.blows):
            if _targets(blow) & matter:
                blows.append(blow)
                matter |= _targets(blow)
        matter |= {blow.attacker for blow in blows}
        kept.append(wave._replace(blows=tuple(reversed(blows))))
    return kept[::-1]


def _last_use(waves: Sequence[Wave]) -> dict[int, tuple[int, int]]:
    return {
        entity: (w, b)
        for w, wave in enumerate(waves)
        for b, blow in enumerate(wave.blows)
        for entity in (blow.attacker, *_targets(blow))
    }
