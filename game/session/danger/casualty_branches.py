"""Sorts the rows of a wound table by who is down after an exchange, since that changes what the mobs do next."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.engine.battle import Battle
from game.engine.exchange import Aim, Exchange, Played, results_of
from game.engine.wound_table import WoundTable
from game.model.components import Health
from game.model.events import Landed

_KILL_IMPORTANCE = 0.5  # a destroyed figure changes less than a fallen survivor does


class Split(NamedTuple):
    """Rows that go on together, on a board where exactly the figures in `down` have gone down."""

    down: frozenset[int]
    table: WoundTable
    hides_falls: bool  # in some of its rows another survivor has fallen too
    hides_kills: bool  # in some of its rows other undead were destroyed


class _Group(NamedTuple):
    """Rows in which the same survivors fall, and the same number of others are destroyed."""

    fallen: frozenset[int]
    kills: int


def split(battle: Battle, exchange: Exchange, table: WoundTable, follows: Callable[[float], bool]) -> list[Split]:
    """Return the courses of events to follow, the mildest first. `follows` says whether one is worth the work.

    The rows of a course that is not followed go on with the nearest milder one, in which the extra dead do not strike.
    """
    figures, allies = list(exchange.wounds), frozenset(battle.allies())
    is_down = np.array([table.wounds(figure, exchange.wounds[figure]) == 0 for figure in figures], bool)
    if not is_down.any():
        return [Split(frozenset(), table, False, False)]
    patterns, pattern_of_row = _distinct(is_down)
    downs = [frozenset(figure for figure, down in zip(figures, pattern, strict=True) if down) for pattern in patterns]
    weights = np.bincount(pattern_of_row, table.weights)
    groups: defaultdict[_Group, list[int]] = defaultdict(list)
    for n in np.argsort(-weights, kind="stable").tolist():
        groups[_group(downs[n], allies)].append(n)

    certain = frozenset.intersection(*downs)
    mildest = _group(certain, allies)
    followed = {mildest: certain}

    def importance(group: _Group) -> float:
        return float(weights[groups[group]].sum()) * (_KILL_IMPORTANCE if group.fallen == mildest.fallen else 1)

    for group in sorted(groups.keys() - {mildest}, key=lambda group: (-importance(group), groups[group][0])):
        if follows(importance(group)):
            followed[group] = downs[groups[group][0]]
    joined: dict[_Group, list[int]] = {group: [] for group in followed}
    for group, members in groups.items():
        milder = (other for other in followed if other.fallen <= group.fallen and other.kills <= group.kills)
        joined[max(milder, key=lambda other: (len(other.fallen), other.kills))] += members

    splits = []
    for group, members in joined.items():
        if members:
            rows, down = np.isin(pattern_of_row, members), followed[group]
            part, extra = table.part(rows), frozenset().union(*(downs[n] for n in members)) - down
            for n in members:
                for figure in _replaced(battle, downs[n], down):
                    part.wounds(figure, 0)[pattern_of_row[rows] == n] = 1
            splits.append(Split(down, part, bool(extra & allies), bool(extra - allies)))
    return splits


def _distinct(is_down: np.ndarray) -> tuple[list[list[bool]], np.ndarray]:
    """Return each distinct pattern of figures that are down, and the number of each row's pattern."""
    packed = np.ascontiguousarray(np.packbits(is_down, axis=0).T)
    _, first, pattern_of_row = np.unique(packed.view(f"S{packed.shape[1]}").ravel(), True, True)
    return is_down[:, first].T.tolist(), pattern_of_row


def _group(down: frozenset[int], allies: frozenset[int]) -> _Group:
    return _Group(down & allies, len(down - allies))


def _replaced(battle: Battle, down: frozenset[int], followed: frozenset[int]) -> list[int]:
    """Return the undead that are down in a row but stand on the board that is followed, and whose blows still count.

    They count where another figure of their mob would take their place in a melee, or was destroyed in their stead.
    """
    by_mob: defaultdict[int, list[int]] = defaultdict(list)
    for figure in sorted(down - followed):
        if mob := battle.mob_of(figure):
            by_mob[mob].append(figure)
    replaced = []
    for mob, extra in by_mob.items():
        members = set(battle.members(mob))
        strikers_lost = min(len(members - followed), battle.numbers.combat.most_strikers) - len(members - down)
        replaced += extra[max(0, strikers_lost) :]
    return replaced


def strikes_alike(one: Exchange, other: Exchange) -> bool:
    """Return whether the two have the same blows. Blasts that land apart do, if they catch the same figures."""
    return [wave._replace(at=None) for wave in one.waves] == [wave._replace(at=None) for wave in other.waves]


def spanning(exchange: Exchange, ways: list[tuple[float, Exchange]]) -> Exchange:
    """Return the exchange as if it involved everyone whom any of these ways involves."""
    return exchange._replace(wounds={figure: wounds for _, way in ways for figure, wounds in way.wounds.items()})


def played_out(battle: Battle, exchange: Exchange, down: frozenset[int]) -> list[Played]:
    """Return the exchange as if every blow had missed, except that the figures in `down` lose all their wounds."""
    played, waiting = [], set(down)
    wounds = {figure: max(1, battle.get(figure, Health).wounds) for figure in down}
    waves = [wave for wave in exchange.waves if not wave.bursts or wave.by in down]
    for wave in waves:
        result = Played(wave, [], set(), Counter(), [], [])
        for blow in wave.blows:
            result.strikes.extend(Landed(blow.attacker, aim.target, "missed", 0, ()) for aim in blow.aims[:1])
            for aim in blow.aims:
                if aim.target in waiting:
                    waiting.remove(aim.target)
                    result.strikes.append(Landed(blow.attacker, aim.target, "wounded", wounds[aim.target], ()))
                    result.finished.update([aim.target] * aim.strike.final)
                    if wave.style == "feed":  # the fallen count as having one wound, so the rest of a bite is excess
                        result.excess[aim.target] = _usual_wounds(aim) - wounds[aim.target]
        played.append(result)
    for figure in sorted(waiting) if played else ():  # a stray shot, or a blast that came down elsewhere
        played[0].strikes.append(Landed(waves[0].by, figure, "wounded", wounds[figure], ()))
    return played


def _usual_wounds(aim: Aim) -> int:
    """Return the wounds that a blow most often deals, when it deals any."""
    return max(((chance, wounds) for _, wounds, chance in results_of(aim) if wounds), default=(0, 1))[1]
