"""The way that a mob takes to a place."""

import math
from typing import NamedTuple

from game.board.board import Cell
from game.board.paths import Beeline, Field, Paths
from game.engine.battle import Battle
from game.model.components import Mob
from game.systems.adjacency import gait_of, obstacles_for


class Route(NamedTuple):
    goal: Cell
    field: Field  # runs through shut doors and gates, since the mob will break them
    walk: Paths  # the steps that it can take now
    planned: Paths
    needs_climb: bool = False


def route_to(battle: Battle, mob: int, goal: Cell) -> Route:
    ground, cells = battle.ground, battle.cells(mob)
    walk = ground.paths(gait_of(battle, mob, doors=False))
    route, served = None, 0
    for climbs in (True,) if has_piled(battle, mob) else (False, True):
        planned = ground.paths(gait_of(battle, mob, gates=True, climbs=climbs))
        field = planned.field((goal,), obstacles_for(battle, mob))
        if battle.fires and all(field[cell] == math.inf for cell in cells):  # it waits at the fire's edge
            field = planned.field((goal,), battle.obstacles)
        # The figures are counted, so that the rest of a mob still climbs once its first figure is up.
        if (count := len(cells) - list(map(field.__getitem__, cells)).count(math.inf)) > served:
            steps = every_step(battle, mob) if climbs else walk
            route, served = Route(goal, field, steps, planned, climbs), count
        if served == len(cells):
            break
    return route or Route(goal, Beeline(goal), walk, walk)


def every_step(battle: Battle, mob: int) -> Paths:
    """Return the steps that any of the mob's routes may take now."""
    return battle.ground.paths(gait_of(battle, mob, doors=False, climbs=has_piled(battle, mob)))


def has_piled(battle: Battle, mob: int) -> bool:
    return battle.get(mob, Mob).piled >= battle.numbers.movement.pile_rounds


def next_step(battle: Battle, mob: int, route: Route) -> tuple[Cell, Cell | None]:
    """Return where the leading figure stands, and where it would step next."""
    lead = min(battle.cells(mob), key=route.field.__getitem__)
    return lead, route.planned.downhill(lead, route.field)


def barrier_ahead(battle: Battle, mob: int, route: Route) -> Cell | None:
    _, step = next_step(battle, mob, route)
    return step if step and battle.ground.is_shut(step) else None


def barriers_on(battle: Battle, mob: int, route: Route) -> list[Cell]:
    """Return the shut doors, gates and barricades that the leading figure will come to, in order."""
    _, step = next_step(battle, mob, route)
    steps = []
    while step:
        steps.append(step)
        step = route.planned.downhill(step, route.field)
    return list(filter(battle.ground.is_shut, steps))
