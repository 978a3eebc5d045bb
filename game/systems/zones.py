"""Where the squad starts, where it must get to, and where the undead come from."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.board.board import Board, Cell, distance
from game.board.ground import ground_of
from game.board.paths import Gait

ANY_WAY = Gait(gates=True)


class Zones(NamedTuple):
    deploy: tuple[Cell, ...]  # nearest its centre first
    goal: frozenset[Cell]
    lairs: tuple[Cell, ...]  # for the mobs at the start
    edges: tuple[Cell, ...]
    buildings: tuple[tuple[Cell, ...], ...]
    reachable: tuple[Cell, ...]


@lru_cache(maxsize=8)
def zones_of(board: Board, margin: float) -> Zones:
    """The map's own objects where it has them, and otherwise its short edges."""
    ground = ground_of(board)
    free = set(ground.standable)
    wide = board.width >= board.height
    home = (0, board.height // 2) if wide else (board.width // 2, 0)

    def marked(kind: str) -> list[Cell]:
        return sorted({cell for site in board.sites_of(kind) for cell in site.cells() if cell in free})

    def depth(cell: Cell) -> int:
        return board.width - 1 - cell[0] if wide else board.height - 1 - cell[1]

    deploy = marked("deploy") or sorted(cell for cell in free if distance(cell, home) <= margin)
    if not deploy:
        return Zones((), frozenset(), (), (), (), ())
    centre = sum(x for x, _ in deploy) / len(deploy), sum(y for _, y in deploy) / len(deploy)
    deploy.sort(key=lambda cell: math.dist(cell, centre))
    field = ground.paths(ANY_WAY).field((deploy[0],))
    reachable = {cell for cell in free if field[cell] < math.inf}

    def within(cells: list[Cell]) -> tuple[Cell, ...]:
        return tuple(cell for cell in cells if cell in reachable)

    everywhere = sorted(reachable)
    rim = [(x, y) for x, y in everywhere if x in (0, board.width - 1) or y in (0, board.height - 1)]
    buildings = [within(site.cells()) for site in board.sites_of("building")]
    return Zones(
        within(deploy),
        frozenset(marked("goal") or (cell for cell in free if depth(cell) <= margin)),
        within(marked("spawn")),
        tuple(rim),
        tuple(filter(None, buildings)),
        tuple(everywhere),
    )
