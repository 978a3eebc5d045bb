"""Who stands next to whom, and where a figure may walk."""

import math
from collections.abc import Sequence
from itertools import filterfalse, repeat

from game.board.board import Cell
from game.board.ground import Ground
from game.board.paths import Path, Paths
from game.board.steps import ROUGH, Gait
from game.content.trait import Deed, Trait
from game.engine.battle import Battle


def is_undead(battle: Battle, entity: int) -> bool:
    return battle.mob_of(entity) is not None


def forbidding(battle: Battle, figure: int, deed: Deed) -> Trait | None:
    return next(
        (trait for trait in map(battle.content.traits.get, battle.traits(figure)) if trait and deed in trait.forbids),
        None,
    )


def beside(battle: Battle, cell: Cell, ground: Ground | None = None) -> list[int]:
    """Return the figures adjacent to a cell, whether standing or fallen."""
    near = filter(None, map(battle.occupant.get, (ground or battle.ground).adjacent(cell)))
    return sorted(filterfalse(battle.tanks.__contains__, near))


def foes_beside(battle: Battle, figure: int, cell: Cell | None = None, ground: Ground | None = None) -> list[int]:
    if not (near := beside(battle, cell or battle.cell(figure), ground)):
        return near
    mob_of, living = battle.mob_of, battle.mob_of(figure) is None
    return [other for other in near if (mob_of(other) is None) != living and battle.status(other) == "standing"]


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


def gait_of(battle: Battle, walker: int) -> Gait:
    movement = battle.numbers.movement
    return Gait(
        battle.trait_value(walker, "rough", movement.rough), battle.trait_value(walker, "ladder", movement.ladder)
    )


def is_hindered(battle: Battle, charger: int, path: Path) -> bool:
    """Return whether a charge ends on rough ground, or with a step off it."""
    return gait_of(battle, charger).rough > 1 and any(battle.board.letter(cell) in ROUGH for cell in path[-2:])


def survivor_paths(battle: Battle, survivor: int) -> Paths:
    return battle.ground.paths(gait_of(battle, survivor))


def gap(cells: Sequence[Cell], cell: Cell) -> float:
    """Return the distance in inches from `cell` to the nearest of `cells`."""
    return min(map(math.dist, cells, repeat(cell))) if cells else math.inf
