"""Who acts when. Initiative is rolled a round ahead, so that the player can see who will act before their next turn."""

from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Mob, NextInitiative
from game.model.events import Activated, OrderSet, Rolled
from game.model.round_state import Activate, EndRound, Finish, NextInOrder, RollInitiative, RollIntents
from game.systems.noticing import dozing

_ROLLED, _SLOW, _LATE = range(3)  # the three parts of a round's order


class SetTurnOrder(System):
    steps = (RollInitiative,)

    def process(self, battle: Battle, step: RollInitiative) -> None:
        # Nothing was rolled ahead for a board's first round, or in a save from before initiative was rolled ahead.
        if battle.flow.board_round == 1 or not battle.world.having(NextInitiative):
            _roll_ahead(battle)
        order = next_order(battle, squad_first=battle.flow.board_round == 1)
        for survivor in filter(battle.allies().__contains__, order):
            battle.trigger(survivor, "initiative")
        _roll_ahead(battle)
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


def next_order(battle: Battle, squad_first: bool = False) -> tuple[int, ...]:
    """Return the next round's order as things stand. Whoever came or woke after the roll acts last."""
    survivors = [who for who in battle.actors() if can_act(battle, who)]
    mobs = _wakeful_mobs(battle)

    def rank(who: int) -> tuple[int, ...]:
        is_mob, rolled = who in mobs, battle.world.find(who, NextInitiative)
        if rolled is None:
            return _LATE, is_mob
        if is_mob and battle.trait_value(who, "acts_last"):
            return (_SLOW,)
        score = int(battle.trait_value(battle.members(who)[-1] if is_mob else who, "initiative", rolled.score))
        return _ROLLED, squad_first and is_mob, -score, is_mob, -rolled.tiebreak

    return tuple(sorted(survivors + mobs, key=rank))


def postpone(battle: Battle, mob: int) -> None:
    """Make a mob act last in the coming round, so that every survivor has a turn in which to see what has changed."""
    if battle.world.find(mob, NextInitiative):
        battle.world.drop(mob, NextInitiative)


def _wakeful_mobs(battle: Battle) -> list[int]:
    return [mob for mob in battle.mobs() if battle.members(mob) and not dozing(battle, mob)]


def _roll_ahead(battle: Battle) -> None:
    """The fallen roll too, since they may be on their feet by then."""
    for who in battle.world.having(NextInitiative):
        battle.world.drop(who, NextInitiative)
    survivors = [who for who in battle.actors() if battle.status(who) in ("standing", "fallen")]
    scores = {survivor: _roll(battle, survivor, survivor) for survivor in survivors}
    tied = [one for one in survivors if list(scores.values()).count(scores[one]) > 1]
    for mob in _wakeful_mobs(battle):
        scores[mob] = 0 if battle.trait_value(mob, "acts_last") else _roll(battle, mob, battle.members(mob)[-1])
    for who, score in scores.items():
        battle.world.put(who, NextInitiative(score, _roll(battle, who, who) if who in tied else 0))


def _roll(battle: Battle, who: int, figure: int) -> int:
    score = battle.ruleset.initiative(battle, figure, battle.dice)
    total = int(battle.trait_value(figure, "initiative", score))
    battle.emit(Rolled(who, tr("Initiative"), battle.dice.gather(), str(total), quiet=True, id="initiative"))
    return score


def can_act(battle: Battle, who: int) -> bool:
    """Return whether a survivor or mob gets a turn. Some fallen survivors do, in order to try to get up."""
    if battle.world.find(who, Mob):
        return bool(battle.members(who))
    return battle.status(who) == "standing" or (
        battle.status(who) == "fallen" and bool(battle.trait_value(who, "stirs"))
    )
