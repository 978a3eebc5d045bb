"""What the position looks like to one survivor. All of the veteran's scoring shares this."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.ai.bot import plan_or_none
from game.ai.mission_goal import MissionGoal
from game.ai.veteran.coming_harm import frailty_of, harm_of, next_plan
from game.ai.veteran.expected_wounds import mean_wounds
from game.ai.veteran.play_style import PlayStyle
from game.ai.veteran.routes import field_around_mobs, roughly
from game.ai.veteran.threat import Threat
from game.board.board import Cell
from game.board.paths import Field
from game.caches import worked_out_once
from game.content.trait import Trait
from game.engine.battle import Battle
from game.engine.strike import Situation
from game.model.components import Contact, Mob, Sheet, Turn
from game.model.orders import Order
from game.systems.actions.fighting import charge_of
from game.systems.actions.plan import Plan
from game.systems.actions.using import abilities_of, offers_of
from game.systems.adjacency import foes_beside
from game.systems.gear import is_spent
from game.systems.horde.forecast import Forecast
from game.systems.master.income import pay_for_a_level
from game.systems.noticing import Exposure, foresee_alerts
from game.systems.targeting import visibility
from game.systems.tool_readiness import rounds_to_wait
from game.systems.volleys import in_hand

CHARGES_PREVENTED = 3.0  # A figure that is left standing is expected to make this many charges.
SLOW_BEHIND = 0.35  # A kill keeps this share of its worth when the squad could walk away from the mob.
DISTANT = 0.5
ASLEEP = 0.25
# Killing a mob's last figure is worth this much more. The bonus is divided by the number of figures left.
FINISHING = 0.6
STEALTH = 0.35  # Waking a mob costs this share of the damage of its charge.
ALARM_POINT = 0.04  # This is the cost of adding to the alarm, if each level pays for a whole mob.
HEARING = 0.6  # A mob that hears gunfire costs this share of waking it.
QUICK_WAKING = 2.5
SLOW_TOLL, QUICK_TOLL = 1.0, 2.5  # A step right beside a mob counts as this many extra inches.
SLEEPERS_TOLL = 1.0
WARY_BELOW = 0.06  # Above this haste there is no time to go round mobs.
TEMPLATE_COVERS = 0.6  # A template is expected to cover this share of the figures in its range.
VANGUARD = 2  # This many figures are expected to be in range when the first one triggers overwatch.
STONES_THROW = 8
HORIZON = 32  # A mob further away than this many inches is not affected by any step.


class ScoredOrder(NamedTuple):
    worth: float
    order: Order
    reason: str  # This is a clause in which `{who}` stands for the survivor.


Options = Iterator[ScoredOrder | None]  # None marks a point at which thinking may pause.


class Assessment:
    def __init__(self, battle: Battle, me: int, goal: MissionGoal | None, style: PlayStyle) -> None:
        self.battle, self.me, self.style = battle, me, style
        self.here, self.turn, self.sheet = battle.cell(me), battle.get(me, Turn), battle.get(me, Sheet)
        self.threats = {mob: Threat(battle, mob, me, style) for mob in battle.mobs() if battle.members(mob)}
        self.hunters = [t for t in self.threats.values() if t.hunting and t.span < HORIZON]
        self.mates = [who for who in battle.humans("standing") if who != me]
        self.foes = foes_beside(battle, me)
        self.goal = goal
        self.haste = goal.haste if goal else 0.0
        self.travels = bool(goal and goal.travels)
        self.frailty = self.frailty_of(me)
        gun = self.sheet.main
        brawls = gun is None or (gun.shape == "shot" and gun.range <= STONES_THROW)
        # This is set only for a gun that is worth staying out of melee for.
        self.gun = in_hand(battle, me, gun) if gun and not brawls else None
        # These hold the best options found so far.
        self.to_beat = 0.0
        self.attack: ScoredOrder | None = None
        self.shot: ScoredOrder | None = None  # This is the best shot that leaves an action.
        self.in_sights: set[int] = set()
        self._kills: dict[int, float] = {}
        self._plans: dict[int, Forecast] = {}
        self._harms: dict[int, float] = {}
        self._strikes: dict[int, float] = {}
        self._woken: dict[Exposure, list[Threat]] = {}

    @worked_out_once
    def ready_abilities(self) -> list[tuple[str, Trait | None]]:
        """Return what the survivor could use now, each with its trait. A ruleset's own action has none."""
        battle, me, ready = self.battle, self.me, []
        for what in abilities_of(battle, me):
            trait = None if what in battle.ruleset.actions else battle.content.traits[what]
            waits = trait and trait.is_tool and (rounds_to_wait(battle, me, what) or not self.style.uses_tools)
            if not (waits or is_spent(battle, me, what)):
                ready.append((what, trait))
        return ready

    def frailty_of(self, survivor: int) -> float:
        return frailty_of(self.battle, survivor)

    def plan_of(self, threat: Threat) -> Forecast:
        if threat.mob not in self._plans:
            self._plans[threat.mob] = next_plan(self.battle, threat)
        return self._plans[threat.mob]

    def harm_from(self, threat: Threat) -> float:
        if threat.mob not in self._harms:
            strikes = threat.may_strike and threat.hunting
            self._harms[threat.mob] = harm_of(self.battle, threat, self.plan_of(threat)) if strikes else 0.0
        return self._harms[threat.mob]

    def unaware_mobs(self, inches: float) -> list[Threat]:
        """Return the mobs that might yet notice someone, nearest first."""
        near = [t for t in self.threats.values() if t.span < inches and not (t.hunting or t.dozes)]
        return sorted(near, key=lambda threat: threat.span)

    def is_ahead(self, threat: Threat) -> bool:
        return self.goal is not None and self.goal.field[threat.lead] < self.goal.field[self.here]

    @worked_out_once
    def route(self) -> Field:
        """Return distances to the goal, going round mobs while there is time.

        Quick hunters are not avoided, because no detour shakes them off.
        """
        goal = self.goal
        assert goal is not None
        if not (self.travels and self.style.minds_noise):
            return goal.field
        markers = (self.battle.get(marker, Contact) for marker in self.battle.world.having(Contact))
        sleepers = tuple((marker.cell, SLEEPERS_TOLL) for marker in markers if marker.asleep)
        if self.haste > WARY_BELOW and not sleepers:
            return goal.field
        shunned = (t for t in self.threats.values() if not (t.dozes or (t.hunting and t.quick and not t.lured_turns)))
        mobs = tuple((roughly(t.cells[-1]), QUICK_TOLL if t.quick else SLOW_TOLL) for t in shunned)
        return field_around_mobs(
            goal.paths, goal.cells, self.battle.obstacles, sleepers + mobs * (self.haste <= WARY_BELOW)
        )

    @worked_out_once
    def must_fight(self) -> bool:
        """Return whether to stand and fight, because there is no hurry and a hunter cannot be left behind."""
        if self.goal and self.goal.pressed:
            return False
        near = (t for t in self.hunters if t.from_squad < t.lunge + t.stride and not t.lured_turns)
        return any(not self._can_leave_behind(threat) for threat in near)

    def _can_leave_behind(self, threat: Threat) -> bool:
        leaving = self.goal is not None and self.goal.is_last
        return leaving and not (threat.quick or threat.from_squad < 2 or self.is_ahead(threat))

    @worked_out_once
    def pickup_blocked(self) -> bool:
        """Return whether a pick-up is within reach but every way of taking it has been used up."""
        ways = offers_of(self.battle, self.me, "take")
        return bool(ways) and not (self.turn.acted or any(plan_or_none(self.battle, way) for way in ways))

    def kill_worth(self, threat: Threat) -> float:
        """Return what it is worth to destroy one of the mob's figures."""
        if threat.mob not in self._kills:
            menace = threat.figure_damage + (threat.gunfire() if threat.gun_range else 0)
            self._kills[threat.mob] = (
                CHARGES_PREVENTED * menace * self._urgency(threat) * (1 + FINISHING / len(threat.cells))
            )
        return self._kills[threat.mob]

    def _urgency(self, threat: Threat) -> float:
        nearness = min(1.0, max(DISTANT, (threat.lunge + 10 - threat.from_squad) / 10))
        if threat.lured_turns and self.travels:
            return ASLEEP * (1 if threat.quick else self.is_ahead(threat))
        if threat.dozes:
            return float(self.pickup_blocked)
        if not self.travels:
            return nearness if threat.hunting or not self.hunters else ASLEEP
        if not threat.hunting:
            return ASLEEP * nearness * self.is_ahead(threat)
        return nearness * (SLOW_BEHIND if self._can_leave_behind(threat) else 1)

    def woken(self, exposure: Exposure | None) -> list[Threat]:
        if exposure is None:
            return []
        if exposure not in self._woken:
            near = [t.watcher for t in self.threats.values() if not t.hunting and (exposure.fires or t.span < HORIZON)]
            alerts = foresee_alerts(self.battle, exposure, near) if near else []
            self._woken[exposure] = [self.threats[alert.mob] for alert in alerts]
        return self._woken[exposure]

    def waking_cost(self, woken: Iterable[Threat]) -> float:
        """Return the cost of waking these mobs.

        If the squad must fight them all anyway, waking one at a time is free.
        """
        if not self.style.minds_noise:
            return 0.0
        costs = sorted(STEALTH * threat.charge_damage * (QUICK_WAKING if threat.quick else 1) for threat in woken)
        return sum(costs if self.travels or self.hunters else costs[:-1])

    def noise_cost(self, plan: Plan) -> float:
        """Return the cost of what a shot adds to the alarm, and of the mobs that hear it without seeing it."""
        if not (plan.alarm and self.style.minds_noise):
            return 0.0
        woken, paid = self.woken(plan.exposure), pay_for_a_level(self.battle) / self.battle.numbers.director.usual_price
        # A mob that is already on its way here has nothing more to learn.
        near = (t for t in self.unaware_mobs(plan.heard) if t not in woken and not self._is_drawn_here(t))
        return ALARM_POINT * plan.alarm * paid + HEARING * self.waking_cost(near)

    def _is_drawn_here(self, threat: Threat) -> bool:
        spot = self.battle.get(threat.mob, Mob).spot
        return threat.state == "searching" and spot is not None and math.dist(spot, self.here) < STONES_THROW

    def range_against(self, threat: Threat) -> float:
        """Return the range of the main weapon, or of a charge if the survivor has no useful gun."""
        if self.gun is None:
            return charge_of(self.battle, self.me)
        return min(self.gun.range, visibility(self.battle, self.turn.sight, threat.figure))

    def prospect(self, threat: Threat, cell: Cell | None = None) -> float:
        """Estimate the worth of attacking a mob in sight, either from `cell` or as the mob approaches."""
        battle, gun, foe = self.battle, self.gun, threat.figure
        if threat.mob not in self._strikes:
            if gun:
                strikes = [battle.ruleset.strike(battle, self.me, foe, Situation(gun, sure=gun.shape != "shot"))]
            else:
                strikes = battle.ruleset.blows(battle, self.me, foe, Situation(charging=True))
            health = battle.get(foe, Sheet).wounds
            self._strikes[threat.mob] = sum(mean_wounds(s, health) for s in strikes) / health * self.kill_worth(threat)
        if gun is None or gun.shape == "shot":
            return self._strikes[threat.mob] * (gun.shots if gun else 1)
        coming = threat.cells[:VANGUARD]
        within = sum(math.dist(cell, spot) <= gun.range for spot in threat.cells) if cell else len(coming)
        return self._strikes[threat.mob] * min(within, 1 + TEMPLATE_COVERS * (within - 1))
