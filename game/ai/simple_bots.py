"""Two simple bots to measure the veteran against."""

import random

from game.ai.bot import Bot, Thought, decided, gate_to_force
from game.ai.mission_goal import end_of_turn, mission_goal_of, should_leave
from game.board.board import Cell
from game.board.paths import Field
from game.engine.battle import Battle
from game.language import tr
from game.model import orders
from game.model.components import Turn
from game.session.legal_orders import plan_or_none
from game.systems.actions.using import uses_at_hand
from game.systems.adjacency import foes_beside
from game.systems.movement_range import reach_of
from game.systems.story.jobs import jobs_at_hand


def free_reach(battle: Battle, survivor: int) -> list[Cell]:
    inches = battle.ruleset.allowance(battle, survivor, battle.get(survivor, Turn))
    return [cell for cell in reach_of(battle, survivor, inches).cost if cell not in battle.occupant]


def _first_legal(battle: Battle, wishes: list[orders.Order], deed: str) -> Thought:
    for wish in wishes:
        yield None
        if plan_or_none(battle, wish):
            yield decided(battle, wish, deed)
    yield decided(battle, end_of_turn(battle, battle.flow.active or 0), tr("{who} is done"))


def nearer_cell(battle: Battle, survivor: int, field: Field) -> Cell | None:
    """Return the cell within one move that is nearest to the goal, if any is nearer than the survivor's own."""
    best = min(free_reach(battle, survivor), key=field.__getitem__, default=None)
    return best if best and field[best] < field[battle.cell(survivor)] else None


def needed_work(battle: Battle, survivor: int) -> list[orders.Order]:
    jobs = jobs_at_hand(battle, survivor).items()
    return [orders.Use("work", cell) for cell, job in jobs if job.objective and not job.objective.optional]


class SprinterBot(Bot):
    """A bot that runs for the objective and never fires."""

    def think(self, battle: Battle) -> Thought:
        me = battle.flow.active
        assert me is not None
        goal, foes = mission_goal_of(battle, me), foes_beside(battle, me)
        wishes: list[orders.Order] = [orders.Use("take"), *needed_work(battle, me)]
        if goal and not should_leave(battle, me):
            field = goal.field
            wishes += filter(None, [gate_to_force(battle, me, field)])
            if best := nearer_cell(battle, me, field):
                wishes += [orders.Move(best), orders.BreakAway(best)]
        wishes += [orders.Fight(battle.handle(battle.mob_of(foe) or foe)) for foe in foes]
        yield from _first_legal(battle, wishes, tr("{who} runs for it"))


class RandomBot(Bot):
    """A bot that gives any legal order, using its own random numbers."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._used: set[tuple[object, orders.Use]] = set()  # Each Use is kept with the turn that gave it.

    def think(self, battle: Battle) -> Thought:
        me = battle.flow.active
        assert me is not None
        wishes: list[orders.Order] = [orders.Focus(), orders.Evade(), orders.Overwatch(), orders.Hide(), orders.Hold()]
        # A Use may cost no action, so a turn would never end if the same one could be given again.
        wishes += [use for use in uses_at_hand(battle, me) if (battle.flow.turn, use) not in self._used]
        if cells := free_reach(battle, me):
            wishes += [orders.Move(self._random.choice(cells)) for _ in range(3)]
            wishes.append(orders.BreakAway(self._random.choice(cells)))
        for name in map(battle.handle, battle.mobs()):
            wishes += [orders.Shoot(name), orders.Charge(name), orders.Fight(name)]
        self._random.shuffle(wishes)
        for decision in _first_legal(battle, wishes, tr("{who} acts on a whim")):
            if decision and isinstance(decision.order, orders.Use):
                self._used.add((battle.flow.turn, decision.order))
            yield decision
