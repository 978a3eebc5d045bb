"""Where a survivor can get to: on foot, with a floor for free, or by leaping between roofs."""

import heapq
import math
from collections.abc import Container, Iterator
from itertools import pairwise

from game.board.board import Cell, Terrain
from game.board.paths import SLACK, Path, Reach
from game.board.steps import AROUND, ROUGH
from game.engine.battle import Battle
from game.engine.strike import OddsNote
from game.language import tr
from game.model.components import Turn
from game.systems.adjacency import in_the_way, survivor_paths


def _extended(plain: Reach, further: dict[Cell, tuple[float, Path]]) -> Reach:
    cost = {cell: cost for cell, (cost, _) in further.items()} | plain.cost
    return Reach(cost, lambda cell: plain.path(cell) if cell in plain.cost else further[cell][1])


def reach_of(battle: Battle, survivor: int, inches: float, may_leap: bool = True) -> Reach:
    """Return the cells that a survivor can reach.

    A skill is used only for a cell that is out of reach without it, and a leap is the last resort.
    """
    known, key = battle.world.answers, ("reach", survivor, inches, may_leap, battle.ground)
    if (reach := known.get(key)) is None:
        reach = known[key] = _find_reach(battle, survivor, inches, may_leap)
    return reach


def _find_reach(battle: Battle, survivor: int, inches: float, may_leap: bool) -> Reach:
    start, blocked = battle.cell(survivor), in_the_way(battle, False)
    reach = survivor_paths(battle, survivor).reach([start], inches, blocked)
    free = _has_free_floor(battle, survivor)
    if free and (battle.board.floor(start) or Terrain.LADDER in map(battle.board.letter, reach.cost)):
        reach = _extended(reach, _search(battle, survivor, inches, blocked, free, False))
    if may_leap and battle.trait_value(survivor, "leap") and any(map(battle.board.floor, reach.cost)):
        reach = _extended(reach, _search(battle, survivor, inches, blocked, free, True))
    return reach


def _has_free_floor(battle: Battle, survivor: int) -> bool:
    return bool(battle.trait_value(survivor, "free_floor")) and not battle.get(survivor, Turn).climbed


def _search(
    battle: Battle, survivor: int, inches: float, blocked: Container[Cell], free: bool, leap: bool
) -> dict[Cell, tuple[float, Path]]:
    steps, floor = survivor_paths(battle, survivor).steps, battle.board.floor
    best: dict[Cell, tuple[float, Path]] = {}
    queue: list[tuple[float, Path, bool, bool]] = [(0.0, (battle.cell(survivor),), free, leap)]
    seen = set()
    while queue:
        spent, path, free, leap = heapq.heappop(queue)
        here = path[-1]
        if spent > inches + SLACK or (here in blocked and len(path) > 1) or (here, free, leap) in seen:
            continue
        seen.add((here, free, leap))
        best.setdefault(here, (spent, path))
        for step, toll in steps(here).items():
            waived = free and floor(step) != floor(here)
            heapq.heappush(queue, (spent + toll * (not waived), (*path, step), free and not waived, leap))
        for landing in _landings(battle, survivor, here) if leap else ():
            heapq.heappush(queue, (spent + math.dist(here, landing), (*path, landing), free, False))
    return best


def _landings(battle: Battle, survivor: int, edge: Cell) -> Iterator[Cell]:
    """Yield the roof cells, no higher than this one, that lie straight across a gap."""
    board, height = battle.board, battle.board.floor(edge)
    for dx, dy in AROUND[:4] if height else ():
        for span in range(1, int(battle.trait_value(survivor, "leap")) + 2):
            cell = edge[0] + dx * span, edge[1] + dy * span
            if not board.holds(cell) or board.floor(cell) > height:
                break
            if span > 1 and board.floor(cell) and battle.ground.can_stand(cell) and drop_between(battle, edge, cell):
                yield cell
            if board.floor(cell) == height:
                break


def drop_between(battle: Battle, edge: Cell, landing: Cell) -> Cell | None:
    """Return where a failed leap ends, which is the first free cell that is lower than both roofs."""
    span, floor = round(math.dist(edge, landing)), battle.board.floor
    dx, dy = (landing[0] - edge[0]) // span, (landing[1] - edge[1]) // span
    gap = [(edge[0] + dx * n, edge[1] + dy * n) for n in range(1, span)]
    free = (cell for cell in gap if battle.ground.can_stand(cell) and cell not in battle.occupant)
    return next((cell for cell in free if floor(cell) < floor(landing)), None)


def is_leap(before: Cell, cell: Cell) -> bool:
    return math.dist(before, cell) >= 2


def length_of(battle: Battle, survivor: int, path: Path) -> float:
    """Return the path's length in inches, counting the full cost of every change of floor."""
    steps = survivor_paths(battle, survivor).steps
    return sum(steps(before).get(cell) or math.dist(before, cell) for before, cell in pairwise(path))


def takes_free_floor(battle: Battle, survivor: int, path: Path, inches: float) -> bool:
    return _has_free_floor(battle, survivor) and length_of(battle, survivor, path) > inches + 2 * SLACK


def movement_notes(
    battle: Battle, survivor: int, path: Path, inches: float, runs: bool = False
) -> tuple[OddsNote, ...]:
    """Return a note for each skill that affects this walk, or that it ends because it `runs`."""
    notes = _notes_on_the_walk(battle, survivor, path, inches)
    if not (runs and notes):
        return notes
    traits = battle.content.traits
    ended = {traits[own].name for own in battle.traits(survivor) if "ran" in traits[own].until}
    return tuple(OddsNote(one.cause, tr("a run ends it"), -1) if one.cause in ended else one for one in notes)


def _notes_on_the_walk(battle: Battle, survivor: int, path: Path, inches: float) -> tuple[OddsNote, ...]:
    values = ["plods", "laden", "sensed_from", "unseen_on", "disguised", "strains"]
    if battle.trait_value(survivor, "plods"):
        values.append("pace_dice")
    if not battle.notes(survivor, *values, "rough", "free_floor", "leap"):
        return ()
    if any(battle.board.letter(cell) in ROUGH for cell in path[1:]):
        values.append("rough")
    if takes_free_floor(battle, survivor, path, inches):
        values.append("free_floor")
    if any(is_leap(*step) for step in pairwise(path)):
        values.append("leap")
    return battle.notes(survivor, *values)
