"""The chance that an undead figure gets up again after it has lost its last wound."""

from collections.abc import Iterable
from fractions import Fraction

from game.engine.battle import Battle
from game.engine.exchange import Revival
from game.model.components import Mob
from game.systems.adjacency import gap


def is_in_mist(battle: Battle, figure: int) -> bool:
    # Figures that are already lying there count too, so that the order of a volley's shots does not matter.
    cells = [battle.cell(mate) for mate in battle.get(battle.mob_of(figure) or 0, Mob).figures]
    bosses = (boss for mob in battle.mobs() for boss in battle.bosses(mob) if battle.trait_value(boss, "mist"))
    return any(gap(cells, battle.cell(boss)) <= battle.trait_value(boss, "mist") for boss in bosses)


def crawls_on(battle: Battle, figure: int) -> int:
    """Return the D6 on which the figure would crawl on, or 0 if it cannot."""
    return 0 if battle.trait_value(figure, "prone") else int(battle.trait_value(figure, "crawls_on"))


def rises_on(battle: Battle, figure: int) -> int:
    """Return the D6 on which the figure would rise in the mist, or 0 if it cannot."""
    need = int(battle.trait_value(figure, "rises_on"))
    return need if need and is_in_mist(battle, figure) else 0


def revivals_of(battle: Battle, figures: Iterable[int]) -> dict[int, Revival]:
    """Return the chances of those figures that may get up."""
    return {figure: chances for figure in figures if any(chances := _revival_of(battle, figure))}


def _revival_of(battle: Battle, figure: int) -> Revival:
    """Return the chance after an ordinary strike, and after a final one, which no figure crawls away from."""
    crawls, rises = (
        Fraction(7 - need if need else 0, 6) for need in (crawls_on(battle, figure), rises_on(battle, figure))
    )
    return crawls + (1 - crawls) * rises, rises
