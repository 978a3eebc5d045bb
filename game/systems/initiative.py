"""Who acts when."""

from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Mob
from game.model.events import Activated, OrderSet, Rolled
from game.model.round_state import Activate, EndRound, Finish, NextInOrder, RollInitiative, RollIntents
from game.systems.noticing import dozing


class SetTurnOrder(System):
    steps = (RollInitiative,)

    def process(self, battle: Battle, step: RollInitiative) -> None:
        order = _roll_order(battle)
        battle.update_flow(order=order, place=0)
        battle.emit(OrderSet(order))
        battle.schedule(RollIntents())


class CallNextActor(System):
    steps = (NextInOrder,)

    def process(self, battle: Battle, step: NextInOrder) -> None:
        order = battle.flow.order
        for place in range(battle.flow.place, len(order)):
            if can_act(battle, order[place]):
                battle.update_flow(place=place)
                battle.emit(Activated(order[place], place))
                battle.schedule(Activate(order[place]))
                return
        battle.update_flow(place=len(order))
        battle.schedule(EndRound())


class AdvanceTurnOrder(System):
    steps = (Finish,)

    def process(self, battle: Battle, step: Finish) -> None:
        battle.update_flow(place=battle.flow.place + 1)
        battle.schedule(NextInOrder())


def _roll_order(battle: Battle) -> tuple[int, ...]:
    survivors = [who for who in battle.allies() if can_act(battle, who)]
    mobs = [mob for mob in battle.mobs() if battle.members(mob) and not dozing(battle, mob)]
    slow = [mob for mob in mobs if battle.trait_value(mob, "acts_last")]
    quick = [mob for mob in mobs if mob not in slow]
    score = {survivor: _roll(battle, survivor, survivor) for survivor in survivors}
    score |= {mob: _roll(battle, mob, battle.members(mob)[-1]) for mob in quick}
    tied = [one for one in survivors if any(score[one] == score[other] for other in survivors if other != one)]
    again = {survivor: _roll(battle, survivor, survivor) for survivor in tied}
    for survivor in survivors:
        battle.trigger(survivor, "initiative")
    first_round = battle.flow.board_round == 1

    def rank(who: int) -> tuple[bool, int, bool, int]:
        is_mob = who in quick
        return first_round and is_mob, -score[who], is_mob, -again.get(who, 0)

    return (*sorted(survivors + quick, key=rank), *slow)


def _roll(battle: Battle, who: int, figure: int) -> int:
    total = int(battle.trait_value(figure, "initiative", battle.ruleset.initiative(battle, figure, battle.dice)))
    battle.emit(Rolled(who, tr("Initiative"), battle.dice.gather(), str(total), quiet=True, id="initiative"))
    return total


def can_act(battle: Battle, who: int) -> bool:
    """Return whether a survivor or mob gets a turn. Some fallen survivors do, in order to try to get up."""
    if battle.world.find(who, Mob):
        return bool(battle.members(who))
    return battle.status(who) == "standing" or (
        battle.status(who) == "fallen" and bool(battle.trait_value(who, "stirs"))
    )
