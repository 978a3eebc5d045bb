"""Where the mission needs a survivor to go, and how urgently."""

import math
from typing import NamedTuple

from game.ai.destinations import Aim, Destination, destination_of, detour_for
from game.board.board import Cell
from game.board.paths import Field, Paths
from game.engine.battle import Battle
from game.model.components import Turn
from game.model.orders import End
from game.systems.actions.interactions import revives_left
from game.systems.adjacency import gait_of
from game.systems.leaving import may_leave, needed_out
from game.systems.story.objectives import area_of, holds_the_field, last_round_of, status_of, still_to_do

PACE = 7.8  # A round of moving and running gains about this many inches in streets.
WINDING = 1.2  # A walk is about this many times the straight line.
PATIENCE = 45  # After this many rounds on one board, the bot prefers any risk to a stand-off.

# Haste is what one inch of progress is worth, as a share of a survivor's health.
LEISURELY = 0.012
STEADY = 0.025
BY_SPARE_ROUNDS = ((0.9, 0.22), (1.8, 0.09), (3.0, 0.05), (4.5, 0.035))


class MissionGoal(NamedTuple):
    aim: Aim
    place: str  # This names the destination for the player.
    cells: frozenset[Cell]
    paths: Paths  # These paths also lead through gates.
    field: Field
    haste: float
    pressed: bool  # This is true when time is running out, or the board has taken too long.
    overdue: bool
    is_last: bool  # Getting there ends the mission or the board.

    @property
    def travels(self) -> bool:
        """Return whether the squad can leave mobs behind, in which case it is better not to wake them."""
        return self.aim in ("leave", "reach")


def mission_goal_of(battle: Battle, survivor: int) -> MissionGoal | None:
    if not battle.objectives:
        return None
    goal = needed_goal_of(battle, survivor)
    detour = None if goal and goal.pressed else detour_for(battle, survivor)
    return (detour and _goal_at(battle, survivor, detour)) or goal


def needed_goal_of(battle: Battle, survivor: int) -> MissionGoal | None:
    """Return the goal with no detour for a cache or an optional objective."""
    return _goal_at(battle, survivor, destination_of(battle, survivor)) if battle.objectives else None


def _goal_at(battle: Battle, survivor: int, destination: Destination) -> MissionGoal | None:
    aim, place, cells, rounds_there, is_last = destination
    paths = battle.ground.paths(gait_of(battle, survivor, gates=True))
    field = paths.field(cells, battle.obstacles) if cells else None
    if field is None or math.isinf(inches := field[battle.cell(survivor)]):
        return None
    flow, haste = (
        battle.flow,
        STEADY if aim in ("leave", "reach") or (aim == "seek" and battle.flow.last_round) else LEISURELY,
    )
    haste *= 1 + max(0, flow.board_round - PATIENCE) / 2
    if (deadline := _deadline(battle, cells)) is not None and rounds_there is not None:
        spare = deadline - rounds_there - flow.round + battle.get(survivor, Turn).actions / 2 - inches / PACE
        haste = next((urgent for rounds, urgent in BY_SPARE_ROUNDS if spare < rounds), haste)
    overdue = flow.board_round > PATIENCE
    return MissionGoal(aim, place, cells, paths, field, haste, overdue or haste > STEADY, overdue, is_last)


def _deadline(battle: Battle, cells: frozenset[Cell]) -> float | None:
    """Return the round by which to be done at these cells, so as to leave time for the objectives that follow."""
    needed = [one for one in battle.objectives if not one.optional]
    clocks = (last_round_of(battle, one) for one in needed if status_of(battle, one) == "open")
    deadlines: list[float] = list(filter(None, (battle.flow.last_round, *clocks)))
    waiting = [one for one in needed if status_of(battle, one) == "waiting"]
    place, rounds = min(cells) if waiting else (0, 0), 0.0
    for later in waiting:
        if area := area_of(battle, later):
            rounds, place = rounds + WINDING * math.dist(place, min(area)) / PACE, min(area)
        rounds += later.rounds or 0
        deadlines += (last - rounds for last in (battle.flow.last_round, last_round_of(battle, later)) if last)
    return min(deadlines, default=None)


def should_leave(battle: Battle, survivor: int) -> bool:
    """Return whether the survivor is in the way out, with nothing left on the board that the mission needs."""
    if holds_the_field(battle) or not may_leave(battle, survivor):
        return False
    return all(one.kind == "leave" for one in still_to_do(battle))


def end_of_turn(battle: Battle, survivor: int) -> End:
    return End(stay=may_leave(battle, survivor) and not should_leave(battle, survivor))


def is_hopeless(battle: Battle) -> bool:
    """Return whether too few can still get out. The fallen count while anyone might revive or carry them."""
    if holds_the_field(battle):
        return False
    able = len(battle.humans("standing")) + len(battle.humans("out"))
    if able >= needed_out(battle):
        return False
    helped = any(may_raise(battle, who) or may_carry(battle, who) for who in battle.humans("standing"))
    may_rise = sum(helped or bool(battle.trait_value(who, "stirs")) for who in battle.humans("fallen"))
    return able + may_rise < needed_out(battle)


def may_raise(battle: Battle, survivor: int) -> bool:
    return bool(revives_left(battle, survivor) or battle.trait_value(survivor, "first_aid"))


def may_carry(battle: Battle, survivor: int) -> bool:
    return any(battle.content.traits[trait].use == "carry" for trait in battle.traits(survivor))
