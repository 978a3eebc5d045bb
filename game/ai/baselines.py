"""Two simple bots to measure the veteran against."""

import random

from game.ai.bot import Decision, gate_to_force, plan_or_none
from game.ai.errand import errand_of
from game.board.board import Cell
from game.engine.battle import Battle
from game.model import orders
from game.model.components import Turn
from game.systems.actions.moving import reach_of
from game.systems.actions.using import uses_at_hand
from game.systems.contact import foes_beside
from game.systems.objectives import may_leave


def _free_reach(battle: Battle, survivor: int) -> list[Cell]:
    inches = battle.ruleset.allowance(battle, survivor, battle.get(survivor, Turn))
    return [cell for cell in reach_of(battle, survivor, inches).cost if cell not in battle.occupant]


class Sprinter:
    """Runs for the objective and never fires."""

    def decide(self, battle: Battle) -> Decision:
        me = battle.flow.active
        assert me is not None
        errand, foes = errand_of(battle, me), foes_beside(battle, me)
        wishes: list[orders.Order] = [orders.Use("take")]
        if errand and not may_leave(battle, me):
            field = errand.field
            wishes += filter(None, [gate_to_force(battle, me, field)])
            best = min(_free_reach(battle, me), key=field.__getitem__, default=None)
            if best and field[best] < field[battle.cell(me)]:
                wishes += [orders.Move(best), orders.BreakAway(best)]
        wishes += [orders.Fight(battle.name(battle.mob_of(foe) or foe)) for foe in foes]
        return Decision(next((wish for wish in wishes if plan_or_none(battle, wish)), orders.End()), "runs for it")


class Haphazard:
    """Gives any legal order, with dice of its own."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def decide(self, battle: Battle) -> Decision:
        me = battle.flow.active
        assert me is not None
        wishes: list[orders.Order] = [orders.Focus(), orders.Evade(), orders.Overwatch(), orders.Hide(), orders.Hold()]
        wishes += uses_at_hand(battle, me)
        if cells := _free_reach(battle, me):
            wishes += [orders.Move(self._random.choice(cells)) for _ in range(3)]
            wishes.append(orders.BreakAway(self._random.choice(cells)))
        for name in map(battle.name, battle.mobs()):
            wishes += [orders.Shoot(name), orders.Charge(name), orders.Fight(name)]
        self._random.shuffle(wishes)
        return Decision(next((wish for wish in wishes if plan_or_none(battle, wish)), orders.End()), "on a whim")
