"""Who stands next to whom, and where a figure may walk."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain, product, repeat, starmap

import numpy as np

from game.board.board import Cell
from game.board.ground import Ground
from game.board.paths import Path, Paths
from game.board.steps import ROUGH, Gait
from game.caches import battle_cache
from game.content.content import Content
from game.content.trait import Deed, Trait
from game.engine.battle import Battle


def is_undead(battle: Battle, entity: int) -> bool:
    return battle.mob_of(entity) is not None


def forbidding(battle: Battle, figure: int, deed: Deed) -> Trait | None:
    return _forbidding(battle.content, battle.traits(figure), deed)


@battle_cache(512)
def _forbidding(content: Content, traits: tuple[str, ...], deed: Deed) -> Trait | None:
    return next((trait for trait in map(content.traits.get, traits) if trait and deed in trait.forbids), None)


def beside(battle: Battle, cell: Cell, ground: Ground | None = None) -> list[int]:
    """Return the figures adjacent to a cell, whether standing or fallen."""
    near, occupant = [], battle.occupant
    for other in (ground or battle.ground).adjacent(cell):
        if other in occupant and occupant[other] not in battle.tanks:
            near.append(occupant[other])
    near.sort()
    return near


def foes_beside(battle: Battle, figure: int, cell: Cell | None = None, ground: Ground | None = None) -> list[int]:
    """Return the standing foes in contact with a figure. The list is shared, so the caller must not change it."""
    known, key = battle.world.answers, ("foes", figure, cell, ground or battle.ground)
    if (foes := known.get(key)) is None:
        if foes := beside(battle, cell or battle.cell(figure), ground):
            mob_of, living = battle.mob_of, battle.mob_of(figure) is None
            foes = [other for other in foes if (mob_of(other) is None) != living and battle.status(other) == "standing"]
        known[key] = foes
    return foes


def in_the_way(battle: Battle, undead: bool) -> set[Cell]:
    """Return the cells that one side cannot pass: those of standing foes and fuel tanks, and for the living, fires."""
    if undead:
        return set(map(battle.cell, battle.standing_allies())).union(battle.obstacles)
    return set(battle.obstacles).union(battle.fires, *map(battle.cells, battle.mobs()))


def obstacles_for(battle: Battle, mob: int) -> frozenset[Cell]:
    """Return what the mob's route goes round. A Slow mob keeps out of fire."""
    shuns_fire = battle.fires and battle.trait_value(mob, "shambles")
    return battle.obstacles | battle.fires if shuns_fire else battle.obstacles


def blocking(battle: Battle, mob: int) -> set[Cell]:
    return in_the_way(battle, True) | obstacles_for(battle, mob)


def gait_of(battle: Battle, walker: int, doors: bool = True, gates: bool = False, climbs: bool = False) -> Gait:
    return _gait(battle.content, battle.traits(walker), doors, gates, climbs)


@battle_cache(512)
def _gait(content: Content, traits: tuple[str, ...], doors: bool, gates: bool, climbs: bool) -> Gait:
    movement = content.numbers.movement
    rough, ladder = content.value(traits, "rough", movement.rough), content.value(traits, "ladder", movement.ladder)
    return Gait(rough, ladder, doors, gates, climbs)


def is_hindered(battle: Battle, charger: int, path: Path) -> bool:
    """Return whether a charge ends on rough ground, or with a step off it."""
    return gait_of(battle, charger).rough > 1 and any(battle.board.letter(cell) in ROUGH for cell in path[-2:])


def survivor_paths(battle: Battle, survivor: int) -> Paths:
    return battle.ground.paths(gait_of(battle, survivor))


def gap(cells: Sequence[Cell], cell: Cell) -> float:
    """Return the distance in inches from `cell` to the nearest of `cells`."""
    return min(map(math.dist, cells, repeat(cell))) if cells else math.inf


def nearest_to(battle: Battle, cells: Sequence[Cell], figures: Sequence[int]) -> int:
    """Return the first of the figures that is nearest to any of the cells."""
    if len(figures) == 1:
        return figures[0]
    spans = list(starmap(math.dist, product(map(battle.cell, figures), cells)))
    return figures[spans.index(min(spans)) // len(cells)]


def gap_between(cells: Iterable[Cell], others: Iterable[Cell]) -> float:
    """Return the least distance in inches from any of the `cells` to any of the `others`."""
    return min(starmap(math.dist, product(cells, others)), default=math.inf)


def gaps(cells: Sequence[Cell], others: Sequence[Cell]) -> list[float]:
    """Return the `gap` of each of the `others`. This is the faster when there are dozens."""
    ours, theirs = (np.fromiter(chain.from_iterable(some), np.intp, 2 * len(some)) for some in (cells, others))
    across, down = ours[::2, None] - theirs[::2], ours[1::2, None] - theirs[1::2]
    inches: list[float] = np.sqrt((across * across + down * down).min(axis=0)).tolist()
    return inches
