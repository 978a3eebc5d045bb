"""Works out the cells of the areas that objectives and events name."""

import math
from collections.abc import Collection

from game.board.board import SOLID, Board, Cell, Site, Terrain, distance
from game.caches import battle_cache
from game.content.story import BASE, BEACON, GOAL, HOME, PLACES, SALVAGE, SQUAD, Area, name_key
from game.engine.battle import Battle
from game.model.components import Pickup
from game.systems.story.places import places_of
from game.systems.zones import zones


def cells_of(battle: Battle, area: Area) -> frozenset[Cell]:
    """Return every cell of the area, whatever its terrain."""
    name = name_key(area) if isinstance(area, str) else ""
    if name == SALVAGE:
        return frozenset(salvage_left(battle))
    if name == SQUAD:
        return frozenset(map(battle.cell, battle.humans("standing")))
    if name == BEACON:
        return _around(battle.layout, zones(battle).base[:1], battle.numbers.master.margin)
    if name in PLACES:
        return places_of(battle.layout, battle.numbers.master.margin)[PLACES.index(name)]
    if name == BASE:
        return frozenset(zones(battle).base)
    if name in (GOAL, HOME):
        return zones(battle).goal if name == GOAL else zones(battle).home
    return marked_cells(battle.layout, area)


def is_area(area: Area | None, built_in: str) -> bool:
    return isinstance(area, str) and name_key(area) == built_in


@battle_cache(128)
def marked_cells(board: Board, area: Area) -> frozenset[Cell]:
    """Return the cells of the map's objects with this name, or those of a cell or a rectangle."""
    if isinstance(area, str):
        sites = [site for site in board.sites if name_key(site.name) == name_key(area)]
    else:
        x, y, width, height = (*area, 1, 1)[:4]
        sites = [Site("area", (x, y), (width, height))]
    return frozenset(cell for site in sites for cell in site.cells() if board.holds(cell))


@battle_cache(8)
def _around(board: Board, centres: tuple[Cell, ...], inches: float) -> frozenset[Cell]:
    ground = board.cells_of("".join(letter for letter in Terrain if letter not in SOLID))
    return frozenset(cell for cell in ground if any(distance(cell, centre) <= inches for centre in centres))


def salvage_left(battle: Battle) -> list[Cell]:
    pickups = [battle.get(marker, Pickup) for marker in battle.world.having(Pickup)]
    return [pickup.cell for pickup in pickups if pickup.kind == "salvage"]


def from_the_middle(cells: Collection[Cell]) -> list[Cell]:
    middle = [sum(cell[axis] for cell in cells) / max(1, len(cells)) for axis in (0, 1)]
    return sorted(cells, key=lambda cell: (round(math.dist(cell, middle), 6), cell))


def spot_in(battle: Battle, area: Area) -> Cell | None:
    """Return one cell that stands for the area, which figures can stand in or else beside."""
    cells, ground = from_the_middle(cells_of(battle, area)), battle.ground
    beside = (near for cell in cells for near in ground.around(cell))
    return next(filter(ground.can_stand, cells), None) or next(filter(ground.can_stand, beside), None)


def within_reach_of(battle: Battle, cells: Collection[Cell]) -> frozenset[Cell]:
    """Return the cells in or beside these, on the same floor, in which a survivor can stand."""
    ground, floor = battle.ground, battle.board.floor
    near = {spot for cell in cells for spot in (cell, *ground.around(cell)) if floor(spot) == floor(cell)}
    return frozenset(filter(ground.can_stand, near))
