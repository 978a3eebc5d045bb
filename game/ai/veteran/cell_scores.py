"""Scores the cells that a survivor could stand in, and keeps the reason for each part of the score."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.mission_goal import MissionGoal, may_carry, may_raise
from game.ai.veteran.assessment import Assessment
from game.ai.veteran.interactions import dressing
from game.ai.veteran.support_abilities import DECOY_CLEARANCE, TRAP_CLEARANCE, is_worth_carrying
from game.ai.veteran.threat import Threat
from game.board.board import CONTACT, MAX_SIDE, Cell, Terrain
from game.board.paths import Field, inches_at
from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.model.components import Carried, Decoy, Health, Post, Sheet, Trap
from game.systems.adjacency import gap
from game.systems.horde.lurking import lurk_zone
from game.systems.master.pending import all_pending, effect_of, marked_cells
from game.systems.story.civilians import followers_of
from game.systems.zones import ANY_WAY

Values = NDArray[np.floating]

FAR = 999.0
CAUTION = 0.9  # This share of a Slow mob's charge counts, because it can be avoided for good.
PUTTING_OFF = 0.4  # This share counts of a charge that can only be delayed.
ELBOW_ROOM = 0.15  # Merely standing near a mob costs this share of either kind of charge.
RIM = 2.5  # Only a mob's leading figures cover the last few inches of its charge.
LEAST_SHARE = 0.3  # At least this share of a mob is expected to come, however busy it is with comrades.
LEADERS = 0.7  # This share of a charge counts at the very end of its reach.
HAZARD = 0.15  # This is the cost of stepping into contact, or next to a trap.
HINDRANCE = 0.07  # This is the cost of each effect of a mark that does no harm by itself.
ARRIVAL = 0.75
# Each inch too far from the squad costs this multiple of the haste, for a leader and for a straggler.
LOYALTY, STRAGGLING = 1.3, 0.5
# Survivors stay within this many inches of the squad's middle, when it stands and when it travels.
HUDDLE, FILE = 4.0, 8.0
COHESION = 0.02
DRAW = 0.012  # This is the worth of each inch toward a fight that the survivor has not joined.
SUPPORT = 0.025  # This is the worth of each inch of the walk to a comrade who faces a mob alone.
REVIVING, CARRYING, TENDING = 0.5, 0.2, 0.1
RESCUE_RANGE = 14
# These are the worths of changing position in a siege: just before being pinpointed, and after it.
SHIFTING, PINPOINTED = 0.1, 0.6
# At these levels of haste, survivors stop waiting for each other and stop helping each other.
HURRIED, DESPERATE = 0.07, 0.1


def _cost_of(effect: DelayedEffect) -> float:
    """Return what it costs to be on the ground that a card or a wind-up has marked."""
    harm = effect.hurts.share * (7 - effect.hurts.on) / 6 if effect.hurts else 0.0
    return harm + HINDRANCE * sum(map(bool, (effect.nerve is not None, effect.gives, effect.exposes, effect.raises)))


def _share_in_reach(threat: Threat, walk: Values) -> Values:
    """Return how much of a mob's next charge would reach each cell. Unknown dice call for a margin."""
    if not threat.is_pace_known:
        return np.asarray(np.minimum(np.maximum(threat.lunge + RIM + 1 - walk, 0), RIM) / RIM)
    inside = threat.lunge + CONTACT - walk
    return np.asarray((inside >= 0) * np.minimum(1, LEADERS + inside * ((1 - LEADERS) / RIM)))


class Motive(NamedTuple):
    worth: Values
    deed: str  # This reason must be true of any cell that the motive scores higher.


def _going(goal: MissionGoal, running: bool) -> str:
    if goal.aim == "seek":
        return tr("{who} goes after {quarry}", quarry=goal.place)
    if goal.aim == "stand":
        return tr("{who} goes back to {place}", place=goal.place)
    if running:
        return tr("{who} runs for {place}", place=goal.place)
    return tr("{who} makes for {place}", place=goal.place)


