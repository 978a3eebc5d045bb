"""Reads from a mission's objectives where a bot's survivor should go next."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.board.board import Cell
from game.content.story import BEACON, GOAL, HOME, Objective
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Contact
from game.systems.adjacency import gap, survivor_paths
from game.systems.noticing import is_waiting
from game.systems.story.areas import is_area, salvage_left, within_reach_of
from game.systems.story.civilians import leader_of
from game.systems.story.jobs import jobs_of
from game.systems.story.objectives import (
    area_of,
    collects_salvage,
    is_pick_up,
    open_objectives,
    progress_of,
    status_of,
    still_there,
    still_to_do,
    where_to_go,
)
from game.systems.zones import ANY_WAY, zones

Aim = Literal["leave", "reach", "stand", "seek"]

DETOUR = 7.0  # A survivor goes this many inches out of their way for a cache or an optional objective.
UNDISTURBED = 18.0  # They do so only with no hunting mob this near.
LEFT_BEHIND = 13.0  # A leader goes back for a civilian who is this far away.
_PLACES = {GOAL: tr("the far edge"), HOME: tr("the home edge"), BEACON: tr("the beacon")}


class Destination(NamedTuple):
    aim: Aim
    place: str  # This names it for the player.
    cells: frozenset[Cell]
    # The further rounds that the work there takes. With None, the squad only lets time pass, and need not hurry.
    rounds: int | None = 0
    is_last: bool = False  # Getting there ends the mission or the board, so pursuers can be left behind.


def destination_of(battle: Battle, survivor: int) -> Destination:
    """Return where the first objective that asks anything of the squad sends this survivor.

    Fetching a civilian who waits comes first, and leaving comes last.
    """
    ways_out = [one for one in battle.objectives if one.kind == "leave" and status_of(battle, one) == "done"]
    needed = [one for one in still_to_do(battle) if status_of(battle, one) == "open"]
    ranked = (
        sorted(needed, key=lambda one: (one.kind == "survive", one.kind == "leave", not _must_fetch(battle, one)))
        + ways_out
    )
    if not ranked:
        return _nearest_undead(battle)
    return _for_objective(battle, survivor, ranked[0])._replace(is_last=_arriving_ends_it(battle, ranked[0]))


def _arriving_ends_it(battle: Battle, objective: Objective) -> bool:
    if objective.kind == "leave":
        return not is_pick_up(objective)
    is_only_one_left = still_to_do(battle) == [objective]
    return is_only_one_left and objective.kind in ("reach", "escort") and not _must_fetch(battle, objective)


def _must_fetch(battle: Battle, objective: Objective) -> bool:
    return objective.kind == "escort" and any(is_waiting(battle, who) for who in still_there(battle, objective))


def _for_objective(battle: Battle, survivor: int, objective: Objective) -> Destination:
    named = (name for area, name in _PLACES.items() if is_area(objective.area, area))
    place, cells = next(named, tr("the objective")), where_to_go(battle, objective)
    match objective.kind:
        case "leave":
            return Destination("stand" if is_pick_up(objective) else "leave", place, cells)
        case "use" if collects_salvage(objective):
            crate = min(salvage_left(battle), key=lambda cell: _from_squad(battle, cell))
            return Destination("reach", tr("the nearest crate"), frozenset([crate, *battle.ground.adjacent(crate)]))
        case "hold":
            is_held = any(battle.cell(who) in cells for who in battle.humans("standing") if who != survivor)
            left = (objective.rounds or 1) - progress_of(battle, objective)
            return Destination("stand", place, cells, None) if is_held else Destination("reach", place, cells, left - 1)
        case "survive":
            return _somewhere_to_stand(battle)
        case "escort":
            return _escorting(battle, survivor, objective)
        case "kill" if cells:
            quarry = next(map(battle.mob_of, still_there(battle, objective)), None)
            nearest = min(cells, key=lambda cell: (_walk(battle, cell), cell))
            return Destination(
                "seek", battle.name(quarry) if quarry else tr("a face-down marker"), frozenset([nearest])
            )
        case "kill" | "purge":
            return _nearest_undead(battle)
    return Destination("reach", place, cells)


def _escorting(battle: Battle, survivor: int, objective: Objective) -> Destination:
    area = frozenset(filter(battle.ground.can_stand, area_of(battle, objective)))
    for who in still_there(battle, objective):
        leader = leader_of(battle, who)
        if is_waiting(battle, who) or (leader and gap([battle.cell(leader)], battle.cell(who)) > LEFT_BEHIND):
            return Destination("reach", battle.name(who), frozenset(battle.ground.adjacent(battle.cell(who))))
    # Everyone else keeps out of the area, so that there is room in it.
    escorted = survivor in still_there(battle, objective)
    return Destination("reach", tr("the objective"), area if escorted else within_reach_of(battle, area) - area or area)


def _somewhere_to_stand(battle: Battle) -> Destination:
    """Stand by whoever must be protected, or else in the base."""
    wards = [who for one in open_objectives(battle) if one.kind == "protect" for who in still_there(battle, one)]
    if waiting := [who for who in wards if is_waiting(battle, who)]:
        return Destination("stand", battle.name(waiting[0]), within_reach_of(battle, [battle.cell(waiting[0])]), None)
    return Destination("stand", tr("the base"), frozenset(zones(battle).base), None)


def _nearest_undead(battle: Battle) -> Destination:
    quarry = {cell: battle.name(mob) for mob in battle.mobs() for cell in battle.cells(mob)[:1]}
    quarry |= {battle.get(marker, Contact).cell: tr("a face-down marker") for marker in battle.world.having(Contact)}
    nearest = min(quarry, key=lambda cell: _from_squad(battle, cell), default=None)
    return Destination("seek", quarry[nearest] if nearest else "", frozenset([nearest] if nearest else []))


def _from_squad(battle: Battle, cell: Cell) -> float:
    return sum(math.dist(cell, battle.cell(who)) for who in battle.actors("standing"))


def _walk(battle: Battle, cell: Cell) -> float:
    """Return the inches that the whole squad would walk to the cell. Walls matter when the choice is of rooms."""
    field = battle.ground.paths(ANY_WAY).field((cell,), battle.obstacles)
    return sum(field[battle.cell(who)] for who in battle.humans("standing"))


def detour_for(battle: Battle, survivor: int) -> Destination | None:
    """Return a cache or an optional objective close by, if this survivor is the nearest to it and all is quiet."""
    here = battle.cell(survivor)
    extras = [extra for extra in _extras(battle) if gap(list(extra.cells), here) <= DETOUR]
    hunters = battle.hunting_mobs()
    if not extras or any(gap(battle.cells(mob), here) <= UNDISTURBED for mob in hunters):
        return None
    for extra in extras:
        field = survivor_paths(battle, survivor).field(extra.cells, battle.obstacles)
        if field[here] <= min(DETOUR, *(field[battle.cell(who)] for who in battle.humans("standing"))):
            return extra
    return None


def _extras(battle: Battle) -> Iterator[Destination]:
    for job in jobs_of(battle):
        if job.objective is None or job.objective.optional:
            yield Destination(
                "reach", job.label if job.cache else tr("the objective"), within_reach_of(battle, job.cells)
            )
    for objective in open_objectives(battle):
        if objective.optional and objective.kind == "reach":
            yield Destination("reach", tr("the objective"), where_to_go(battle, objective))
