"""Carries out a card or a wind-up when it is due."""

import math
from typing import NamedTuple

from game.board.board import Cell, Terrain, distance
from game.content.delayed_effects import DelayedEffect, Harm
from game.dice.dice import Dice
from game.engine.battle import Battle
from game.engine.exchange import Aim, Blow, Wave
from game.engine.step_loop import System
from game.engine.strike import OddsNote, Result
from game.model.components import Barrier, Pending, Rubble, Sheet
from game.model.events import BarrierChanged, Moved, PendingEnded, RubbleFell
from game.model.round_state import Upkeep
from game.systems.alarm import raise_alarm
from game.systems.alerting import make_noise, update_noticing
from game.systems.barriers import barrier_at, work_barrier
from game.systems.damage import build_exchange, resolve_exchange, test_nerve
from game.systems.entity_factory import room_around, split_off_boss
from game.systems.horde.interruptions import Interruptions
from game.systems.master.pending import all_pending, caught_by, effect_of, is_lost, is_stopped, marked_cells
from game.systems.master.spawning import raise_bought, room_under_marker

LANDING_WITHIN = 4  # inches from the mark


class PlainHarm(NamedTuple):
    """Harm that takes one D6 under every ruleset, and allows no save."""

    need: int
    wounds: int
    final: bool = False
    notes: tuple[OddsNote, ...] = ()

    def roll(self, dice: Dice) -> Result:
        return Result("wounded", self.wounds) if dice.passes("harm", self.need) else Result("missed")


class ResolveCards(System):
    steps = (Upkeep,)

    def process(self, battle: Battle, step: Upkeep) -> None:
        for entity, pending in all_pending(battle).items():
            if pending.boss is None:
                resolve_pending(battle, entity)


def end_pending(battle: Battle, entity: int, happens: bool) -> None:
    battle.emit(PendingEnded(entity, battle.get(entity, Pending), happens))
    battle.world.drop(entity, Pending)


def resolve_pending(battle: Battle, entity: int) -> None:
    pending = battle.get(entity, Pending)
    effect, caught = effect_of(battle, pending.effect, pending.boss), caught_by(battle, pending)
    happens = not (is_lost(battle, pending) or is_stopped(battle, pending) or (effect.exposes and not caught))
    end_pending(battle, entity, happens)
    if not happens:
        return
    if pending.mob and effect.gives:
        for who in (pending.mob, *battle.members(pending.mob)):
            battle.gain(who, effect.gives)
    if pending.cell:
        interruptions = _land(battle, pending.boss, pending.cell) if pending.boss and effect.lands else None
        _strike_those_caught(battle, entity, effect, pending.cell, caught)
        _change_the_ground(battle, pending, effect, pending.cell)
        _bring_the_undead(battle, pending, effect, pending.cell)
        if interruptions:
            interruptions.resolve()
    update_noticing(battle)


def harm_to(battle: Battle, who: int, harm: Harm) -> PlainHarm:
    return PlainHarm(harm.on, math.ceil(harm.share * battle.get(who, Sheet).wounds))


def _strike_those_caught(battle: Battle, entity: int, effect: DelayedEffect, cell: Cell, caught: list[int]) -> None:
    if effect.hurts and caught:
        blows = tuple(Blow(entity, (Aim(who, harm_to(battle, who, effect.hurts)),)) for who in caught)
        resolve_exchange(battle, build_exchange(battle, [Wave("hazard", entity, blows, at=cell)]))
    for who in (who for who in caught if who in battle.actors("standing")):
        if effect.nerve is not None:
            test_nerve(battle, who, effect.nerve)
        if effect.gives:
            battle.gain(who, effect.gives)
        if effect.exposes:
            battle.trigger(who, "exposed")
    if effect.exposes:
        raise_alarm(battle, "spotted")


def _change_the_ground(battle: Battle, pending: Pending, effect: DelayedEffect, cell: Cell) -> None:
    if effect.rubble:
        cells = tuple(spot for spot in marked_cells(battle, pending) if battle.board.letter(spot) == Terrain.OPEN)
        battle.world.create(Rubble(cells))
        battle.refresh_ground()
        battle.emit(RubbleFell(cells))
    if effect.breaks and battle.ground.is_shut(cell):
        work_barrier(battle, 0, cell, "breaks")
    if effect.locks and cell not in battle.occupant and not battle.get(barrier_at(battle, cell), Barrier).broken:
        battle.change(barrier_at(battle, cell), Barrier, open=False, locked=True)
        battle.refresh_ground()
        battle.emit(BarrierChanged(0, cell, "locks"))


def _bring_the_undead(battle: Battle, pending: Pending, effect: DelayedEffect, cell: Cell) -> None:
    if effect.noise:
        make_noise(battle, cell, effect.noise)
    if effect.raises and (cells := room_under_marker(battle, effect.raises.size, cell, ())):
        raise_bought(battle, effect.raises.kind, None, cells, "summoned")
    mob = battle.mob_of(pending.boss) if pending.boss else None
    # A boss that has just left its mob has no turn in this round, and must not lose its next one instead.
    if mob and effect.gives_boss and mob in battle.flow.order:
        battle.gain(mob, effect.gives_boss)


def _land(battle: Battle, boss: int, cell: Cell) -> Interruptions:
    """Jump the boss out of its mob to the mark. Return the overwatch and traps that may answer, once it has struck."""
    mob = battle.mob_of(boss) or 0
    if len(battle.members(mob)) > 1:
        mob = split_off_boss(battle, boss, mob)
    interruptions = Interruptions(battle, mob)
    if room := room_around(battle, cell, LANDING_WITHIN, battle.ground.can_stand):
        start, landing = battle.cell(boss), min(room, key=lambda spot: distance(spot, cell))
        battle.place(boss, landing)
        battle.emit(Moved(mob, {boss: (start, landing)}, "jump"))
    return interruptions
