"""The bot that plays to win: it weighs ground gained against who will notice and who can reach it."""

import heapq
import math
from collections.abc import Iterator
from typing import NamedTuple

from game.ai.bot import Bot, Decision, Thought, gate_to_force, plan_or_none
from game.ai.errand import errand_of
from game.ai.threats import Threat, expected_wounds, threats_to, worth_of_kill
from game.board.board import Cell
from game.engine.battle import Battle
from game.model import orders
from game.model.components import Health, Sheet, Turn
from game.systems.actions.moving import reach_of
from game.systems.actions.using import revives_left, uses_at_hand
from game.systems.contact import foes_beside, gap, tanks
from game.systems.noticing import Exposure, foresee
from game.systems.objectives import may_leave

SCOUTED = 7  # how many of the best cells get a full check of who would notice
FORMATION = 7.0  # inches ahead of the last comrade

# What things are worth, in wounds, or as a share of the danger or haste that they answer.
EVASION = 0.1
WATCH = 0.1
CAUTION = 0.5
LOYALTY = 0.6
ZEAL = 2.0
STEALTH = 0.35


class Option(NamedTuple):
    worth: float
    order: orders.Order
    reason: str


class Veteran(Bot):
    def think(self, battle: Battle) -> Thought:
        me = battle.flow.active
        assert me is not None
        if may_leave(battle, me):
            yield Decision(orders.End(), "gets out")
        best = Option(0.01, orders.End(), "is done")
        if battle.get(me, Turn).actions:
            for option in _Appraisal(battle, me).options():
                best = option if option.worth > best.worth else best
                yield None
        yield Decision(best.order, best.reason)


