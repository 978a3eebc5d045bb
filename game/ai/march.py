"""Squad march: walks everyone toward a place with ordinary orders, until there is something to decide."""

import math
from collections.abc import Collection
from itertools import product
from typing import Literal

from game.board.board import Cell
from game.board.paths import Field, Paths
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Health, Mob, Turn
from game.model.events import Appeared, Asked, Event, MobStirred, ObjectiveChanged, PendingShown, Spoke, Stirred
from game.model.orders import End, Move, Order, Overwatch
from game.session.escort_preview import left_undone
from game.session.pending_preview import marks_over
from game.session.preview import preview_of
from game.session.story_preview import StoryPreview
from game.systems.actions import plan_order
from game.systems.adjacency import foes_beside, gait_of, gap, in_the_way, survivor_paths
from game.systems.horde.forecast import threatened
from game.systems.horde.lurking import foresee_lunges
from game.systems.leaving import goal_of, may_leave
from game.systems.master.face_down_markers import seen_along
from game.systems.noticing import foresee_alerts

GATHERED = 2.9  # A survivor within this many inches of the place has arrived.

# A hazard is a reason to halt, and the mob, marker or survivor that gives it.
Hazard = tuple[Literal["notice", "marker", "reach", "lunge", "mark", "stir", "undone"], int]


class Halt(Exception):
    """Raised to stop automatic orders. The message says why."""

    mob: int | None = None  # This is the mob that the message names, if any.
    why = ""  # This is the reason alone, for a preview.
    past: frozenset[Hazard] | None = None  # To press on is to accept these. It is None if there is no pressing on.

    def because_of(self, mob: int) -> "Halt":
        self.mob = mob
        return self

    def unless(self, *accepted: Hazard) -> "Halt":
        self.past = frozenset(accepted)
        return self


class Arrived(Halt):
    """Raised when the march ends because the squad has arrived."""


class AutoOrders:
    """Gives the squad's orders until a mob wakes, a marker turns over, or someone is attacked.

    It also halts for a card or a wind-up, and when the story moves on.
    """

    halted = ""  # This message is shown when the player stops the orders.

    def __init__(self, battle: Battle, accepted: frozenset[Hazard] = frozenset()) -> None:
        self.accepted = accepted
        self._wounds = self._squad_wounds(battle)
        self._woken: int | None = None
        self._found: int | None = None
        self._shown: PendingShown | None = None
        self._news = ""
        self._story, self._leaving = StoryPreview(battle), {one.id for one in battle.objectives if one.kind == "leave"}

    def witness(self, events: list[Event]) -> None:
        for event in events:
            if (
                isinstance(event, MobStirred)
                and event.state == "hunting"
                and ("notice", event.mob) not in self.accepted
            ):
                self._woken = event.mob
            elif isinstance(event, Appeared) and event.how == "revealed":
                self._found = event.mob
            elif isinstance(event, PendingShown):
                self._shown = event
            elif isinstance(event, Spoke | Asked):
                self._news = self._news or tr("someone speaks.")
            # The rest of the squad still has to get out when enough have.
            elif isinstance(event, ObjectiveChanged) and not (event.status == "done" and event.id in self._leaving):
                self._news = _news_of(event)
            elif isinstance(event, Stirred):  # To press on accepts one stirring, and not the next.
                self.accepted = frozenset(hazard for hazard in self.accepted if hazard[0] != "stir")

    def check(self, battle: Battle) -> None:
        if mob := self._woken:
            if battle.get(mob, Mob).state == "hunting":
                raise self.halt(tr("{mob} has started to hunt.", mob=battle.name(mob))).because_of(mob).unless()
            raise (
                self.halt(tr("{mob} has caught a glimpse of the squad.", mob=battle.name(mob))).because_of(mob).unless()
            )
        if mob := self._found:
            raise self.halt(tr("a marker was {mob}.", mob=battle.name(mob))).because_of(mob).unless()
        if self._squad_wounds(battle) < self._wounds or any(
            foes_beside(battle, who) for who in battle.standing_allies()
        ):
            raise self.halt(tr("the squad is under attack."))
        if battle.flow.story.questions:
            raise self.halt(tr("there is a question to answer."))
        if shown := self._shown:
            why = tr("a boss winds up {effect}.") if shown.pending.boss else tr("the Zombie Master plays {effect}.")
            raise self.halt(why.format(effect=battle.name(shown.marker))).unless()
        if self._news:
            raise self.halt(self._news).unless()

    def next_order(self, battle: Battle) -> Order:
        """Return the active survivor's next order, or raise Halt and leave their remaining actions to the player."""
        order, me = self._choose(battle), battle.flow.active or 0
        if order == End() and may_leave(battle, me) and ("undone", 0) not in self.accepted and left_undone(battle):
            why = tr("not done: {task}.", task=left_undone(battle)[0].label.removesuffix("."))
            raise self.halt(why).unless(("undone", 0))
        for mark in _marks_after(battle, me, order):
            if ("mark", mark) not in self.accepted:
                why = tr("{effect} would catch {survivor}.", effect=battle.name(mark), survivor=battle.name(me))
                raise self.halt(why).unless(("mark", mark))
        if not (self._story.can_stir or battle.civilians("standing")):
            return order
        preview = preview_of(battle, plan_order(battle, order))
        if ("stir", me) not in self.accepted and self._story.stirs(order, preview):
            raise self.halt(tr("{survivor} would stir something.", survivor=battle.name(me))).unless(("stir", me))
        for alert in preview.follower_alerts:
            if ("notice", alert.mob) not in self.accepted:
                why = tr(
                    "{mob} would notice {survivor}.", mob=battle.name(alert.mob), survivor=battle.name(alert.survivor)
                )
                raise self.halt(why).because_of(alert.mob).unless(("notice", alert.mob))
        return order

    def halt(self, why: str) -> Halt:
        raise NotImplementedError

    def _choose(self, battle: Battle) -> Order:
        raise NotImplementedError

    @staticmethod
    def _squad_wounds(battle: Battle) -> int:
        return sum(battle.get(survivor, Health).wounds for survivor in battle.allies())


