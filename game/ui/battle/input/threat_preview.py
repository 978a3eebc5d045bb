"""Works out what the board shows without any hovering: the survivor's reach, and each mob's plan and reach."""

import time
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.board import Cell, Terrain
from game.board.grids import grids_of
from game.language import tr
from game.model.components import Intent, Mob, Turn
from game.model.orders import Refused
from game.session.session import Session
from game.session.takedown_preview import When, takedowns_in_reach
from game.systems.actions.moving import Range, may_break_away, may_walk, range_of_moves
from game.systems.adjacency import foes_beside, gap
from game.systems.horde.bosses import with_true_victim
from game.systems.horde.forecast import Forecast, forecast, lunge_of, may_charge, threatened
from game.systems.horde.routes import route_to
from game.systems.master.steering import is_asked_to_steer
from game.systems.noticing import Watcher, dozing, noticeability_of, watcher_of
from game.ui.battle.input.danger_preview import DangerPreview

Area = frozenset[Cell]

_SLICE = 0.002  # seconds


class MobThreat(NamedTuple):
    """The plan and reach of a hunting mob that has yet to act in this round."""

    plan: Forecast
    reach: float  # This is 0 if it cannot charge.
    threatens: Area
    piled: int
    bystanders: tuple[int, ...]  # Its charge or fight may also strike these survivors, besides its prey.
    staggered: bool
    steerable: bool


class ThreatPreview:
    """Is valid until the battle changes.

    It works on the mobs a little in each frame, so that a horde causes no stall.
    """

    def __init__(self, session: Session) -> None:
        self._battle = battle = session.battle
        self.danger = DangerPreview(session)
        to_come = battle.flow.order[battle.flow.place :]
        hunters = [mob for mob in battle.hunting_mobs() if battle.members(mob)]
        self.pending = [mob for mob in hunters if mob in to_come and battle.world.find(mob, Intent)]
        self.mob_threats: dict[int, MobThreat] = {}
        self._senses: dict[int, Area] = {}
        self._steps = self._step_by_step()

    def work(self) -> None:
        until = time.perf_counter() + _SLICE
        while self.pending and time.perf_counter() < until:
            next(self._steps, None)

    def threat(self, mob: int) -> MobThreat | None:
        if mob in self.pending:
            self._settle(mob, forecast(self._battle, mob))
        return self.mob_threats.get(mob)

    def _step_by_step(self) -> Iterator[None]:
        """Forecast the pending mobs in small steps.

        A forecast is slow only when its routes are not cached, so each route is found first, in a step of its own.
        """
        battle = self._battle
        while self.pending:
            mob = self.pending[0]
            for cell in map(battle.cell, battle.standing_allies()):
                if gap(battle.cells(mob), cell) <= battle.numbers.senses.sight:
                    route_to(battle, mob, cell)
                    yield
            plan = forecast(battle, mob)
            yield
            if mob in self.pending:
                self._settle(mob, plan)
                yield

    def _settle(self, mob: int, plan: Forecast) -> None:
        battle = self._battle
        reach = max(lunge_of(battle, figure, battle.get(mob, Intent)) for figure in battle.members(mob))
        reach = reach if may_charge(battle, mob, battle.get(mob, Intent)) else 0
        staggered = bool(battle.trait_value(mob, "stunned"))
        area, closes = frozenset(threatened(battle, mob, plan)), plan.deed in ("charge", "fight")
        others = tuple(
            who for who in battle.standing_allies() if closes and who != plan.prey and battle.cell(who) in area
        )
        steerable = is_asked_to_steer(battle, mob, plan)
        self.mob_threats[mob] = MobThreat(
            with_true_victim(battle, mob, plan), reach, area, battle.get(mob, Mob).piled, others, staggered, steerable
        )
        self.pending.remove(mob)

    @cached_property
    def watchers(self) -> list[Watcher]:
        return [watcher_of(self._battle, mob) for mob in self._battle.mobs()]

    @cached_property
    def moves(self) -> Range | str:
        """Return where the active survivor can go, or the reason why they cannot move."""
        battle, active = self._battle, self._battle.flow.active
        if active is None:
            return tr("The battle is over.")
        try:
            (may_break_away if foes_beside(battle, active) else may_walk)(battle, active)
        except Refused as refused:
            return str(refused)
        return range_of_moves(battle, active)

    @cached_property
    def reach(self) -> tuple[Area, Area]:
        """Return the cells within one action, and the cells within two."""
        battle, active, moves = self._battle, self._battle.flow.active, self.moves
        if active is None or isinstance(moves, str):
            return frozenset(), frozenset()
        first = frozenset(moves.first.cost)
        if foes_beside(battle, active):
            return frozenset(), first
        two = moves.second and battle.get(active, Turn).actions > 1
        return first, first.union(moves.second.cost) if moves.second and two else frozenset()

    @cached_property
    def takedowns(self) -> dict[int, When]:
        active = self._battle.flow.active
        return takedowns_in_reach(self._battle, active, self.reach[0]) if active else {}

    def senses(self, mob: int) -> Area:
        """Return the cells where the mob would sense or see the active survivor."""
        battle, active = self._battle, self._battle.flow.active
        if mob not in self._senses and active is not None and not dozing(battle, mob):
            quarry, board = noticeability_of(battle, active), battle.board
            xs, ys = np.indices((board.width, board.height), sparse=True)
            sensed = seen = np.zeros((board.width, board.height), dtype=bool)
            for cell in battle.cells(mob):
                sensed = sensed | ((xs - cell[0]) ** 2 + (ys - cell[1]) ** 2 <= quarry.sense**2)
                seen = seen | battle.ground.sight.view(cell, int(quarry.ranges[-1][0]))
            if quarry.disguised or mob in quarry.fools:
                seen = np.zeros_like(seen)
            self._senses[mob] = _area((sensed | seen) & (grids_of(board)[0] != Terrain.WALL))
        return self._senses.get(mob, frozenset())


def _area(grid: NDArray[np.bool_]) -> Area:
    xs, ys = np.nonzero(grid)
    return frozenset(zip(xs.tolist(), ys.tolist(), strict=True))
