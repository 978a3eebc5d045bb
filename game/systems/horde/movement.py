"""Moves a mob's figures, along a route or at random."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from game.board.board import Cell, distance
from game.board.paths import SLACK, Path
from game.engine.battle import Battle
from game.model.events import Manner, Moved
from game.systems.adjacency import blocking, foes_beside, gait_of, gap, in_the_way
from game.systems.fire_lines import burn_those_who_crossed
from game.systems.horde.interruptions import Interruptions
from game.systems.horde.routes import Route, every_step, route_to
from game.systems.reactions import intent_of


def advance(
    battle: Battle,
    mob: int,
    route: Route,
    allowance: Mapping[int, float],
    manner: Manner,
    quarries: Sequence[int] = (),
) -> dict[int, Path]:
    """Move each figure toward the goal, making contact only with `quarries`. Return the paths that they took."""
    share = battle.trait_value(mob, "hurry", 1)
    left = {figure: inches * share for figure, inches in allowance.items() if not foes_beside(battle, figure)}
    interruptions = Interruptions(battle, mob)
    went: dict[int, Path] = {}
    steps = every_step(battle, mob)  # a figure may climb to one quarry while the route runs level to another
    while True:
        paths, tripped = _leg(battle, mob, route, left, quarries, interruptions)
        if not paths:
            return went
        battle.emit(Moved(mob, paths, manner))
        for figure, path in paths.items():
            left[figure] -= steps.length(path)
            went[figure] = went.get(figure, path[:1]) + path[1:]
        if battle.fires:
            burn_those_who_crossed(battle, paths)
        if not interruptions.resolve() or not tripped:
            return went
        left = {
            figure: min(
                inches, battle.trait_value(figure, "longest_move", inches)
            )  # one that now crawls is slowed at once
            for figure, inches in left.items()
            if battle.status(figure) == "standing" and not foes_beside(battle, figure)
        }


def _leg(
    battle: Battle,
    mob: int,
    route: Route,
    left: Mapping[int, float],
    quarries: Sequence[int],
    interruptions: Interruptions,
) -> tuple[dict[int, Path], bool]:
    """Move the figures, leaders first, and return their paths and whether one was interrupted.

    Once a figure is interrupted, the rest go no further than it did.
    """
    blocked = blocking(battle, mob)
    standing = battle.standing_allies()
    quarries = [survivor for survivor in quarries if survivor in standing]
    contact = {survivor: battle.ground.adjacent(battle.cell(survivor)) for survivor in standing}
    shunned = {cell for cells in contact.values() for cell in cells}.difference(*(contact[q] for q in quarries))
    taken = shunned.union(battle.occupant)
    pressed = Counter({survivor: len(foes_beside(battle, survivor)) for survivor in quarries})
    route_of = cache(lambda cell: route_to(battle, mob, cell))
    paths: dict[int, Path] = {}
    placed: list[Cell] = []
    cap = math.inf

    def way(start: Cell, inches: float) -> Path:
        for survivor in sorted(quarries, key=lambda who: pressed[who] >= battle.numbers.combat.most_strikers):
            if goals := [cell for cell in contact[survivor] if cell not in taken]:
                charge = route_of(battle.cell(survivor))
                if landing := charge.walk.into([start], charge.field.__getitem__, inches, blocked, goals):
                    pressed[survivor] += 1
                    return landing
        path = route.walk.approach(start, route.field, inches, blocked, taken)
        if placed and not quarries and gap(placed, path[-1]) > battle.numbers.movement.cohesion:
            closer = route.walk.approach(start, route_of(placed[0]).field, inches, blocked, taken)
            if gap(placed, closer[-1]) < gap(placed, path[-1]):
                return closer
        return path

    for figure in sorted(left, key=lambda figure: route.field[battle.cell(figure)]):
        path = way(battle.cell(figure), min(left[figure], cap))
        for step in range(1, len(path)):
            if path[step] not in taken and interruptions.stops_at(figure, path[step]):
                path = path[: step + 1]
                cap = every_step(battle, mob).length(path)
                break
        placed.append(path[-1])
        if len(path) > 1:
            paths[figure] = path
            battle.place(figure, path[-1])
            taken.add(path[-1])
            if path[0] not in shunned:
                taken.discard(path[0])
    return paths, cap < math.inf


def wander(battle: Battle, mob: int) -> None:
    intent = intent_of(battle, mob)
    faces, direction = list(intent.wander), intent.heading
    if direction is None:
        return
    blocked = in_the_way(battle, True) | battle.fires
    lines = {figure: drift_line(battle, figure, direction, faces, blocked) for figure in battle.members(mob)}
    interruptions = Interruptions(battle, mob)
    longest = max(map(len, lines.values()))
    tripping = (
        n
        for n in range(1, longest)
        if any(n < len(line) and interruptions.stops_at(f, line[n]) for f, line in lines.items())
    )
    apart = _stragglers(battle, [line[0] for line in lines.values()])
    for steps in range(next(tripping, longest - 1), 0, -1):
        paths = _stop_after(battle, lines, steps, direction)
        if _stragglers(battle, [path[-1] for path in paths.values()]) <= apart:
            break
    else:
        return
    paths = {figure: path for figure, path in paths.items() if len(path) > 1}
    if paths:
        for figure, path in paths.items():
            battle.place(figure, path[-1])
        battle.emit(Moved(mob, paths, "wander"))
        interruptions.resolve()


def drift_line(
    battle: Battle, figure: int, direction: tuple[float, float], faces: list[int], blocked: set[Cell]
) -> Path:
    """Return a wandering figure's straight path, as far as the first obstacle."""
    inches: float = sum(math.ceil(battle.trait_value(figure, "wander", face)) for face in faces)
    inches = min(inches, battle.trait_value(figure, "longest_move", inches))
    walk = battle.ground.paths(gait_of(battle, figure, doors=False))
    start, stride = battle.cell(figure), max(map(abs, direction))
    path, floor = [start], battle.board.floor(start)
    while True:
        along = len(path) / stride
        cell = start[0] + round(direction[0] * along), start[1] + round(direction[1] * along)
        inches -= walk.steps(path[-1]).get(cell, math.inf)
        if inches < -SLACK or cell in blocked or battle.board.floor(cell) != floor:
            return tuple(path)
        path.append(cell)


def _stop_after(
    battle: Battle, lines: Mapping[int, Path], steps: int, direction: tuple[float, float]
) -> dict[int, Path]:
    """Cut each figure's line to at most `steps`, ending on a free cell. The figures in front choose first."""
    taken, paths = set(battle.occupant), {}
    for figure in sorted(lines, key=lambda f: -(lines[f][0][0] * direction[0] + lines[f][0][1] * direction[1])):
        path = lines[figure][: steps + 1]
        taken.discard(path[0])
        while path[-1] in taken:
            path = path[:-1]
        taken.add(path[-1])
        paths[figure] = path
    return paths


def _stragglers(battle: Battle, cells: list[Cell]) -> int:
    """Return how many separate groups the cells form, minus one."""
    groups, rest = 0, set(cells)
    while rest:
        groups += 1
        group = [rest.pop()]
        for cell in group:
            near = {other for other in rest if distance(cell, other) <= battle.numbers.movement.cohesion}
            rest -= near
            group += near
    return groups - 1
