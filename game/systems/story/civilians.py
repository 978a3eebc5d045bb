"""Civilians join a survivor who comes to them, and follow that survivor after each of their turns."""

from game.board.board import Cell
from game.board.ground import Ground
from game.board.paths import Path
from game.engine.battle import Battle
from game.model.components import Following, Staying
from game.model.events import Joined
from game.systems.adjacency import beside, foes_beside, gait_of, in_the_way
from game.systems.alerting import update_noticing
from game.systems.carrying import step_to
from game.systems.leaving import leave, may_leave
from game.systems.master.face_down_markers import turn_over_seen
from game.systems.noticing import is_waiting
from game.systems.story.areas import within_reach_of
from game.systems.story.names import answers_to
from game.systems.story.objectives import area_of, open_objectives


def followers_of(battle: Battle, leader: int) -> list[int]:
    return [who for who in battle.civilians("standing") if leader_of(battle, who) == leader]


def leader_of(battle: Battle, civilian: int) -> int | None:
    following = battle.world.find(civilian, Following)
    return following.leader if following else None


def would_join(battle: Battle, cell: Cell, ground: Ground | None = None) -> list[int]:
    """Return the civilians who would join a survivor whose move ended in this cell."""
    near = beside(battle, cell, ground) if battle.civilians("standing") else []
    return [who for who in near if is_waiting(battle, who) and not battle.world.find(who, Staying)]


def set_leader(battle: Battle, civilian: int, leader: int | None) -> None:
    if leader:
        battle.world.put(civilian, Following(leader))
    else:
        battle.world.drop(civilian, Following)
    battle.emit(Joined(civilian, leader))


def update_leaders(battle: Battle, movers: set[int]) -> None:
    """Let civilians join the survivors who have just moved, and stop following those who are down or gone."""
    for civilian in battle.civilians("standing"):
        if (leader := leader_of(battle, civilian)) and battle.status(leader) != "standing":
            set_leader(battle, civilian, None)
    for survivor in filter(movers.__contains__, battle.humans("standing")):
        for civilian in would_join(battle, battle.cell(survivor)):
            set_leader(battle, civilian, survivor)


def following_paths(battle: Battle, leader: int, cell: Cell, ground: Ground, followers: list[int]) -> dict[int, Path]:
    """Return the way that each follower would take, in turn, if the leader's turn ended in this cell."""
    taken, paths = set(battle.occupant) - {battle.cell(leader)} | {cell}, {}
    for civilian in followers:
        if not foes_beside(battle, civilian):
            taken.remove(battle.cell(civilian))
            paths[civilian] = _way_to_leader(battle, civilian, cell, ground, taken)
            taken.add(paths[civilian][-1])
    return {civilian: path for civilian, path in paths.items() if len(path) > 1}


def _way_to_leader(battle: Battle, civilian: int, leader: Cell, ground: Ground, taken: set[Cell]) -> Path:
    """A civilian keeps out of contact, and steps into the area of their escort once the leader is in or beside it."""
    here, paths = battle.cell(civilian), ground.paths(gait_of(battle, civilian, doors=False))
    reach = paths.reach([here], battle.numbers.movement.follow, in_the_way(battle, False))
    field, next_to = paths.field((leader,), battle.obstacles), set(ground.adjacent(leader))
    escorts = (one for one in open_objectives(battle) if one.kind == "escort")
    areas = [area_of(battle, escort) for escort in escorts if answers_to(battle, civilian, escort.who or "")]
    safety = frozenset[Cell]().union(*(area for area in areas if leader in within_reach_of(battle, area)))

    def rank(cell: Cell) -> tuple[bool, float, float, Cell]:
        return cell not in safety, 0.0 if cell in next_to else field[cell], round(reach.cost[cell], 6), cell

    free = (cell for cell in sorted(reach.cost, key=rank) if cell not in taken)
    return reach.path(next((cell for cell in free if not foes_beside(battle, civilian, cell, ground)), here))


def follow_leader(battle: Battle, leader: int) -> None:
    """Move the followers of a survivor whose turn has ended."""
    for civilian in battle.world.having(Staying):
        battle.world.drop(civilian, Staying)
    if not (followers := followers_of(battle, leader)) or battle.status(leader) != "standing":
        return
    for civilian, path in following_paths(battle, leader, battle.cell(leader), battle.ground, followers).items():
        for step, cell in enumerate(path[1:], 1):
            step_to(battle, civilian, cell, "move")
            found = turn_over_seen(battle, path[step:])
            update_noticing(battle, None if found else civilian)


def take_followers_out(battle: Battle, leader: int) -> None:
    for civilian in followers_of(battle, leader):
        if may_leave(battle, civilian) or civilian in beside(battle, battle.cell(leader)):
            leave(battle, civilian)
