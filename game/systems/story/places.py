"""Picks the places of an errand on any board: somewhere to go, somewhere further, and two sides of the way back."""

from collections.abc import Callable
from typing import NamedTuple

from game.board.board import Board, Cell, distance
from game.board.ground import ground_of
from game.caches import battle_cache
from game.systems.zones import ANY_WAY, zones_of

# These are inches of walking. A board that has no such place gives the nearest that it has.
_SHELTER_FROM_START, _SHELTER_FROM_HOME = 32, 26
_BEYOND_FROM_SHELTER, _BEYOND_DEEPER = 11, 8
_FLANK_FROM_WAY, _FLANKS_APART = 15, 20
_OUTDOORS = 6  # A place in a building is preferred, unless it is this much further off the mark.
_RADIUS = 2


class Places(NamedTuple):
    shelter: frozenset[Cell] = frozenset()
    beyond: frozenset[Cell] = frozenset()
    flank: frozenset[Cell] = frozenset()
    other_flank: frozenset[Cell] = frozenset()


@battle_cache(8)
def places_of(board: Board, margin: float) -> Places:
    """Return the same places for the same board. No dice are rolled."""
    zones, paths = zones_of(board, margin), ground_of(board).paths(ANY_WAY)
    if not zones.deploy:
        return Places()
    street = [cell for cell in zones.reachable if board.floor(cell) == board.floor(zones.deploy[0])]
    indoors = {cell for building in zones.buildings for cell in building}

    def walks_from(*cells: Cell) -> dict[Cell, float]:
        field = paths.field(cells, frozenset())
        return {cell: float(field[cell]) for cell in street}

    def best(miss: Callable[[Cell], float]) -> Cell:
        return min(street, key=lambda cell: (round(miss(cell), 3), cell))

    def outdoors(cell: Cell) -> float:
        return _OUTDOORS * (cell not in indoors)

    start, home = walks_from(zones.deploy[0]), walks_from(*sorted(zones.home))
    shelter = best(lambda c: abs(start[c] - _SHELTER_FROM_START) + abs(home[c] - _SHELTER_FROM_HOME) + outdoors(c))
    there, depth = walks_from(shelter), home[shelter]
    beyond = best(lambda c: abs(there[c] - _BEYOND_FROM_SHELTER) + abs(home[c] - depth - _BEYOND_DEEPER) + outdoors(c))
    way = walks_from(best(lambda c: abs(home[c] - depth / 3) + abs(there[c] - 2 * depth / 3)))

    def off_the_flank(cell: Cell) -> float:
        return 2 * abs(way[cell] - _FLANK_FROM_WAY) + abs(home[cell] - depth / 3)

    flank = best(off_the_flank)
    other = best(lambda c: off_the_flank(c) + 2 * max(0, _FLANKS_APART - distance(c, flank)))
    around = (walks_from(spot) for spot in (shelter, beyond, flank, other))
    return Places(*(frozenset(cell for cell in street if walk[cell] <= _RADIUS) for walk in around))
