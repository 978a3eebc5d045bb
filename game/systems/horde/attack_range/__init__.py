"""Where the undead could attack the active survivor before their next turn, judged by distances alone.

Looking ahead with the rules is too slow to do for every cell. This goes through the same activations with the same
dice, but keeps every cell that a mob may have got to, whomever it goes after and whoever falls. So it may name a cell
that turns out to be safe, but it leaves out none that is not.
"""

from collections.abc import Collection, Generator, Iterator

from game.board.ground import Ground
from game.engine.battle import Battle
from game.model.components import Intent, Mob, NextIntent
from game.systems.horde.attack_range.marks import strike_cards, strike_wind_ups
from game.systems.horde.attack_range.mob_turn import activate
from game.systems.horde.attack_range.round_end import end_round
from game.systems.horde.attack_range.sweep import Stand, Sweep, Whereabouts
from game.systems.horde.forecast import lunge_of
from game.systems.initiative import next_order
from game.systems.master.pending import promised
from game.systems.reactions import UNROLLED

__all__ = ["Stand", "attacked_stands"]

_MARGIN = 9.0  # These inches allow for a merger with a nearer mob, and for the last step into contact.


def attacked_stands(battle: Battle, ground: Ground, stands: Collection[Stand]) -> Generator[None, None, set[Stand]]:
    """Return the stands that a mob or a mark could hurt, yielding after each short step.

    `ground` is as the move leaves it.
    """
    me, flow = battle.flow.active, battle.flow
    assert me is not None
    later, sweep = next_order(battle), Sweep(battle, ground, stands)
    yield from _locate_mobs(sweep)
    for mob in flow.order[flow.place :]:
        if not strike_wind_ups(sweep, mob):
            yield from activate(sweep, mob, battle.world.find(mob, Intent) or UNROLLED)
    strike_cards(sweep)
    before_me = [who for who in later[: later.index(me)] if who in battle.mobs()]
    if before_me and not sweep.is_settled:
        yield from end_round(sweep, before_me)
    for mob in before_me:
        yield from activate(sweep, mob, _next_intent(battle, mob))
    return sweep.attacked


def _next_intent(battle: Battle, mob: int) -> Intent:
    rolled = battle.world.find(mob, NextIntent)
    return rolled.intent if rolled else UNROLLED


def _locate_mobs(sweep: Sweep) -> Iterator[None]:
    for mob in sweep.battle.mobs():
        if _may_matter(sweep, mob):
            sweep.mobs[mob] = Whereabouts(sweep.grouped(sweep.battle.members(mob)))
            yield


def _may_matter(sweep: Sweep, mob: int) -> bool:
    battle = sweep.battle
    if not (figures := battle.get(mob, Mob).figures):
        return False
    if any(pending.boss in figures for pending in sweep.marks):
        return True
    unlike = {battle.traits(figure): figure for figure in figures}.values()
    rounds = battle.world.find(mob, Intent) or UNROLLED, _next_intent(battle, mob)
    inches = max(
        sum(lunge_of(battle, one, dice) + dice.run + battle.trait_value(one, "jump") for dice in rounds)
        for one in unlike
    )
    inches += promised(battle, mob, "move")
    nearest = min(sweep.from_squad[battle.cell(figure)] for figure in figures)
    return bool(nearest <= inches + sweep.gun_range(figures) + _MARGIN)
