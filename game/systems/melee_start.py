"""The dice that come before a melee's first blow: nerve before a dreaded boss, extra attacks, and foes knocked down."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple

from game.dice.dice import Dice, d3
from game.dice.explore import explore
from game.engine.battle import Battle
from game.engine.exchange import Exchange
from game.engine.trait_notes import names_in
from game.language import tr
from game.model.components import Mob
from game.model.events import PowerUsed
from game.systems.damage import keeps_nerve, show_nerve
from game.systems.melee import Fighter, lay_melee


class _Opening(NamedTuple):
    """A roll made before a melee. It is used both for odds and for play, and sets one field of the fighter."""

    field: str
    roll: Callable[[Dice], int]
    title: str = ""
    verdict: Callable[[int], str] = str


def _dreaded(battle: Battle, fighter: Fighter, charged: int | None) -> int | None:
    """Return the boss, if any, that forces a nerve test on this fighter because they have charged its mob."""
    mobs = sorted({battle.mob_of(foe) or 0 for foe in fighter.foes} - {0})
    faced = (mob for mob in mobs if mob == charged or fighter.figure in battle.get(mob, Mob).charged_by)
    return next((boss for mob in faced for boss in battle.bosses(mob) if battle.trait_value(boss, "dread")), None)


def _floored(foes: int) -> str:
    return tr("up to {foes} cannot strike back", foes=foes)


def _openings(battle: Battle, fighter: Fighter, charged: int | None) -> list[_Opening]:
    who, openings = fighter.figure, list[_Opening]()
    if who not in battle.allies():
        return openings
    if boss := _dreaded(battle, fighter, charged):
        holds = partial(keeps_nerve, battle, who, int(battle.trait_value(boss, "dread")))
        openings.append(_Opening("cowed", lambda dice: not holds(dice)))
    if count := fighter.extra_dice + int(battle.trait_value(who, "attack_dice")):
        openings.append(_Opening("extra", lambda dice: dice.keep("attacks", count, count), tr("Extra attacks")))
    if charged and battle.trait_value(who, "floors"):
        title = names_in(battle.notes(who, "floors"))[0]
        openings.append(_Opening("floors", lambda dice: d3(dice, "ram"), title, _floored))
    return openings


def _set(fighter: Fighter, opening: _Opening, result: int) -> Fighter:
    return fighter._replace(**{opening.field: result})  # type: ignore[arg-type]


def melee_outcomes(
    battle: Battle, fighters: Sequence[Fighter], charged: int | None, usual: bool = False
) -> list[tuple[Fraction, Exchange]]:
    """Return each melee that the opening dice may lead to, with its chance.

    With `usual`, only a middling result of each roll is kept.
    """
    openings = [(n, opening) for n, fighter in enumerate(fighters) for opening in _openings(battle, fighter, charged)]
    spreads = [sorted(explore(opening.roll).items()) for _, opening in openings]
    if usual:
        spreads = [[max(spread, key=lambda pair: (pair[1], -abs(pair[0] - 3)))] for spread in spreads]
    outcomes = []
    for results in product(*spreads):
        ready = list(fighters)
        for (n, opening), (result, _) in zip(openings, results, strict=True):
            ready[n] = _set(ready[n], opening, result)
        chance = math.prod((chance for _, chance in results), start=Fraction(1))
        outcomes.append((chance, lay_melee(battle, ready)))
    return outcomes


def roll_openings(battle: Battle, fighters: Sequence[Fighter], charged: int | None = None) -> list[Fighter]:
    return [_roll(battle, fighter, charged) for fighter in fighters]


def _roll(battle: Battle, fighter: Fighter, charged: int | None) -> Fighter:
    for opening in _openings(battle, fighter, charged):
        result = opening.roll(battle.dice)
        if opening.field == "cowed" and (boss := _dreaded(battle, fighter, charged)):
            battle.emit(PowerUsed(boss, "dread", battle.cell(boss), 2))
            show_nerve(battle, fighter.figure, not result, tr("cowed"))
        else:
            battle.show_roll(fighter.figure, opening.title, opening.verdict(result), True)
        fighter = _set(fighter, opening, result)
    return fighter
