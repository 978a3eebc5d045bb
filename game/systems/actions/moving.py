"""Move, Run and Break away."""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.board.board import Cell, distance
from game.board.paths import Path, Reach
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Mob, Turn
from game.model.events import Manner
from game.model.orders import BreakAway, Move, Refused
from game.systems.actions.plan import Attack, Plan, need_actions, need_freedom
from game.systems.adjacency import foes_beside, forbidding, in_the_way, survivor_paths
from game.systems.alerting import update_noticing
from game.systems.barriers import work_barrier
from game.systems.carrying import step_to
from game.systems.horde.movement import advance
from game.systems.horde.routes import route_to
from game.systems.master.face_down_markers import turn_over_seen
from game.systems.melee import answering, fight, lay_melee
from game.systems.movement_range import drop_between, is_leap, movement_notes, reach_of, takes_free_floor
from game.systems.noticing import Exposure

RAN = "ran"


class Range(NamedTuple):
    """Where a survivor can get with the next Move, and with a Run after it."""

    first: Reach
    second: Reach | None
    first_runs: bool

    def legs(self, cell: Cell) -> list[Path]:
        if cell in self.first.cost:
            return [self.first.path(cell)]
        if self.second and cell in self.second.cost:
            run = self.second.path(cell)
            return [self.first.path(run[0]), run]
        return []

    def exposure(self, survivor: int, cell: Cell) -> Exposure:
        """Return the whole way to a cell within reach, with the step from which it is run."""
        first, *run = self.legs(cell)
        if run:
            return Exposure(survivor, first + run[0][1:], len(first))
        return Exposure(survivor, first, 1 if self.first_runs else None)


def may_move(battle: Battle, survivor: int, actions: int = 1) -> Turn:
    turn = need_actions(battle, survivor, actions)
    if turn.planted:
        raise Refused(tr("No moving after firing a Heavy weapon, or with a bonus for standing still."))
    need_freedom(battle, survivor, "move")
    return turn


def may_walk(battle: Battle, survivor: int) -> Turn:
    turn = may_move(battle, survivor)
    if foes_beside(battle, survivor):
        raise Refused(tr("In contact with a foe: only Break away leaves it."))
    if turn.moves:
        need_freedom(battle, survivor, "run")
    return turn


def may_break_away(battle: Battle, survivor: int) -> Turn:
    if not foes_beside(battle, survivor):
        raise Refused(tr("No foe is adjacent."))
    return may_move(battle, survivor, battle.numbers.combat.actions)


def range_of_moves(battle: Battle, survivor: int) -> Range:
    turn = battle.get(survivor, Turn)
    first = reach_of(battle, survivor, battle.ruleset.allowance(battle, survivor, turn))
    if turn.actions < 2 or foes_beside(battle, survivor) or forbidding(battle, survivor, "run"):
        return Range(first, None, turn.moves > 0)
    blocked = in_the_way(battle, False)
    here, furthest = battle.cell(survivor), max(first.cost.values()) + 2
    contact = {cell for spot in blocked if distance(spot, here) <= furthest for cell in battle.ground.around(spot)}
    halts = [
        cell
        for cell in first.cost
        if cell not in battle.occupant and not (cell in contact and foes_beside(battle, survivor, cell))
    ]
    run = battle.ruleset.allowance(battle, survivor, replace(turn, moves=turn.moves + 1))
    return Range(first, survivor_paths(battle, survivor).reach(halts, run, blocked), False)


def way_to(battle: Battle, survivor: int, inches: float, cell: Cell) -> Path:
    if not battle.board.holds(cell):
        raise Refused(tr("That is off the board."))
    if cell in battle.occupant:
        raise Refused(tr("That cell is taken."))
    reach = reach_of(battle, survivor, inches)
    if cell not in reach.cost:
        raise Refused(tr('There is no way there within {inches}".', inches=f"{inches:g}"))
    return reach.path(cell)


def plan_move(battle: Battle, survivor: int, order: Move) -> Plan:
    turn = may_walk(battle, survivor)
    return plan_walk(battle, survivor, order.to, battle.ruleset.allowance(battle, survivor, turn), turn.moves > 0)


def plan_walk(battle: Battle, survivor: int, to: Cell, inches: float, runs: bool) -> Plan:
    path, turn = way_to(battle, survivor, inches, to), battle.get(survivor, Turn)

    def perform() -> None:
        battle.change(survivor, Turn, moves=turn.moves + 1)
        if runs:
            battle.trigger(survivor, "ran")
            battle.gain(survivor, RAN)
        walk(battle, survivor, path, "run" if runs else "move", inches)

    exposure = Exposure(survivor, path, runs_from=1 if runs else None)
    return Plan(perform, exposure=exposure, notes=movement_notes(battle, survivor, path, inches, runs))


def plan_break_away(battle: Battle, survivor: int, order: BreakAway) -> Plan:
    turn = may_break_away(battle, survivor)
    inches = battle.ruleset.allowance(battle, survivor, turn)
    path = way_to(battle, survivor, inches, order.to)
    fighters = answering(battle, survivor, path[0])
    mobs = sorted({battle.mob_of(foe) or 0 for foe in foes_beside(battle, survivor)})

    def perform() -> None:
        fight(battle, fighters, has_loser=False)
        if battle.status(survivor) != "standing":
            return
        walk(battle, survivor, path, "break_away", inches)
        for mob in mobs if battle.status(survivor) == "standing" else ():
            if battle.trait_value(mob, "chases"):
                _chase(battle, mob, survivor)
            elif battle.trait_value(mob, "shambles"):
                battle.change(mob, Mob, spurned=(*battle.get(mob, Mob).spurned, survivor))

    parting = Attack(None, lambda: [(Fraction(1), lay_melee(battle, fighters))])
    return Plan(
        perform, turn.actions, Exposure(survivor, path), parting, notes=movement_notes(battle, survivor, path, inches)
    )


def _chase(battle: Battle, mob: int, survivor: int) -> None:
    if not battle.members(mob):
        return
    inches = battle.resolve(lambda dice: dice.roll("chase"))
    battle.show_roll(mob, tr("Chase"), f'{inches}"')
    allowance = dict.fromkeys(battle.members(mob), float(inches))
    advance(battle, mob, route_to(battle, mob, battle.cell(survivor)), allowance, "chase", [survivor])


def walk(battle: Battle, survivor: int, path: Path, manner: Manner, inches: float) -> None:
    """Move the survivor one step at a time, because the undead may notice them after each step."""
    climbed = battle.get(survivor, Turn).climbed or takes_free_floor(battle, survivor, path, inches)
    battle.change(survivor, Turn, moved=True, climbed=climbed)
    for step, (before, cell) in enumerate(pairwise(path), 1):
        opens = battle.ground.is_shut(cell)
        if opens:
            work_barrier(battle, survivor, cell, "opens")
        drop = is_leap(before, cell) and drop_between(battle, before, cell)  # a mob found on the way may fill the gap
        if drop and battle.trigger(survivor, "leap", drop=drop):
            return
        step_to(battle, survivor, cell, "jump" if is_leap(before, cell) else manner)
        if battle.trait_value(survivor, "hidden") and not battle.ground.conceals(cell):
            battle.trigger(survivor, "exposed")
        found = turn_over_seen(battle, path[step:])
        update_noticing(battle, None if opens or found else survivor)
