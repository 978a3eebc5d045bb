"""Allows for the cards and wind-ups that take effect before the survivor's next turn."""

from game.board.ground import ground_of
from game.model.components import Pending
from game.systems.horde.attack_range.grids import inches_from
from game.systems.horde.attack_range.sweep import Figures, Sweep
from game.systems.master.effects import LANDING_WITHIN
from game.systems.master.pending import covers, effect_of

_RISING_WITHIN = 5.0  # Figures that a wind-up raises stand this near to its mark.


def strike_wind_ups(sweep: Sweep, mob: int) -> bool:
    """Allow for the wind-ups of the mob's bosses, and return whether one of them takes its turn."""
    battle, where, takes_turn = sweep.battle, sweep.mobs.get(mob), False
    for pending in sweep.marks:
        if where and pending.cell and pending.boss and battle.mob_of(pending.boss) == mob:
            effect, inches = (
                effect_of(battle, pending.effect, pending.boss),
                inches_from(sweep.grid([pending.cell])),
            )
            _strike_mark(sweep, pending)
            if effect.raises:
                sweep.risen.append((effect.raises.kind, inches <= _RISING_WITHIN))
            if effect.lands:
                where.groups.append(Figures(pending.boss, inches <= LANDING_WITHIN, sweep.stands))
                sweep.expose_hiders(where)
            is_alone = len(battle.members(mob)) == 1  # The mob that a boss pounces from still has its turn.
            if is_alone and effect.gives_boss and battle.content.value((effect.gives_boss,), "idle"):
                where.has_acted = takes_turn = True
    return takes_turn


def strike_cards(sweep: Sweep) -> None:
    """Take each card to happen, because whoever stands ready to stop it may fall first."""
    for pending in sweep.marks:
        if pending.cell and pending.boss is None:
            _strike_mark(sweep, pending)
            if effect_of(sweep.battle, pending.effect, None).breaks:
                sweep.ground = ground_of(sweep.battle.board, sweep.ground.opened | {pending.cell})


def _strike_mark(sweep: Sweep, pending: Pending) -> None:
    effect = effect_of(sweep.battle, pending.effect, pending.boss)
    for stand in sweep.stands:
        if covers(sweep.battle, pending, stand.cell, sweep.ground):
            if effect.hurts:
                sweep.attacked.add(stand)
            if effect.exposes:
                stand.quarry = stand.quarry._replace(hidden=False)