class CellScores:
    """The score of every motive for each of a list of cells. The first cell is the survivor's own."""

    def __init__(self, view: Assessment, cells: Sequence[Cell], stride: float) -> None:
        self._view, self._cells, self._stride = view, cells, stride
        flat = np.fromiter(chain.from_iterable(cells), np.intp, 2 * len(cells))
        self._x, self._y = flat[::2], flat[1::2]
        self._numbers = self._x * view.battle.board.height + self._y
        self._motives: list[Motive] = []

    def survey(self) -> Iterator[None]:
        self._motives += [*self._progress(), *self._company(), *self._rescue(), *self._hazards(), *self._shifting()]
        for threat in self._view.hunters:
            yield None
            self._motives += self._facing(threat)

    def gains(self) -> Values:
        total = sum((motive.worth for motive in self._motives), np.zeros(len(self._cells)))
        return np.asarray(total - total[0])

    def blocks(self, width: int) -> NDArray[np.intp]:
        """Return a number for each cell that only the cells of the same square block share."""
        return self._x // width * MAX_SIDE + self._y // width

    def chief_motive(self, index: int) -> tuple[float, str]:
        return max(((worth[index] - worth[0], deed) for worth, deed in self._motives), default=(0.0, tr("{who} moves")))

    def _read(self, field: Field) -> Values:
        return np.minimum(inches_at(field, self._numbers), FAR)

    def _spans(self, x: float, y: float) -> Values:
        return np.asarray(np.sqrt((self._x - x) ** 2 + (self._y - y) ** 2))

    def _progress(self) -> Iterator[Motive]:
        view, goal = self._view, self._view.goal
        if goal is None or (view.must_fight and goal.aim != "stand"):
            return
        left = self._read(view.route)
        worth = left * -goal.haste
        arrives = goal.aim == "leave" or (goal.is_last and followers_of(view.battle, view.me))
        if arrives and goal.field[view.here] <= self._stride:
            worth += ARRIVAL * (left == 0)
        yield Motive(worth, _going(goal, running=bool(view.turn.moves)))

    def _company(self) -> Iterator[Motive]:
        """Keep the squad together.

        On the march, stragglers are pulled only gently, so that a wall between comrades cannot stop them all.
        """
        view, goal = self._view, self._view.goal
        if not view.mates or view.haste >= HURRIED:
            return
        others = [view.battle.cell(who) for who in view.mates]
        middle = sum(x for x, _ in others) / len(others), sum(y for _, y in others) / len(others)
        room, pull = HUDDLE, COHESION
        if goal and goal.aim != "stand" and not view.must_fight:
            leads = goal.field[view.here] < max(goal.field[cell] for cell in others) < math.inf
            room = FILE if view.travels else HUDDLE
            pull = goal.haste * (LOYALTY if leads and not goal.overdue else STRAGGLING)
        if math.dist(middle, view.here) + self._stride > room:
            yield Motive(-pull * np.maximum(0, self._spans(*middle) - room), tr("{who} closes up with the squad"))

    def _rescue(self) -> Iterator[Motive]:
        view, battle = self._view, self._view.battle
        for who in battle.humans("fallen") + view.mates if view.haste < DESPERATE else ():
            cell = battle.cell(who)
            if math.dist(cell, view.here) < RESCUE_RANGE and (need := self._need(who)):
                beside = set(battle.ground.adjacent(cell))
                there = np.array([spot in beside for spot in self._cells])
                deed = tr("{who} goes to help {comrade}", comrade=battle.name(who))
                yield Motive(need * (there / 2 - self._spans(*cell) / RESCUE_RANGE), deed)

    def _need(self, who: int) -> float:
        view, battle, health = self._view, self._view.battle, self._view.battle.get(who, Health)
        if health.status == "standing":
            return 0.0 if view.hunters or health.wounds == battle.get(who, Sheet).wounds else dressing(view, who)
        if battle.world.find(who, Carried):
            return 0.0
        if may_raise(battle, view.me) or battle.trait_value(who, "stirs"):
            return REVIVING
        if may_carry(battle, view.me) and is_worth_carrying(view, who):
            return CARRYING
        return TENDING * (health.dies is not None and not view.travels)

    def _hazards(self) -> Iterator[Motive]:
        battle = self._view.battle
        for trap in battle.world.having(Trap):
            yield Motive(
                -HAZARD * (self._spans(*battle.get(trap, Trap).cell) <= TRAP_CLEARANCE),
                tr("{who} steps clear of the trap"),
            )
        for guard in (threat for threat in self._view.threats.values() if threat.dozes):
            yield Motive(
                -HAZARD * (self._spans(*guard.lead) < 1.5), tr("{who} keeps out of the reach of {mob}", mob=guard.name)
            )
        for threat in self._view.hunters:
            if zone := lurk_zone(battle, threat.mob):
                inside = np.array([bool(n) and cell in zone for n, cell in enumerate(self._cells)])
                yield Motive(-threat.charge_damage * inside, tr("{who} goes round {mob}", mob=threat.name))
        for pending in all_pending(battle).values():
            effect = effect_of(battle, pending.effect, pending.boss)
            if pending.cell and (cost := _cost_of(effect) * self._view.frailty):
                marked = set(marked_cells(battle, pending))
                inside = np.array([cell in marked for cell in self._cells])
                yield Motive(-cost * inside, tr("{who} gets off the ground marked by {effect}", effect=effect.name))
        for decoy in battle.world.having(Decoy):
            near = np.maximum(0, 1 - self._spans(*battle.get(decoy, Decoy).cell) / DECOY_CLEARANCE)
            yield Motive(-HAZARD * near, tr("{who} gets away from the decoy"))

    def _shifting(self) -> Iterator[Motive]:
        """In a siege, change position in a lull, or at once when pinpointed."""
        view, numbers = self._view, self._view.battle.numbers.alarm
        post = view.battle.world.find(view.me, Post)
        if post and post.rounds and view.style.minds_noise:
            worth = PINPOINTED if post.rounds >= numbers.pinpoints else SHIFTING * post.rounds / numbers.pinpoints
            away = self._spans(*post.cell) >= numbers.shift
            yield Motive(worth * away, tr("{who} changes position, so as not to be exposed"))

    def _facing(self, threat: Threat) -> Iterator[Motive]:
        view, horizon = self._view, max(threat.lunge, threat.later_lunge) + RIM + 1
        if threat.lured_turns:
            yield from self._unsensed(threat)
        if threat.span < horizon + self._stride:
            walk = self._read(threat.ways)
            near = np.maximum(0, horizon - walk) * (ELBOW_ROOM / horizon)
            if threat.lunge and (chance := self._charge_chance(threat)):
                near += chance * _share_in_reach(threat, walk)
            avoidable = not (threat.quick and threat.later_lunge) and (view.gun or view.travels)
            danger = threat.charge_damage * view.frailty * (CAUTION if avoidable else PUTTING_OFF)
            yield Motive(-danger * near - HAZARD * (walk < 1.5), tr("{who} keeps away from {mob}", mob=threat.name))
        if not view.attack and self._is_needed_against(threat):
            way = view.battle.ground.paths(ANY_WAY).field((threat.lead,), view.battle.obstacles)
            walk = self._read(way if math.isfinite(way[view.here]) else threat.ways)
            out = np.maximum(0, walk - (threat.usual_lunge if view.gun and threat.from_squad > 2 else 4))
            yield Motive(-SUPPORT * out, tr("{who} comes to help against {mob}", mob=threat.name))
        elif not view.attack and (threat.from_squad < 2 or (threat.gun_range and not view.travels)):
            out = np.maximum(0, self._spans(*threat.lead) - 0.7 * view.range_against(threat))
            yield Motive(-DRAW * out, tr("{who} joins the fight with {mob}", mob=threat.name))
        if threat.gun_range > threat.span and threat.acts and threat.seen_from(view.here, threat.gun_range):
            yield Motive(self._shelter(threat), tr("{who} takes cover from {mob}", mob=threat.name))

    def _unsensed(self, threat: Threat) -> Iterator[Motive]:
        """Keep out of the sense zone of a lured mob, which would turn from the lure."""
        view, sense = self._view, self._view.battle.numbers.senses.sense
        if threat.span <= sense + self._stride + 1:
            sensed = np.min([self._spans(*cell) for cell in threat.cells], axis=0) <= sense
            deed = tr("{who} keeps away from {mob}", mob=threat.name)
            yield Motive(-threat.charge_damage * view.frailty * sensed, deed)

    def _is_needed_against(self, threat: Threat) -> bool:
        """Return whether a comrade faces this mob, out of this survivor's sight, in a fight that must be had."""
        view = self._view
        stays = view.must_fight or not view.travels
        faced = threat.from_squad < min(threat.span - 2, threat.usual_lunge + 2)
        return stays and faced and not threat.seen_from(view.here, math.inf)

    def _charge_chance(self, threat: Threat) -> float:
        """Return the chance that the mob charges this survivor.

        A Slow mob lets go of anyone who breaks away, and figures that are fighting a comrade are less likely to
        come.
        """
        view, battle = self._view, self._view.battle
        if view.foes and not threat.quick and threat.span < 1.5:
            return 0.0
        most, count = battle.numbers.combat.most_strikers, len(threat.cells)
        busy = most * sum(gap(threat.cells, battle.cell(who)) < 1.5 for who in view.mates if threat.from_squad < 1.5)
        return threat.acts * max(LEAST_SHARE, min(1.0, (count - busy) / min(most, count)))

    def _shelter(self, threat: Threat) -> Values:
        ground, bare = self._view.battle.ground, threat.gunfire()
        covers = [ground.cover(cell, threat.lead) if cell in ground.shelters else None for cell in self._cells]
        saved: dict[Terrain | None, float] = {cover: bare - threat.gunfire(cover) for cover in set(covers)}
        return np.multiply([saved[cover] for cover in covers], len(threat.cells) * self._view.frailty)
