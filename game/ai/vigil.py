"""Wait until contact: everyone stands on overwatch, round after round, until there is something to decide."""

from game.ai.bot import plan_or_none
from game.ai.march import Halt, Watchful
from game.engine.battle import Battle
from game.model.components import Mob
from game.model.orders import End, Order, Overwatch
from game.systems.sights import in_sights

LONGEST = 12  # rounds


class Vigil(Watchful):
    doing = "Waiting"

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self._until = battle.flow.round + LONGEST

    def next_order(self, battle: Battle) -> Order:
        self.check(battle)
        squad, inches = battle.survivors(), battle.numbers.senses.sight
        for mob in battle.mobs():
            if battle.get(mob, Mob).state == "hunting" and any(
                in_sights(battle, battle.cell(who), 2 * inches, battle.members(mob)) for who in squad
            ):
                raise Halt(f"Contact: {battle.name(mob)} is in sight and hunting.")
        if battle.flow.round >= self._until:
            raise Halt(f"{LONGEST} rounds have passed with no contact.")
        return Overwatch() if plan_or_none(battle, Overwatch()) else End(stay=True)
