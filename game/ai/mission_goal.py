"""Where the mission needs a survivor to go, and how urgently."""

import math
from typing import Literal, NamedTuple

from game.board.board import Cell
from game.board.paths import Field, Paths
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Contact, Turn
from game.systems.actions.interactions import revives_left
from game.systems.adjacency import gait_of
from game.systems.objectives import beacon_of, goal_of, needed_out, salvage_left
from game.systems.zones import zones

PACE = 8.6  # A round of moving and running gains about this many inches in streets.
PATIENCE = 45  # After this many rounds on one board, the bot prefers any risk to a stand-off.

# Haste is what one inch of progress is worth, as a share of a survivor's health.
LEISURELY = 0.012
STEADY = 0.025
BY_SPARE_ROUNDS = ((0.9, 0.22), (1.8, 0.09), (3.0, 0.05), (4.5, 0.035))

Aim = Literal["leave", "reach", "stand", "seek"]


class MissionGoal(NamedTuple):
    aim: Aim
    place: str  # This names the destination for the player.
    cells: frozenset[Cell]
    paths: Paths  # These paths also lead through gates.
    field: Field
    haste: float
    pressed: bool  # This is true when time is running out, or the board has taken too long.
    overdue: bool

    @property
    def travels(self) -> bool:
        """Return whether the squad can leave mobs behind, in which case it is better not to wake them."""
        return self.aim in ("leave", "reach")


def mission_goal_of(battle: Battle, survivor: int) -> MissionGoal | None:
    if battle.mission is None:
        return None
    aim, place, cells = _destination(battle)
    paths = battle.ground.paths(gait_of(battle, survivor)._replace(gates=True))
    field = paths.field(cells, battle.obstacles) if cells else None
    if field is None or math.isinf(inches := field[battle.cell(survivor)]):
        return None
    flow, haste = battle.flow, STEADY if aim in ("leave", "reach") else LEISURELY
    haste *= 1 + max(0, flow.board_round - PATIENCE) / 2
    if flow.last_round is not None and battle.mission.goal != "hold":
        spare = flow.last_round - flow.round + battle.get(survivor, Turn).actions / 2 - inches / PACE
        haste = next((urgent for rounds, urgent in BY_SPARE_ROUNDS if spare < rounds), haste)
    overdue = flow.board_round > PATIENCE
    return MissionGoal(aim, place, cells, paths, field, haste, overdue or haste > STEADY, overdue)


def is_hopeless(battle: Battle) -> bool:
    """Return whether too few can still get out. The fallen count while anyone might revive or carry them."""
    if battle.mission is None or battle.mission.goal in ("purge", "hold"):
        return False
    able = len(battle.humans("standing")) + len(battle.humans("out"))
    if able >= needed_out(battle):
        return False
    helped = any(may_raise(battle, who) or may_carry(battle, who) for who in battle.humans("standing"))
    return able + sum(helped or bool(battle.trait_value(who, "stirs")) for who in battle.humans("fallen")) < needed_out(
        battle
    )


def may_raise(battle: Battle, survivor: int) -> bool:
    return bool(revives_left(battle, survivor) or battle.trait_value(survivor, "first_aid"))


def may_carry(battle: Battle, survivor: int) -> bool:
    return any(battle.content.traits[trait].use == "carry" for trait in battle.traits(survivor))


def _destination(battle: Battle) -> tuple[Aim, str, frozenset[Cell]]:
    assert battle.mission is not None

    def from_squad(cell: Cell) -> float:
        return sum(math.dist(cell, battle.cell(who)) for who in battle.standing_allies())

    if goal := goal_of(battle):
        return "leave", tr("the home edge") if battle.mission.goal == "salvage" else tr("the far edge"), goal
    if crates := salvage_left(battle):
        crate = min(crates, key=from_squad)
        return "reach", tr("the nearest crate"), frozenset([crate, *battle.ground.adjacent(crate)])
    if beacon := beacon_of(battle):
        return "stand" if battle.flow.last_round else "reach", tr("the beacon"), beacon
    if battle.mission.goal == "hold":
        return "stand", tr("the base"), frozenset(zones(battle).base)
    quarry = {cell: battle.name(mob) for mob in battle.mobs() for cell in battle.cells(mob)[:1]}
    quarry |= {battle.get(marker, Contact).cell: tr("a face-down marker") for marker in battle.world.having(Contact)}
    nearest = min(quarry, key=from_squad, default=None)
    return ("seek", quarry[nearest], frozenset([nearest])) if nearest else ("seek", "", frozenset())
