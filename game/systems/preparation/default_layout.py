"""Lays barricades across the ways that lead to the squad, and traps in front of them. It rolls no dice."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from game.board.board import Cell, Terrain, distance
from game.board.paths import Path
from game.engine.battle import Battle
from game.systems.adjacency import gap
from game.systems.preparation.pieces import left_to_place, objection, placed, put, trap_weapon
from game.systems.zones import ANY_WAY, zones

_MOST_APPROACHES = 120
_LONGEST_LINE = 3  # barricades
_OPEN_END = 0.5  # A line is worth this share for each end that the undead can walk round.
_ROOM_FOR_SQUAD = 2.5  # inches
_TRAP_LEAD = 2.0  # inches in front of a barricade


def lay_out(battle: Battle, area: Sequence[Cell]) -> None:
    """Place the whole stock, or as much of it as the area has room for."""
    if not battle.humans("standing"):
        return
    approaches = _approaches(battle, frozenset(area))
    _lay_barricades(battle, area, approaches)
    _lay_traps(battle, area, approaches)


def _approaches(battle: Battle, area: frozenset[Cell]) -> list[Path]:
    """Return the shortest ways to the squad from all round the board's edge, each cut down to its part in the area."""
    paths, edges = battle.ground.paths(ANY_WAY), zones(battle).edges
    field = paths.field(tuple(placed(battle, "survivor")), battle.obstacles)

    def walk(cell: Cell | None) -> Iterator[Cell]:
        while cell:
            yield cell
            cell = paths.downhill(cell, field)

    starts = edges[:: 1 + len(edges) // _MOST_APPROACHES]
    return [way for start in starts if (way := tuple(filter(area.__contains__, walk(start))))]


def _lay_barricades(battle: Battle, area: Sequence[Cell], approaches: list[Path]) -> None:
    squad = list(placed(battle, "survivor"))
    free = {cell for cell in area if not objection(battle, "barricade", cell)}
    unbarred = approaches
    while (left := left_to_place(battle, "barricade")) and free:
        roomy = {cell for cell in free if gap(squad, cell) >= _ROOM_FOR_SQUAD} or free
        line = (
            _best_line(battle, roomy, unbarred, left)
            or _best_line(battle, roomy, approaches, left)
            or (min(roomy, key=lambda cell: (gap(squad, cell), cell)),)
        )
        for cell in line:
            put(battle, "barricade", None, cell)
        free -= set(line)
        unbarred = [way for way in unbarred if set(line).isdisjoint(way)]


def _best_line(battle: Battle, free: set[Cell], approaches: list[Path], most: int) -> tuple[Cell, ...]:
    """Return the line that does most for each barricade in it. Of two equals, the nearer is taken.

    The approaches that a line bars count by their square root, so that a quiet gap beats a busy stretch of open ground.
    """
    squad, users = list(placed(battle, "survivor")), dict[tuple[Cell, Cell], set[int]]()
    for number, way in enumerate(approaches):
        for n, cell in enumerate(way[:-1]):
            ahead = way[min(n + 2, len(way) - 1)]
            across = (0, 1) if abs(ahead[0] - cell[0]) >= abs(ahead[1] - cell[1]) else (1, 0)
            users.setdefault((cell, across), set()).add(number)
    worth: dict[tuple[Cell, ...], float] = {}
    for (x, y), (dx, dy) in users:
        for length in range(1, min(most, _LONGEST_LINE) + 1):
            for first in range(1 - length, 1):
                before, *line, after = ((x + n * dx, y + n * dy) for n in range(first - 1, first + length + 1))
                open_ends = sum(_is_passed(battle, end, (x, y)) for end in (before, after))
                if free.issuperset(line):
                    barred = set[int]().union(*(users.get((cell, (dx, dy)), ()) for cell in line))
                    # A line that can be walked round is judged as a long one, since a short one delays nobody.
                    cost = _LONGEST_LINE + 1 / length if open_ends else length
                    worth[tuple(line)] = math.sqrt(len(barred)) * _OPEN_END**open_ends / cost
    return max(worth, key=lambda line: (worth[line], -gap(squad, line[len(line) // 2]), line), default=())


def _is_passed(battle: Battle, end: Cell, level_with: Cell) -> bool:
    """Return whether the undead can walk round this end of a line: it is clear ground, or a lone pillar or crate."""
    sides = [_is_clear(battle, near, level_with) for near in battle.ground.around(end)]
    return _is_clear(battle, end, level_with) or all(sides)


def _is_clear(battle: Battle, cell: Cell, level_with: Cell) -> bool:
    board = battle.board
    return board.holds(cell) and board.letter(cell) == Terrain.OPEN and board.floor(cell) == board.floor(level_with)


def _lay_traps(battle: Battle, area: Sequence[Cell], approaches: list[Path]) -> None:
    weapon, barricades = trap_weapon(battle), placed(battle, "barricade")
    spared = [*map(battle.cell, battle.standing_allies()), *battle.obstacles]
    free = [cell for cell in area if gap(spared, cell) > weapon.width / 2 and not objection(battle, "trap", cell)]
    for _ in range(left_to_place(battle, "trap")):
        free = [cell for cell in free if gap(list(placed(battle, "trap")), cell) >= weapon.width]
        if not free:
            return
        traffic = Counter(cell for way in approaches for cell in way)
        in_front = Counter(cell for way in approaches for cell in _before(way, barricades))
        cell = max(free, key=lambda cell: (in_front[cell], traffic[cell], gap(spared, cell)))
        put(battle, "trap", None, cell)
        approaches = [way for way in approaches if gap(way, cell) > weapon.range] or approaches


def _before(way: Path, barricades: dict[Cell, int]) -> Iterator[Cell]:
    """Yield the last cell of an approach that is well short of the first barricade on it, if it meets one."""
    met = next((n for n, cell in enumerate(way) if cell in barricades), 0)
    short = (cell for cell in reversed(way[:met]) if distance(cell, way[met]) >= _TRAP_LEAD)
    return islice(short, 1)
