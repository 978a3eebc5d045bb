"""Where a person in the Master's seat may set down a mob that is coming on."""

from collections.abc import Sequence

from game.board.board import Cell
from game.engine.battle import Battle
from game.language import tr, trn
from game.model.orders import Refused
from game.model.round_state import AskDeploy, Origin
from game.systems.entity_factory import room_around
from game.systems.master.spawning import beyond
from game.systems.zones import zones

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


def _zone(battle: Battle, origin: Origin) -> Sequence[Cell]:
    where, board = zones(battle), battle.board
    if origin == "lairs" and where.far_edge:
        axis, length = (0, board.width) if board.width >= board.height else (1, board.height)
        far = where.far_edge[0][axis] > length / 2
        return [*where.lairs, *(cell for cell in where.reachable if (cell[axis] > length / 2) == far)]
    return {"far_edge": where.far_edge, "long_edges": where.long_edges, "edges": where.edges}.get(origin, ())


def deployment_cells(battle: Battle, ask: AskDeploy, mob: int) -> frozenset[Cell]:
    """Return the cells where a person may deploy the mob.

    If the mission's own zone has no room, any cell far enough from the squad is allowed, as it is for the computer.
    """
    cells = beyond(battle, _zone(battle, ask.origin(mob)), ask.inches)
    return frozenset(cells or beyond(battle, zones(battle).reachable, ask.inches))


def formation(battle: Battle, ask: AskDeploy, mob: int, spot: Cell) -> list[Cell]:
    """Return a cell near `spot` for each of the mob's figures, or raise Refused."""
    if spot not in deployment_cells(battle, ask, mob):
        raise Refused(_ORIGINS[ask.origin(mob)].format(mob=battle.name(mob), inches=f"{ask.inches:g}"))

    def allowed(cell: Cell) -> bool:
        return battle.ground.can_stand(cell) and bool(beyond(battle, [cell], ask.inches))

    size = len(battle.members(mob))
    cells = room_around(battle, spot, size, allowed)
    if len(cells) < size:
        raise Refused(trn("There is no room there for {n} figure.", "There is no room there for {n} figures.", size))
    return cells