class March(AutoOrders):
    halted = tr("March halted.")

    def __init__(self, battle: Battle, place: Cell, accepted: frozenset[Hazard] = frozenset()) -> None:
        super().__init__(battle, accepted)
        self.place = place
        self._leaves = place in goal_of(battle)

    def halt(self, why: str) -> Halt:
        halt = Halt(tr("March halted: {why}", why=why))
        halt.why = why
        return halt

    def pressed_on(self, battle: Battle, halt: Halt) -> "March | None":
        """Return the march that goes on despite this halt, if one can."""
        return None if halt.past is None else March(battle, self.place, self.accepted | halt.past)

    def _choose(self, battle: Battle) -> Order:
        me = battle.flow.active
        assert me is not None
        if not battle.board.holds(self.place):
            raise self.halt(tr("that is off the board."))
        self.check(battle)
        walkers, inches = battle.humans("standing"), battle.numbers.movement.move
        if not self._leaves and all(self._next_way(battle, who, inches) is None for who in walkers):
            there = self._field(battle, me)[battle.cell(me)] <= 2 * GATHERED
            raise Arrived(tr("The squad is there.")) if there else self.halt(tr("the way is shut."))
        turn, done = battle.get(me, Turn), End(stay=not self._leaves)
        if not turn.actions or turn.planted or (self._leaves and battle.cell(me) in goal_of(battle)):
            return done
        path = self._next_way(battle, me, battle.ruleset.allowance(battle, me, turn))
        if path is None:
            if self._leaves and not turn.acted:
                raise self.halt(tr("the way is shut."))
            return done
        # The Move may take another path of the same length, so check the one that it would really take.
        exposure = plan_order(battle, Move(path[-1])).exposure
        assert exposure is not None
        alerts = [alert for alert in foresee_alerts(battle, exposure) if ("notice", alert.mob) not in self.accepted]
        if alerts and all(alert.cause == "running" for alert in alerts):
            return done  # Walking on next round may still get past unnoticed.
        if alerts:
            mob, survivor = battle.name(alerts[0].mob), battle.name(alerts[0].survivor)
            halt = self.halt(tr("{mob} would notice {survivor}.", mob=mob, survivor=survivor))
            raise halt.because_of(alerts[0].mob).unless(("notice", alerts[0].mob))
        markers: list[Hazard] = [("marker", marker) for marker in seen_along(battle, exposure.path)]
        if not self.accepted.issuperset(markers):
            raise self.halt(tr("{survivor} would turn over a marker.", survivor=battle.name(me))).unless(*markers)
        for lurker in foresee_lunges(battle, exposure):
            if ("lunge", lurker) not in self.accepted:
                why = tr("{mob} would lunge at {survivor}.", mob=battle.name(lurker), survivor=battle.name(me))
                raise self.halt(why).because_of(lurker).unless(("lunge", lurker), ("reach", lurker))
        if hunter := _hunter_ahead(battle, path[0], path[-1], self.accepted):
            why = tr(
                "{survivor} would walk into the reach of {mob}.", survivor=battle.name(me), mob=battle.name(hunter)
            )
            raise self.halt(why).because_of(hunter).unless(("reach", hunter))
        return Move(path[-1])

    def route(self, battle: Battle, survivor: int) -> tuple[tuple[Cell, ...], float]:
        """Return the whole route and its length, so that it can be shown before the march starts."""
        paths, avoided = self._paths(battle, survivor)
        field, way = paths.field((self.place,), avoided), [battle.cell(survivor)]
        while step := paths.downhill(way[-1], field, avoided):
            way.append(step)
        return tuple(way), field[way[0]]

    def _paths(self, battle: Battle, survivor: int) -> tuple[Paths, frozenset[Cell]]:
        """Return the paths to take, and the cells to go round. With no open way, the march heads for what shuts it."""
        gated = battle.ground.paths(gait_of(battle, survivor, gates=True))
        hindrances = battle.obstacles | battle.fires, battle.obstacles
        for paths, avoided in product((survivor_paths(battle, survivor), gated), hindrances):
            if math.isfinite(paths.field((self.place,), avoided)[battle.cell(survivor)]):
                return paths, avoided
        return gated, battle.obstacles

    def _field(self, battle: Battle, survivor: int) -> Field:
        paths, avoided = self._paths(battle, survivor)
        return paths.field((self.place,), avoided)

    def _next_way(self, battle: Battle, survivor: int, inches: float) -> tuple[Cell, ...] | None:
        field, here = self._field(battle, survivor), battle.cell(survivor)
        if not math.isfinite(field[here]) or (field[here] <= GATHERED and not self._leaves):
            return None
        contact = {
            cell for mob in battle.hunting_mobs() for spot in battle.cells(mob) for cell in battle.ground.adjacent(spot)
        }
        paths, taken = survivor_paths(battle, survivor), contact.union(battle.occupant)
        path = paths.approach(here, field, inches, in_the_way(battle, False), taken)
        return path if len(path) > 1 else None


