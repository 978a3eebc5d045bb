"""Bots that try cheap ways to survive a hold. Each is the veteran, with its choice of where to stand overruled."""

import math
from abc import abstractmethod
from collections.abc import Callable, Collection

from scipy import ndimage

from game.ai.bot import Bot, Decision, Thought
from game.ai.mission_goal import PACE, MissionGoal, mission_goal_of
from game.ai.veteran import Veteran
from game.board.board import Cell
from game.board.grids import grids_of
from game.engine.battle import Battle
from game.model.components import Mob
from game.model.orders import End, Hide
from game.session.legal_orders import plan_or_none
from game.systems.story.objectives import pick_up_of
from game.systems.zones import ANY_WAY, zones

FIRM, LOOSE = 0.3, 0.06  # These are the costs of each inch from the chosen ground. A threat can outweigh LOOSE.
WAY_IN = 4  # A camp with one entrance fewer is worth this many inches of walking.
LEAST_CAMP = 6  # A camp needs at least this many cells.
NEAR = 14  # A hunting mob within this many inches makes the bot run, or stop hiding.

Area = frozenset[Cell]


class Trick(Veteran):
    haste = LOOSE

    @abstractmethod
    def ground(self, battle: Battle, me: int) -> Collection[Cell]: ...

    def goal(self, battle: Battle, me: int) -> MissionGoal | None:
        goal = mission_goal_of(battle, me)
        if goal is None or _is_due_back(battle, me, goal):
            return goal and goal._replace(haste=LOOSE)
        cells = frozenset(self.ground(battle, me))
        return goal._replace(cells=cells, field=goal.paths.field(cells, battle.obstacles), haste=self.haste)


class Camper(Trick):
    """A bot that keeps to an area, and fills the cells in `posts` first."""

    def __init__(self, area: Area, haste: float = LOOSE, posts: Collection[Cell] = ()) -> None:
        self.area, self.haste, self._posts = area, haste, posts

    def ground(self, battle: Battle, me: int) -> Collection[Cell]:
        return [cell for cell in self._posts if battle.occupant.get(cell, me) == me] or self.area


class Hider(Camper):
    def think(self, battle: Battle) -> Thought:
        me = battle.flow.active
        assert me is not None
        if battle.cell(me) in self.area and _clear_of_hunters(battle, [battle.cell(me)]):
            if plan_or_none(battle, Hide()):
                yield Decision(Hide(), "")
            elif battle.trait_value(me, "hidden"):
                yield Decision(End(), "")
        yield from super().think(battle)


class Kiter(Trick):
    def ground(self, battle: Battle, me: int) -> Collection[Cell]:
        anywhere = zones(battle).reachable
        return _clear_of_hunters(battle, anywhere) or anywhere


def _is_due_back(battle: Battle, me: int, goal: MissionGoal) -> bool:
    """Return whether it is time to go back, because only survivors at the beacon are flown out."""
    assert battle.flow.last_round
    rounds = 2 + max(1, goal.field[battle.cell(me)] / PACE)
    return bool(pick_up_of(battle)) and battle.flow.last_round - battle.flow.round < rounds


def _clear_of_hunters(battle: Battle, cells: Collection[Cell]) -> list[Cell]:
    hunters = (mob for mob in battle.mobs() if battle.get(mob, Mob).state == "hunting")
    leads = [cell for mob in hunters for cell in battle.cells(mob)[:1]]
    return [cell for cell in cells if all(math.dist(cell, lead) > NEAR for lead in leads)]


def _rooms(battle: Battle) -> list[Area]:
    return [frozenset(cells) for cells in zones(battle).buildings if len(cells) >= LEAST_CAMP]


def _roofs(battle: Battle) -> list[Area]:
    labels, count = ndimage.label(grids_of(battle.board)[1])
    found = (frozenset(cell for cell in zones(battle).reachable if labels[cell] == n + 1) for n in range(count))
    return [roof for roof in found if len(roof) >= LEAST_CAMP]


def _camp(battle: Battle, areas: list[Area], haste: float, blocks: bool = False) -> Camper | None:
    """Make a bot that camps in an area near the base with few entrances.

    With `blocks`, the squad stands in the entrances.
    """
    if not areas:
        return None
    paths = battle.ground.paths(ANY_WAY)
    walk = paths.field(zones(battle).base[:1])
    ways_in = {area: [cell for cell in area if not area.issuperset(paths.steps(cell))] for area in areas}
    best = min(areas, key=lambda area: WAY_IN * len(ways_in[area]) + min(walk[cell] for cell in area))
    return Camper(best, haste, ways_in[best] if blocks else ())


def _hide(battle: Battle) -> Hider:
    return Hider(max(_rooms(battle), key=lambda room: math.dist(min(room), zones(battle).base[0])))


# Each makes its bot for a battle whose hold has just begun, or returns None if the map has no place for the trick.
TRICKS: dict[str, Callable[[Battle], Bot | None]] = {
    "roof": lambda battle: _camp(battle, _roofs(battle), FIRM),
    "ladder": lambda battle: _camp(battle, _roofs(battle), FIRM, blocks=True),
    "doorway": lambda battle: _camp(battle, _rooms(battle), FIRM, blocks=True),
    "room": lambda battle: _camp(battle, _rooms(battle), LOOSE),
    "kite": lambda battle: Kiter(),
    "hide": _hide,
}
