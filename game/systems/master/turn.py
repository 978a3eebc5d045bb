"""Opens and closes the Zombie Master's turn, which comes at each upkeep with the director on."""

from game.engine.battle import Battle
from game.language import trn
from game.model.events import Remark
from game.model.round_state import AskBuy
from game.systems.alerting import update_noticing
from game.systems.master.cards import deal
from game.systems.master.face_down_markers import directors_markers
from game.systems.master.income import earn
from game.systems.master.setup import post_sentries
from game.systems.master.tension import note_tension


def open_turn(battle: Battle, usual_gap: float | None) -> None:
    note_tension(battle)
    earn(battle, usual_gap)
    deal(battle)
    if battle.standing_allies():
        battle.update_flow(prompt=AskBuy(len(directors_markers(battle))))


def close_turn(battle: Battle, ask: AskBuy) -> None:
    if battle.flow.board_round == 1:
        battle.update_master(horde=0.0)
        post_sentries(battle)
    elif laid := len(directors_markers(battle)) - ask.markers:
        text = trn(
            "The Zombie Master lays {n} marker face down.", "The Zombie Master lays {n} markers face down.", laid
        )
        battle.emit(Remark(text))
    battle.update_flow(prompt=None)
    update_noticing(battle)


def is_bots_turn(battle: Battle) -> bool:
    """Return whether the Master's turn waits for a bot, because it has the seat or a person has left the turn to it."""
    flow = battle.flow
    is_left_to_it = flow.round in (flow.delegated, flow.master.delegated_in)
    return isinstance(flow.prompt, AskBuy) and not flow.outcome and (battle.terms.master == "ai" or is_left_to_it)
