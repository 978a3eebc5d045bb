"""What every bot has in common."""

from typing import NamedTuple, Protocol

from game.board.paths import Field
from game.engine.battle import Battle
from game.model.orders import Order, Refused, Use
from game.systems.actions import plan_order
from game.systems.actions.plan import Plan
from game.systems.contact import gait_of


class Decision(NamedTuple):
    order: Order
    reason: str


class Bot(Protocol):
    def decide(self, battle: Battle) -> Decision:
        """A legal order for the active survivor."""


def plan_or_none(battle: Battle, order: Order) -> Plan | None:
    try:
        return plan_order(battle, order)
    except Refused:
        return None


def gate_to_force(battle: Battle, survivor: int, field: Field) -> Use | None:
    paths = battle.ground.paths(gait_of(battle, survivor)._replace(gates=True))
    step = paths.downhill(battle.cell(survivor), field)
    if step and battle.ground.is_shut(step) and plan_or_none(battle, Use("force", step)):
        return Use("force", step)
    return None
