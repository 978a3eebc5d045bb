"""A battle in which every die is fixed, so that a preview gives the certain result in place of odds."""

import dataclasses
from collections import Counter
from collections.abc import Generator, Iterable
from fractions import Fraction

from msgspec.structs import replace

from game.engine.battle import Battle
from game.model.components import Health
from game.model.events import Attacked, Rolled
from game.model.orders import Order
from game.session.battle_setup import resume
from game.session.danger.lookahead import foresee_with_known_dice
from game.session.danger.report import Danger
from game.session.preview import Odds, Preview
from game.session.session import Session
from game.systems.actions import plan_order
from game.systems.actions.plan import Attack
from game.systems.revival import rises_on

_CERTAIN = Fraction(1)


class FixedDiceSession(Session):
    def __init__(self, battle: Battle, face: int) -> None:
        """Make every roll that the battle does not already force come up as `face`."""
        start = battle.snapshot()
        forced = dict.fromkeys((*battle.numbers.rolls, *battle.ruleset.rolls, "direction"), (face,))
        battle.restore(replace(start, dice=replace(start.dice, forced=forced | start.dice.forced)))
        self._trial, self._face = resume(start), face
        super().__init__(battle)

    def after(self, orders: Iterable[Order]) -> "FixedDiceSession":
        """Return a copy of this session in which the orders have been given."""
        later = FixedDiceSession(resume(self.battle.snapshot()), self._face)
        for order in orders:
            later.give(order, undoable=False)
        return later

    def foresee(self, order: Order, *later: Order) -> Generator[None, None, Danger]:
        return foresee_with_known_dice(self.battle, order, *later)

    def preview(self, order: Order) -> Preview:
        preview, trial = super().preview(order), self._trial
        if preview.odds is None and preview.chance is None:
            return preview
        trial.restore(self.battle.snapshot())
        trial.take_events()
        plan = plan_order(trial, order)
        plan.perform()
        passed = next((event.good for event in trial.events if isinstance(event, Rolled)), False)
        return dataclasses.replace(
            preview,
            odds=self._result(preview.odds, plan.attack) if preview.odds and plan.attack else None,
            chance=None if preview.chance is None else Fraction(bool(passed)),
        )

    def _result(self, odds: Odds, attack: Attack) -> Odds:
        battle, lost = self.battle, Counter[int]()
        for event in self._trial.events:
            for strike in event.strikes if isinstance(event, Attacked) else ():
                lost[strike.target] += strike.wounds
        targets = battle.members(attack.mob) if attack.mob else [who for who in lost if battle.mob_of(who)]
        bursts = [battle.cell(tank) for tank in battle.tanks if lost[tank]]
        return dataclasses.replace(
            odds,
            wounds={sum(lost[who] for who in targets): _CERTAIN},
            kills={sum(lost[who] >= battle.get(who, Health).wounds for who in targets): _CERTAIN},
            risks={who: {lost[who]: _CERTAIN} for who in battle.allies() if lost[who]},
            bursts=bursts,
            burst_chance=Fraction(bool(bursts)),
            bosses={boss: {lost[boss]: _CERTAIN} for boss in odds.bosses},
            lasting_kills={sum(map(self._stays_down, targets)): _CERTAIN} if odds.lasting_kills else None,
            others={mob: _CERTAIN for mob in odds.others if any(lost[who] for who in battle.members(mob))},
        )

    def _stays_down(self, figure: int) -> bool:
        trial, status = self._trial, self._trial.status(figure)
        return status == "dead" or (status == "fallen" and not trial.passes("mist", rises_on(self.battle, figure)))
