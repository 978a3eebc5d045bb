"""Passes the Zombie Master's seat between the computer and a person in mid-battle."""

from game.engine.battle import Battle
from game.language import tr
from game.model.events import Remark
from game.model.orders import Delegate, SeatMaster
from game.model.round_state import AskDeploy, AskSteer
from game.systems.actions import carry_out, plan_order
from game.systems.master.score import setbacks_so_far


def change_master(battle: Battle, order: SeatMaster) -> None:
    """Change the terms. It is no survivor's action, so it costs nothing and answers no question of the mission."""
    before = battle.terms
    battle.update_terms(master=order.master, handicap=order.handicap)
    if order.master != before.master:
        taker = {
            "human": tr("A player takes the Zombie Master's seat."),
            "ai": tr("The computer takes the Zombie Master's seat."),
        }
        battle.emit(Remark(taker[order.master]))
        if order.master == "human":
            battle.update_master(scored_before=tuple(setbacks_so_far(battle)))
    if order.handicap != before.handicap and before.director:
        battle.emit(Remark(tr("The Master's threat is now {share}.", share=f"{order.handicap:.0%}")))
    # Only a person is asked these two, so the computer's default settles one that is open.
    if order.master == "ai" and isinstance(battle.flow.prompt, AskSteer | AskDeploy):
        carry_out(battle, plan_order(battle, Delegate()))
