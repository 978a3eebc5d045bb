"""Where the squad starts, where it must get to, and where the undead come from."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.board.board import Board, Cell, distance
from game.board.ground import ground_of
from game.board.steps import Gait
from game.caches import battle_cache
from game.engine.battle import Battle

ANY_WAY = Gait(gates=True)
_EDGE = 3  # inches that count as on an edge, for the mobs at the start


class Zones(NamedTuple):
    """A board's zones.

    The undead use only cells that the squad can reach. `deploy` and `base` are ordered from their centre outward.
    """

    deploy: tuple[Cell, ...] = ()
    base: tuple[Cell, ...] = ()
    goal: frozenset[Cell] = frozenset()
    home: frozenset[Cell] = frozenset()
    lairs: tuple[Cell, ...] = ()
    far_edge: tuple[Cell, ...] = ()
    edges: tuple[Cell, ...] = ()
    long_edges: tuple[Cell, ...] = ()
    buildings: tuple[tuple[Cell, ...], ...] = ()
    reachable: tuple[Cell, ...] = ()


def zones(battle: Battle) -> Zones:
    from_base = battle.mission is not None and battle.mission.start == "base"
    return zones_of(battle.board, battle.numbers.master.margin, from_base)


def _outward(cells: list[Cell]) -> list[Cell]:
    centre = sum(x for x, _ in cells) / max(1, len(cells)), sum(y for _, y in cells) / max(1, len(cells))
    return sorted(cells, key=lambda cell: (math.dist(cell, centre), cell))


@battle_cache(8)
def zones_of(board: Board, margin: float, from_base: bool = False) -> Zones:
    """Work out the zones from the map's own objects, or where it has none from its short edges and its centre.

    Where an edge or the centre is solid, as on a map with a thick border, the nearest ground takes its place.
    """
    ground = ground_of(board)
    free = set(ground.standable)
    if not free:
        return Zones()
    axis = 0 if board.width >= board.height else 1
    length, breadth = (board.width, board.height)[axis], (board.height, board.width)[axis]
    regions: list[list[int]] = ground.paths(ANY_WAY).regions().tolist()
    sizes = Counter(regions[x][y] for x, y in ground.standable)

    def marked(kind: str) -> list[Cell]:
        return sorted({cell for site in board.sites_of(kind) for cell in site.cells() if cell in free})

    def widest_region(cells: Iterable[Cell]) -> set[Cell]:
        """Return the largest connected region that holds any of the cells, so that a sealed room is passed over."""
        region = max((regions[x][y] for x, y in cells), key=sizes.__getitem__)
        return {(x, y) for x, y in free if regions[x][y] == region}

    def around(centre: Cell, cells: Collection[Cell]) -> list[Cell]:
        near = [cell for cell in cells if distance(cell, centre) <= margin]
        return near or around(min(cells, key=lambda cell: (distance(cell, centre), cell)), cells)

    def near_end(end: int, inches: float, cells: Collection[Cell]) -> list[Cell]:
        depth = min(abs(cell[axis] - end) for cell in cells)
        return sorted(cell for cell in cells if abs(cell[axis] - end) <= inches + (depth if depth > inches else 0))

    edge = _outward(marked("deploy") or around((0, board.height // 2) if axis == 0 else (board.width // 2, 0), free))
    centre = board.width // 2, board.height // 2
    reached = widest_region((_outward(marked("base")) or ground.standable) if from_base else edge)
    everywhere = sorted(reached)

    def within(cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(cell for cell in cells if cell in reached)

    base = within(_outward(marked("base") or around(centre, reached))) or tuple(_outward(everywhere)[:1])
    home_end = length - 1 if edge[0][axis] > length / 2 else 0
    far_end = length - 1 - home_end
    sides = [cell for cell in everywhere if cell[1 - axis] in (0, breadth - 1)] or _outermost(everywhere, 1 - axis)
    ends = [cell for cell in everywhere if cell[axis] in (0, length - 1)] or _outermost(everywhere, axis)
    return Zones(
        base if from_base else within(edge),
        base,
        frozenset(marked("goal") or near_end(far_end, margin, free)),
        frozenset(near_end(home_end, margin, reached)),
        within(marked("spawn")),
        within(near_end(far_end, _EDGE, free)),
        tuple(sorted({*sides, *ends})),
        tuple(sides),
        tuple(filter(None, (within(site.cells()) for site in board.sites_of("building")))),
        tuple(everywhere),
    )


def _outermost(cells: list[Cell], axis: int) -> list[Cell]:
    """Return the first and last of the sorted cells in each line along the axis: the inner face of a border."""
    last, first = ({cell[1 - axis]: cell for cell in order} for order in (cells, reversed(cells)))
    return sorted({*first.values(), *last.values()})
