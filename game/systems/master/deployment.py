"""Where the Zombie Master may set down a mob that is coming on."""

from collections.abc import Sequence

from game.board.board import Board, Cell
from game.caches import battle_cache
from game.engine.battle import Battle
from game.language import tr, trn
from game.model.orders import Refused
from game.model.round_state import AskDeploy, Origin
from game.systems.adjacency import gap
from game.systems.entity_factory import room_around
from game.systems.master.spawning import beyond
from game.systems.zones import Zones, zones, zones_of

MOB_SPACING = 9.0  # inches between starting mobs, so that they do not merge at once
_ORIGINS: dict[Origin, str] = {
    "lairs": tr('{mob} starts in the far half of the board, {inches}" or more from the squad.'),
    "far_edge": tr('{mob} starts on the far edge, {inches}" or more from the squad.'),
    "long_edges": tr('{mob} starts on a long edge, {inches}" or more from the squad.'),
    "edges": tr('{mob} starts on an edge, {inches}" or more from the squad.'),
    "anywhere": tr('{mob} starts anywhere that the squad could walk to, {inches}" or more from the squad.'),
}


def ask_to_deploy(battle: Battle, mobs: dict[int, Origin], inches: float) -> None:
    if mobs and battle.terms.master == "human":
        battle.update_flow(prompt=AskDeploy(tuple(mobs), tuple(mobs.values()), inches))


def _zone(board: Board, where: Zones, origin: Origin) -> Sequence[Cell]:
    if origin == "lairs" and where.far_edge:
        axis, length = (0, board.width) if board.width >= board.height else (1, board.height)
        far = where.far_edge[0][axis] > length / 2
        return [*where.lairs, *(cell for cell in where.reachable if (cell[axis] > length / 2) == far)]
    return {"far_edge": where.far_edge, "long_edges": where.long_edges, "edges": where.edges}.get(origin, ())


def deployment_cells(battle: Battle, ask: AskDeploy, mob: int) -> frozenset[Cell]:
    """Return the cells where a person may deploy the mob.

    If the mission's own zone has no room, any cell far enough from the squad is allowed, as it is for the computer.
    """
    cells = beyond(battle, _zone(battle.board, zones(battle), ask.origin(mob)), ask.inches)
    return frozenset(cells or beyond(battle, zones(battle).reachable, ask.inches))


def formation(battle: Battle, ask: AskDeploy, mob: int, spot: Cell) -> list[Cell]:
    """Return a cell near `spot` for each of the mob's figures, or raise Refused."""
    if spot not in deployment_cells(battle, ask, mob):
        raise Refused(_ORIGINS[ask.origin(mob)].format(mob=battle.name(mob), inches=f"{ask.inches:g}"))

    return formation_at(battle, spot, len(battle.members(mob)), ask.inches)


def formation_at(battle: Battle, spot: Cell, size: int, inches: float) -> list[Cell]:
    def allowed(cell: Cell) -> bool:
        return battle.ground.can_stand(cell) and bool(beyond(battle, [cell], inches))

    cells = room_around(battle, spot, size, allowed)
    if len(cells) < size:
        raise Refused(trn("There is no room there for {n} figure.", "There is no room there for {n} figures.", size))
    return cells


def starting_ground(battle: Battle) -> tuple[Cell, ...]:
    """Return the cells around which the Master may place a starting mob with the director on."""
    mission, squad = battle.mission, tuple(map(battle.cell, battle.standing_allies()))
    assert mission
    origins = tuple(group.where for group in mission.muster)
    return _starting_ground(battle.board, battle.numbers.master.margin, mission.start, origins, squad, mission.distance)


@battle_cache(2)
def _starting_ground(
    board: Board, margin: float, start: str, origins: tuple[Origin, ...], squad: tuple[Cell, ...], inches: float
) -> tuple[Cell, ...]:
    where = zones_of(board, margin, start == "base")
    far = [cell for cell in where.reachable if gap(squad, cell) >= inches]
    own = {cell for origin in origins for cell in _zone(board, where, origin) or far}
    return tuple(filter(own.__contains__, far)) or tuple(far)