def _marks_after(battle: Battle, survivor: int, order: Order) -> list[int]:
    """Return the marks on which the order leaves the survivor, with no action left in which to get away."""
    if isinstance(order, Move):
        return marks_over(battle, order.to) if battle.get(survivor, Turn).actions == 1 else []
    leaves = order == End() and may_leave(battle, survivor)
    return marks_over(battle, battle.cell(survivor)) if isinstance(order, End | Overwatch) and not leaves else []


def _news_of(event: ObjectiveChanged) -> str:
    task = event.label.removesuffix(".")
    if event.status == "open":
        return tr("new objective: {task}.", task=task)
    return tr("done: {task}.", task=task) if event.status == "done" else tr("failed: {task}.", task=task)


def _hunter_ahead(battle: Battle, start: Cell, end: Cell, accepted: Collection[Hazard]) -> int | None:
    """Return a hunting mob that this move approaches, if the move ends within its reach this round or within a charge.

    A move away from a mob is never stopped.
    """
    to_come = battle.flow.order[battle.flow.place :]
    for mob in filter(battle.members, battle.hunting_mobs()):
        span = gap(battle.cells(mob), end)
        if (
            ("reach", mob) not in accepted
            and span < gap(battle.cells(mob), start)
            and (span <= battle.numbers.movement.charge or (mob in to_come and end in threatened(battle, mob)))
        ):
            return mob
    return None
