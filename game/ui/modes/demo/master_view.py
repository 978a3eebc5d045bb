"""What a viewer of the demo is shown of the Zombie Master's side."""

from typing import NamedTuple

from game.ai.master import master_of
from game.ai.master.board_reading import BoardReading
from game.engine.battle import Battle
from game.language import tr
from game.model.orders import Lay, Play
from game.session.session import Session
from game.systems.master.buying import is_mustering
from game.systems.master.offers import in_halves, purse


class RoundOnGraph(NamedTuple):
    number: int
    tension: float
    mobs: int = 0  # how many were bought, without bluffs
    has_boss: bool = False
    cards: tuple[str, ...] = ()


class MasterView(NamedTuple):
    name: str
    about: str
    budget: str
    plan: str
    hand: tuple[str, ...]
    rounds: tuple[RoundOnGraph, ...]


def plan_of(battle: Battle) -> str:
    if is_mustering(battle):
        return tr("The Master chooses the starting horde.")
    return master_of(battle).plan(BoardReading(battle)) if battle.standing_allies() else ""


def view_of(session: Session, plan: str) -> MasterView:
    battle, bot = session.battle, master_of(session.battle)
    # What is left of the starting horde's points is lost, so the budget is shown once the horde is placed.
    points = purse(battle) if is_mustering(battle) else battle.flow.budget
    return MasterView(bot.name, bot.about, in_halves(points), plan, battle.flow.master.hand, _rounds_of(session))


def _rounds_of(session: Session) -> tuple[RoundOnGraph, ...]:
    """Return this board's rounds. The first has no tension, and its purchases are the starting horde."""
    flow = session.battle.flow
    tension = 0.0, *flow.master.tension
    rounds = {n: RoundOnGraph(n, value) for n, value in enumerate(tension, flow.round - len(tension) + 1)}
    for entry in session.recorder.entries if session.recorder else ():
        order, one = entry.order, rounds.get(entry.change.flow.round)
        if one and isinstance(order, Lay) and order.kind:
            rounds[one.number] = one._replace(mobs=one.mobs + 1, has_boss=one.has_boss or bool(order.boss))
        elif one and isinstance(order, Play):
            rounds[one.number] = one._replace(cards=(*one.cards, order.card))
    return tuple(rounds.values())
