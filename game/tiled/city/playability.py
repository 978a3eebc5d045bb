"""Decides whether a drafted city is fit to play on."""

import math

from game.board.board import Board, Cell, Terrain
from game.board.paths import SLACK, Field, Paths
from game.board.steps import Gait
from game.tiled.city.area import BASE, Area, CrossingSites
from game.tiled.city.sites import LIGHTS, TANKS

WALK = 62, 72  # inches from any cell of the deploy area to the goal
DETOUR = 90  # the greatest length of the second route
ROUTE_GAP = 2  # cells that the second route keeps from the first
SHARED_ENDS = 12  # columns at each end where the two may meet
LEAST_BUILDINGS = 4
LEAST_SPAWNS = 11
LONG_VIEW = 18
MOST_OPENNESS = 29_000  # the Arrival map has about 18,000
OPAQUE = Terrain.WALL + Terrain.DOOR
STANDABLE = Terrain.OPEN + Terrain.RUBBLE + Terrain.BARRICADE + Terrain.LADDER


def is_fit(board: Board, heading: CrossingSites) -> bool:
    return _is_stocked(board) and _openness(board) <= MOST_OPENNESS and _can_be_crossed(board, heading)


def _is_stocked(board: Board) -> bool:
    spawns = board.sites_of("spawn")
    lairs = [cell for site in spawns for cell in site.cells() if board.letter(cell) == Terrain.OPEN]
    return (
        set("".join(board.terrain)) == set(Terrain)
        and not all(map(BASE.grown(1).holds, board.cells_of(Terrain.GATE)))
        and TANKS[0] <= len(board.sites_of("tank")) <= TANKS[1]
        and len(board.sites_of("light")) >= LIGHTS[0]
        and len(board.sites_of("building")) >= LEAST_BUILDINGS
        and len(spawns) >= LEAST_SPAWNS
        and {y for x, y in lairs if not board.floor((x, y))} >= {0, board.height - 1}
        and sum(board.letter(cell) == Terrain.OPEN for cell in BASE.cells()) >= 20
    )


def _openness(board: Board) -> int:
    """Return about twice the number of long sight lines along rows and columns, as a cheap measure of openness."""
    rows = [
        "".join("#" if letter in OPAQUE or floor != "0" else "." for letter, floor in zip(letters, floors, strict=True))
        for letters, floors in zip(board.terrain, board.floors, strict=True)
    ]
    columns = map("".join, zip(*rows, strict=True))
    return sum(max(0, len(view) - LONG_VIEW) ** 2 for line in (*rows, *columns) for view in line.split("#"))


def _can_be_crossed(board: Board, heading: CrossingSites) -> bool:
    """Return whether all ground is reachable and two routes lead across, with gates shut and tanks in the way."""
    shut = [*board.cells_of(Terrain.GATE), *(site.at for site in board.sites_of("tank"))]
    paths = Paths(board, Gait(), shut)
    start, goal = heading.deploy.centre, tuple(heading.goal.cells())
    from_start = paths.field((start,))
    if any(from_start[cell] == math.inf and cell not in shut for cell in board.cells_of(STANDABLE)):
        return False
    to_goal = paths.field(goal)
    forced = Paths(board, Gait(), ()).field(goal)
    starts = heading.deploy.cells()
    if (
        min(forced[cell] for cell in starts) < WALK[0] - SLACK
        or max(to_goal[cell] for cell in starts) > WALK[1] + SLACK
    ):
        return False
    middle = [cell for cell in _route(paths, start, to_goal) if SHARED_ENDS <= cell[0] < board.width - SHARED_ENDS]
    barred = [near for cell in middle for near in Area(*cell, 1, 1).grown(ROUTE_GAP).cells() if board.holds(near)]
    return Paths(board, Gait(), {*shut, *barred}).field(goal)[start] <= DETOUR + SLACK


def _route(paths: Paths, start: Cell, field: Field) -> list[Cell]:
    route = [start]
    while field[route[-1]]:
        # The distances are rounded, so that the order in which a library adds up the steps cannot break a tie.
        route.append(min((round(toll + field[step], 6), step) for step, toll in paths.steps(route[-1]).items())[1])
    return route