class _Appraisal:
    """One survivor's options for one action."""

    def __init__(self, battle: Battle, me: int) -> None:
        self.battle, self.me = battle, me
        self.here, self.turn = battle.cell(me), battle.get(me, Turn)
        self.threats = {threat.watcher.mob: threat for threat in threats_to(battle, me)}
        self.watchers = [threat.watcher for threat in self.threats.values()]
        self.foes = foes_beside(battle, me)
        self.errand = errand = errand_of(battle, me)
        self.field = errand.field if errand else None
        self.haste = errand.haste if errand else 0.0
        self.seeks = bool(errand and errand.seeks)
        self.frailty = 1.6 if battle.get(me, Health).wounds <= 2 else 1.0

    def options(self) -> Iterator[Option]:
        yield from self._attacks()
        yield from self._uses()
        if not self.turn.planted and (not self.foes or self.turn.actions == self.battle.numbers.combat.actions):
            yield from self._moves()
        yield from self._stances()

    def _waking(self, exposure: Exposure) -> float:
        if self.seeks:
            return 0.0
        woken = [self.threats[alert.mob] for alert in foresee(self.battle, exposure, self.watchers)]
        return sum(threat.bite * STEALTH * (2.5 if threat.quick else 1) for threat in woken)

    def _attacks(self) -> Iterator[Option]:
        battle, sheet = self.battle, self.battle.get(self.me, Sheet)
        reach = max((weapon.range for weapon in (sheet.main, sheet.sidearm) if weapon), default=0)
        wishes: list[tuple[orders.Order, str]] = []
        for mob, threat in self.threats.items():
            name, span = battle.name(mob), math.dist(threat.lead, self.here)
            if span <= reach and (threat.hunting or self.seeks or span < 14):
                wishes.append((orders.Shoot(name), f"shoots at {name}"))
                if battle.bosses(mob):
                    wishes.append((orders.Shoot(name, pick=True), f"picks off the boss of {name}"))
                if span <= 12 and not self.foes and plan_or_none(battle, orders.Shoot(name)) is None:
                    wishes.append((orders.Shoot(name, weapon="sidearm"), f"draws a pistol on {name}"))
            if span < 2:
                wishes.append((orders.Fight(name), f"fights {name}"))
            elif span < 7.5 and threat.hunting:
                wishes.append((orders.Charge(name), f"charges {name}"))
        for cell in map(battle.cell, tanks(battle)):
            if math.dist(cell, self.here) <= reach and any(gap(w.cells, cell) <= 2.5 for w in self.watchers):
                wishes.append((orders.Shoot(to=cell), "shoots a fuel tank"))
        for order, reason in wishes:
            plan = plan_or_none(battle, order)
            if plan and plan.attack and plan.exposure:
                worth = 0.0
                for who, wounds in expected_wounds(battle, plan.attack.exchanges()[0][1]).items():
                    threat_hit = self.threats.get(who)
                    if threat_hit:
                        worth += min(wounds, len(threat_hit.watcher.cells)) * ZEAL * self._worth_of_kill(threat_hit)
                    else:
                        worth -= wounds * self.frailty
                if isinstance(order, orders.Shoot) and order.pick:
                    worth *= 1.1
                if isinstance(order, orders.Charge):
                    worth -= 0.3 + 3 * self.haste * (len(self.threats[plan.attack.mob or 0].watcher.cells) > 1)
                if isinstance(order, orders.Fight):
                    worth += 0.3 + 2 * self.haste * (len(self.foes) == 1)
                if worth > 0:
                    yield Option(worth - self._waking(plan.exposure), order, reason)

    def _worth_of_kill(self, threat: Threat) -> float:
        return max(worth_of_kill(threat, self.here), 1.2 * self.seeks)

    def _uses(self) -> Iterator[Option]:
        battle = self.battle
        for use in uses_at_hand(battle, self.me):
            assert use.to is not None
            if use.what == "revive":
                wounds = battle.get(battle.occupant[use.to], Health).wounds
                yield Option((4.0, 0.7, 0.3)[wounds] if wounds < 3 else 0.05, use, "patches up a comrade")
            elif use.what == "stabilise":
                yield Option(0.15, use, "stops the bleeding")
            elif use.what == "take" and plan_or_none(battle, use):
                yield Option(2.0, use, "takes what they came for")
        if self.field and (force := gate_to_force(battle, self.me, self.field)):
            yield Option(max(0.6, 6 * self.haste), force, "forces the gate")

    def _moves(self) -> Iterator[Option]:
        battle, me = self.battle, self.me
        reach = reach_of(battle, me, battle.ruleset.allowance(battle, me, self.turn))
        near = [t for t in self.threats.values() if t.hunting and math.dist(t.lead, self.here) < t.reach + 8]
        close = [cell for threat in near for cell in threat.watcher.cells if math.dist(cell, self.here) < 8]
        contact = {cell for spot in close for cell in battle.ground.adjacent(spot)}
        patients = [battle.cell(who) for who in battle.survivors("fallen")] if revives_left(battle, me) > 0 else []
        patients = [cell for cell in patients if math.dist(cell, self.here) < 12 and self.haste < 0.5]
        bedside = {cell for patient in patients for cell in battle.ground.adjacent(patient)}
        field, arrival = self.field, 0.0 if self.errand and self.errand.stays else 3.0
        mobile = [who for who in battle.survivors() if not foes_beside(battle, who)] or [me]
        rear = max(field[battle.cell(who)] for who in mobile) if field else 0.0
        straggling = LOYALTY * self.haste if self.haste < 0.5 and math.isfinite(rear) else 0.0

        def worth(cell: Cell) -> float:
            total = 3.0 * (cell in bedside) - 0.8 * (cell in contact)
            if field:
                left = field[cell]
                total += arrival * (left == 0) - self.haste * left
                if straggling:
                    total -= straggling * max(0.0, rear - left - FORMATION)
            for threat in near:
                total -= CAUTION * self.frailty * threat.danger(cell)
            return total

        staying = worth(self.here)
        free = [(worth(cell) - staying, cell) for cell in reach.cost if cell not in battle.occupant]
        best = 0.0
        for gain, cell in heapq.nlargest(SCOUTED, free):
            if gain <= best:
                break
            gain -= self._waking(Exposure(me, reach.path(cell), runs_from=1 if self.turn.moves else None))
            if self.foes:
                gain = (gain - 0.15 * len(self.foes) * self.frailty) / 2
            if gain > best:
                best = gain
                order = orders.BreakAway(cell) if self.foes else orders.Move(cell)
                yield Option(gain, order, "breaks away" if self.foes else "runs on" if self.turn.moves else "moves up")

    def _stances(self) -> Iterator[Option]:
        danger = sum(threat.danger(self.here) for threat in self.threats.values())
        if danger and plan_or_none(self.battle, orders.Evade()):
            yield Option(EVASION * danger * self.frailty, orders.Evade(), "braces for the charge")
        if self.turn.actions == 1 and danger and plan_or_none(self.battle, orders.Overwatch()):
            yield Option(WATCH * min(1.0, danger), orders.Overwatch(), "covers the approach")
        if plan_or_none(self.battle, orders.Focus()):
            yield Option(0.02, orders.Focus(), "steadies their aim")
