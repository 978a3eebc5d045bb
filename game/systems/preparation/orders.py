"""The orders of the phase. Planning one checks it and changes nothing."""

from collections.abc import Callable
from functools import partial

from game.engine.battle import Battle
from game.language import tr
from game.model.orders import Delegate, Done, Order, Put, Refused
from game.model.round_state import AskPrepare
from game.systems.preparation.phase import close_preparation
from game.systems.preparation.pieces import left_to_place, objection, placed, put

_NONE_LEFT = {
    "survivor": tr("The whole squad is on the board."),
    "barricade": tr("No barricade is left to place."),
    "trap": tr("No trap is left to place."),
}


def plan_preparation(battle: Battle, ask: AskPrepare, order: Order) -> Callable[[], None]:
    """Check an order and return the function that carries it out, or raise Refused."""
    match order:
        case Put(piece, origin, to):
            _vet(battle, ask, order)
            return partial(put, battle, piece, origin, to)
        case Done() | Delegate():
            return partial(close_preparation, battle)
    raise Refused(tr("The squad is still preparing. Begin the battle first."))


def _vet(battle: Battle, ask: AskPrepare, order: Put) -> None:
    piece, origin, to = order.piece, order.origin, order.to
    if origin is None and to and not left_to_place(battle, piece):
        raise Refused(_NONE_LEFT[piece])
    if (origin or not to) and origin not in placed(battle, piece):
        raise Refused(tr("There is no such piece to pick up."))
    if to is None:
        if piece == "survivor":
            raise Refused(tr("A survivor must stay on the board."))
        return
    if battle.board.holds(to) and not (battle.ground.can_stand(to) or battle.ground.is_shut(to)):
        raise Refused(tr("Nothing can stand there."))
    if to not in ask.area:
        raise Refused(tr("That is outside the marked area."))
    if reason := objection(battle, piece, to):
        raise Refused(reason)
