"""The bot with no tactics, against which a mission's choices are measured."""

from collections.abc import Iterator

from game.ai.bot import Bot, Thought, decided, gate_to_force
from game.ai.mission_goal import end_of_turn, is_hopeless, needed_goal_of, should_leave
from game.ai.simple_bots import nearer_cell, needed_work
from game.ai.veteran.free_orders import free_order
from game.engine.battle import Battle
from game.language import tr
from game.model.orders import Charge, Fight, Move, Order, Shoot, Withdraw
from game.session.legal_orders import plan_or_none
from game.systems.actions.using import offers_of
from game.systems.adjacency import gap
from game.systems.story.areas import salvage_left


class Rusher(Bot):
    """A bot that attacks if it can, and otherwise does the objective's work or heads for it."""

    def think(self, battle: Battle) -> Thought:
        me = battle.flow.active
        assert me is not None
        for order, deed in _wishes(battle, me):
            yield None
            if plan_or_none(battle, order):
                yield decided(battle, order, deed)
        yield decided(battle, end_of_turn(battle, me), tr("{who} is done"))


def _wishes(battle: Battle, me: int) -> Iterator[tuple[Order, str]]:
    """Yield orders and their reasons, best first. The rules may refuse any of them."""
    if spoken := free_order(battle, me):
        yield spoken.order, spoken.reason
    leaves = should_leave(battle, me)
    if not leaves and is_hopeless(battle):
        yield Withdraw(), tr("{who} calls a withdrawal, since too few are left to get out")
    mobs = sorted(battle.mobs(), key=lambda mob: gap(battle.cells(mob), battle.cell(me)))
    for attack in (Fight, Shoot, Charge):
        yield from ((attack(battle.handle(mob)), tr("{who} attacks the nearest foe")) for mob in mobs)
    crates = [use for use in offers_of(battle, me, "take") if use.to in salvage_left(battle)]
    for work in (*crates, *needed_work(battle, me)):
        yield work, tr("{who} works at the objective")
    if not leaves and (goal := needed_goal_of(battle, me)):
        deed, field = tr("{who} heads for {place}", place=goal.place), goal.field
        if force := gate_to_force(battle, me, field):
            yield force, deed
        if best := nearer_cell(battle, me, field):
            yield Move(best), deed
