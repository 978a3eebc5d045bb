"""Wait until contact: everyone stands on overwatch, round after round, until there is something to decide."""

from game.ai.march import AutoOrders, Halt
from game.engine.battle import Battle
from game.language import tr, trn
from game.model.components import Mob
from game.model.orders import End, Order, Overwatch
from game.session.legal_orders import plan_or_none
from game.systems.story.objectives import is_pick_up
from game.systems.targeting import in_sights

LONGEST = 12  # The squad waits for at most this many rounds.


class WaitForContact(AutoOrders):
    halted = tr("Waiting halted.")

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self._until = battle.flow.round + LONGEST

    def halt(self, why: str) -> Halt:
        return Halt(tr("Waiting halted: {why}", why=why))

    def _choose(self, battle: Battle) -> Order:
        self.check(battle)
        squad, inches = battle.actors("standing"), battle.numbers.senses.sight
        for mob in battle.mobs():
            if battle.get(mob, Mob).state == "hunting" and any(
                in_sights(battle, battle.cell(who), 2 * inches, battle.members(mob)) for who in squad
            ):
                raise Halt(tr("Contact: {mob} is in sight and hunting.", mob=battle.name(mob)))
        if battle.flow.round >= self._until:
            raise Halt(trn("{n} round has passed with no contact.", "{n} rounds have passed with no contact.", LONGEST))
        return Overwatch() if plan_or_none(battle, Overwatch()) else End(stay=True)


def is_worth_waiting(battle: Battle) -> bool:
    """Return whether the mission is one in which the squad may stand and let the undead come."""
    return any(one.kind in ("hold", "survive", "purge") or is_pick_up(one) for one in battle.objectives)
