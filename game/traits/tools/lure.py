"""Lure: a noise thrown over walls. With the director on it goes on sounding, as a small decoy."""

from game.engine.ability import Ability
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Decoy
from game.model.events import MarkerPlaced, ToolUsed
from game.model.orders import Use
from game.systems.actions.aiming import mark_of
from game.systems.actions.plan import Plan
from game.systems.alerting import make_noise
from game.systems.decoys import sound
from game.traits.tools.common import aimed_at_a_cell, cells_in_range, number_of


def _plan_lure(battle: Battle, survivor: int, order: Use) -> Plan:
    cell = mark_of(battle, survivor, order, number_of(battle, order.what, "tool_range"))
    inches = number_of(battle, order.what, "tool_size")
    last_round = battle.flow.round + int(number_of(battle, order.what, "tool_rounds")) - 1
    decoy = Decoy(cell, inches, last_round, "lure") if battle.terms.director else None

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, (cell,)))
        if decoy:
            battle.emit(MarkerPlaced(battle.world.create(decoy), decoy.kind, cell))
            sound(battle, decoy)
        else:
            make_noise(battle, cell, inches)

    return Plan(perform, noise=cell, carries=inches, says=tr("to make a noise"), marks=(cell,), decoy=decoy)


ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "throw_lure": aimed_at_a_cell(_plan_lure, cells_in_range),
}
