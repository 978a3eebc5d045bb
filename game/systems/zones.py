"""Where the squad starts, where it must get to, and where the undead come from."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.board.board import Board, Cell, distance
from game.board.ground import ground_of
from game.board.steps import Gait
from game.caches import battle_cache
from game.engine.battle import Battle

ANY_WAY = Gait(gates=True)
_EDGE = 3  # inches that count as on an edge, for the mobs at the start


class Zones(NamedTuple):
    """The undead use only cells that the squad can reach. `deploy` and `base` run from their centre outward."""

    deploy: tuple[Cell, ...] = ()
    base: tuple[Cell, ...] = ()
    goal: frozenset[Cell] = frozenset()
    home: frozenset[Cell] = frozenset()
    beacon: frozenset[Cell] = frozenset()  # around the evacuation point, which is the base's centre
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
    """The map's own objects where it has them, and otherwise its short edges and its centre."""
    ground = ground_of(board)
    free = set(ground.standable)
    axis = 0 if board.width >= board.height else 1
    length, breadth = (board.width, board.height)[axis], (board.height, board.width)[axis]

    def marked(kind: str) -> list[Cell]:
        return sorted({cell for site in board.sites_of(kind) for cell in site.cells() if cell in free})

    def around(centre: Cell) -> list[Cell]:
        return [cell for cell in free if distance(cell, centre) <= margin]

    edge = _outward(marked("deploy") or around((0, board.height // 2) if axis == 0 else (board.width // 2, 0)))
    base = _outward(marked("base") or around((board.width // 2, board.height // 2)))
    start = base if from_base else edge
    if not start:
        return Zones()
    field = ground.paths(ANY_WAY).field((start[0],))
    everywhere = sorted(cell for cell in free if field[cell] < math.inf)
    home_end = length - 1 if edge and edge[0][axis] > length / 2 else 0

    def within(cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(cell for cell in cells if cell in free and field[cell] < math.inf)

    def near_end(end: int, inches: float) -> list[Cell]:
        return sorted(cell for cell in free if abs(cell[axis] - end) <= inches)

    sides = [cell for cell in everywhere if cell[1 - axis] in (0, breadth - 1)]
    reached_base = within(base) or tuple(_outward(everywhere)[:1])
    return Zones(
        within(start),
        reached_base,
        frozenset(marked("goal") or near_end(length - 1 - home_end, margin)),
        frozenset(near_end(home_end, margin)),
        frozenset(within(around(reached_base[0]))),
        within(marked("spawn")),
        within(near_end(length - 1 - home_end, _EDGE)),
        within(sorted({*sides, *near_end(0, 0), *near_end(length - 1, 0)})),
        tuple(sides),
        tuple(filter(None, (within(site.cells()) for site in board.sites_of("building")))),
        tuple(everywhere),
    )
