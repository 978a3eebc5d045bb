"""The orders of a person or a bot in the Master's seat. Planning one checks it and changes nothing."""

from collections.abc import Callable
from functools import partial

from game.board.board import Cell
from game.engine.battle import Battle
from game.errors import unknown
from game.language import tr
from game.model.components import Mob
from game.model.events import Moved
from game.model.orders import Delegate, Deploy, Done, Lay, Order, Part, Play, Refused, Send, Steer
from game.model.round_state import AskBuy, AskDeploy, AskSteer
from game.systems.alerting import search, update_noticing
from game.systems.horde.activation import activate
from game.systems.horde.forecast import Forecast, forecast
from game.systems.master import buying, cards, mob_orders
from game.systems.master.deployment import formation
from game.systems.master.reinforcements import send_to_base
from game.systems.master.steering import steered
from game.systems.master.turn import close_turn


def plan_master(battle: Battle, order: Order) -> Callable[[], None]:
    """Check a Master's order and return the function that carries it out, or raise Refused."""
    match battle.flow.prompt, order:
        case AskDeploy() as ask, Deploy(target, to):
            mobs = {battle.handle(mob): mob for mob in ask.mobs}
            if target not in mobs:
                raise Refused(unknown("mob to deploy", target, mobs))
            return partial(_redeploy, battle, mobs[target], formation(battle, ask, mobs[target], to))
        case AskBuy(), Lay() as lay:
            return partial(buying.buy, battle, *buying.vet(battle, lay), lay.waits)
        case AskBuy(), Send(target, to):
            mob_orders.vet_sending(battle, mob := mob_orders.mob_called(battle, target), to)
            return partial(mob_orders.send, battle, mob, to)
        case AskBuy(), Part(target):
            mob_orders.vet_parting(battle, mob := mob_orders.mob_called(battle, target))
            return partial(mob_orders.part, battle, mob)
        case AskBuy(), Play() as play:
            return partial(cards.play, battle, cards.vet_card(battle, play))
        case AskBuy() as ask, Done():
            return partial(close_turn, battle, ask)
        case AskSteer(mob), Steer() as steer:
            return partial(_steer, battle, mob, steered(battle, mob, forecast(battle, mob), steer))
        case AskDeploy(), Done():
            return partial(_finish, battle)
        case _, Delegate(whole_round):
            return partial(_delegate, battle, whole_round)
    raise Refused(tr("The Zombie Master must decide, and that is not among the choices."))


def _redeploy(battle: Battle, mob: int, cells: list[Cell]) -> None:
    paths = {figure: (battle.cell(figure), cell) for figure, cell in zip(battle.members(mob), cells, strict=True)}
    for figure, (_, cell) in paths.items():
        battle.place(figure, cell)
    battle.emit(Moved(mob, dict(paths), "jump"))
    if battle.get(mob, Mob).noticed:  # it noticed them from its provisional position, which does not count
        battle.change(mob, Mob, noticed=())
        search(battle, mob, None)
        if battle.flow.board_round > 1:
            send_to_base(battle, mob)


def _steer(battle: Battle, mob: int, plan: Forecast) -> None:
    battle.update_flow(prompt=None)
    activate(battle, mob, plan)


def _finish(battle: Battle) -> None:
    battle.update_flow(prompt=None)
    update_noticing(battle)


def _delegate(battle: Battle, whole_round: bool) -> None:
    """The Master's turn stays open, so that the bot can give its orders in it."""
    if whole_round:
        battle.update_flow(delegated=battle.flow.round)
    match battle.flow.prompt:
        case AskSteer(mob):
            _steer(battle, mob, forecast(battle, mob))
        case AskBuy():
            battle.update_master(delegated_in=battle.flow.round)
        case _:
            _finish(battle)
