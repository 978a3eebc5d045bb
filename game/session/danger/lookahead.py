"""Runs the rules ahead on a copy of the battle, in which the squad only ends its turns.

The copy knows the dice that are on show and nothing else. No blow is rolled in it: each exchange is folded into a
`WoundTable`, and the copy goes on with nobody hurt. Where a result would change what the mobs do next, such as a fall,
a kill or a search, the copy is run again for that branch. The larger the horde, the fewer branches are followed.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np
from msgspec.structs import replace

from game.board.board import Cell
from game.dice.dice import Dice, DiceState, SeededDice
from game.dice.explore import explore
from game.engine.battle import Battle
from game.engine.exchange import Exchange, Played, play
from game.engine.snapshot import Snapshot
from game.engine.wound_table import Exposed, WoundTable
from game.model.components import Contact, Health, Mob
from game.model.events import Attacked, BarrierChanged, Event, Merged, Moved, PendingEnded
from game.model.orders import End, Order, Overwatch, Refused, Steer
from game.model.round_state import Activate, Finish
from game.session.battle_setup import resume
from game.session.danger import mob_range
from game.session.danger.casualty_branches import played_out, spanning, split, strikes_alike
from game.session.danger.report import Danger, MobMove, Win, worst_of
from game.session.danger.tally import RiskTally
from game.session.moan_preview import moan_in
from game.systems.actions import perform, plan_order
from game.systems.horde.activation import activate
from game.systems.horde.bosses import with_true_victim
from game.systems.horde.forecast import Forecast, forecast
from game.systems.horde.lurking import lurk_zone
from game.systems.initiative import next_order
from game.systems.master.steering import is_asked_to_steer, steered
from game.systems.story.civilians import leader_of
from game.systems.story.objectives import status_of

T = TypeVar("T", bound=Hashable)

WORK_ALLOWED = 900  # for all the branches together, in units of about one figure's activation
MOST_BRANCHES = 16
_WORK_OF_A_MOB, _WORK_OF_A_BRANCH = 3, 8


def foresee_danger(battle: Battle, order: Order, *later: Order) -> Generator[None, None, Danger]:
    """Work out the danger after the active survivor's order, yielding after each short step. Raises Refused.

    Each of the `later` orders follows at once, if it is then allowed. It reads the battle only before the first yield,
    and never changes it.
    """
    plan_order(battle, order)
    start, orders = as_shown(battle), (order, *later)
    if battle.terms.master != "human":
        return (yield from _Lookahead(start, orders, WORK_ALLOWED).run())
    # A person may steer the mobs at anyone, so each survivor is shown the worst odds that any chosen prey gives.
    preys = list(battle.standing_allies())
    dangers = []
    for prey in preys:
        dangers.append((yield from _Lookahead(start, orders, WORK_ALLOWED // len(preys), prey).run()))
    # The courses are those that the mobs take if they are not steered, and one branch is enough to find them.
    unsteered = yield from _Lookahead(start, orders, 0).run()
    risks = {who: worst_of([danger.risk(who) for danger in dangers]) for who in unsteered.risks}
    tanks = frozenset(tank for danger in dangers for tank in danger.watched_tanks)
    return unsteered._replace(risks=risks, watched_tanks=tanks)


def foresee_with_known_dice(battle: Battle, order: Order, *later: Order) -> Generator[None, None, Danger]:
    """Work out the certain result of an order in a battle whose every die is fixed and on show. Raises Refused."""
    plan_order(battle, order)
    return (yield from _Lookahead(battle.snapshot(), (order, *later), WORK_ALLOWED, knows_dice=True).run())


def as_shown(battle: Battle) -> Snapshot:
    """Return the battle without what the squad cannot know: the dice to come, the markers' secrets and new mobs.

    A new mob acts after every survivor's next turn, so leaving it out hides no danger.
    """
    start = battle.snapshot()
    entities = list(start.entities)
    for marker in battle.world.having(Contact):
        entities[marker - 1] = tuple(
            Contact(part.cell, None, part.asleep, waits=part.waits) if isinstance(part, Contact) else part
            for part in entities[marker - 1]
        )
    return replace(start, dice=DiceState(0), entities=tuple(entities), flow=replace(start.flow, mobs_due=0))


def _win_in(battle: Battle) -> Win | None:
    if battle.flow.outcome != "won" or battle.dice.state.drawn:
        return None
    return Win(tuple(one.label for one in battle.objectives if one.optional and status_of(battle, one) == "open"))


def _after_wind_up(battle: Battle, move: MobMove, events: list[Event]) -> MobMove:
    for event in events:
        if isinstance(event, PendingEnded) and event.happens and event.pending.boss:
            move = move._replace(wind_up=battle.name(event.marker))
        elif isinstance(event, Attacked) and event.style == "hazard":
            move = move._replace(caught=(*move.caught, *(strike.target for strike in event.strikes)))
    return move


@dataclass
class _Branch:
    choices: tuple[Any, ...]  # the results that lead to it, in order
    table: WoundTable
    most_wounds: Counter[int] = field(default_factory=Counter)  # that each survivor can have lost so far
    # A branch also carries the rows of others that were not followed, in which these mobs may have acted otherwise.
    unsure_mobs: frozenset[int] = frozenset()
    unsure_hunters: bool = False  # all that are hunting
    unsure_all: bool = False

    def fork(self, choices: tuple[Any, ...], table: WoundTable) -> "_Branch":
        return _Branch(choices, table, self.most_wounds.copy(), self.unsure_mobs, self.unsure_hunters, self.unsure_all)


class _Lookahead:
    def __init__(
        self,
        start: Snapshot,
        orders: tuple[Order, ...],
        work_allowed: int,
        prey: int | None = None,
        knows_dice: bool = False,
    ) -> None:
        self._start, self._orders, self._prey, self._knows_dice = start, orders, prey, knows_dice
        self._battle = battle = resume(start, self._play_exchange, self._resolve)
        self._tally = RiskTally(battle)
        self._branches_left = min(MOST_BRANCHES, work_allowed // self._work_of_one_branch()) - 1
        self._least_followed = 0.25 / max(1, self._branches_left)
        self._courses: defaultdict[int, list[MobMove]] = defaultdict(list)
        self._joins: dict[int, int] = {}
        self._watched_tanks: set[int] = set()
        self._branch = _Branch((), WoundTable(np.random.default_rng(0)), unsure_hunters=prey is not None)
        self._waiting = [self._branch]
        self._is_sure = True  # Nobody else has acted, and nothing has been left to chance.
        self._own_attack: list[tuple[float, Exchange]] = []  # each way in which the previewed attack may go
        # These belong to the branch that is being run.
        self._made: list[Any] = []
        self._watched: dict[int, int] = {}  # each survivor whose turn is still to come, and their wounds in the copy
        self._set_out: dict[int, tuple[list[Cell], float]] = {}  # where each mob began, and how far it may have gone
        self._fed_on: set[int] = set()
        self._ways: list[tuple[float, Exchange]] = []  # This is `_own_attack`, until a roll has settled the way.

    def run(self) -> Generator[None, None, Danger]:
        markers = list(self._battle.world.having(Contact))
        while self._waiting:
            self._branch = self._waiting.pop(0)
            yield from self._run_branch()
        known = len(self._start.entities)
        courses = {mob: tuple(moves) for mob, moves in self._courses.items() if mob <= known}
        # A marker that is turned over may hold a mob, which the copy does not know of.
        is_sure = self._is_sure and markers == list(self._battle.world.having(Contact))
        joins = {mob: host for mob, host in self._joins.items() if host in courses}
        win = _win_in(self._battle) if is_sure else None
        return Danger(self._tally.risks(), courses, win, joins, frozenset(self._watched_tanks))

    def _work_of_one_branch(self) -> int:
        battle, flow = self._battle, self._battle.flow
        later = next_order(battle)
        last_turn = max((n for n, who in enumerate(later) if who in self._tally.standing), default=0)
        acting = [mob for mob in (*flow.order[flow.place :], *later[:last_turn]) if mob in battle.mobs()]
        near = sum(len(battle.members(mob)) + _WORK_OF_A_MOB for mob in acting if self._matters(mob))
        return _WORK_OF_A_BRANCH + near + len(self._start.entities) // 8

    # Running one branch

    def _run_branch(self) -> Iterator[None]:
        battle, is_first = self._battle, not self._branch.choices
        battle.restore(self._start)
        self._made, self._watched, self._set_out = [], dict(self._tally.start_wounds), {}
        self._fed_on.clear()
        self._give_own_orders()
        while not (battle.flow.outcome or battle.between_boards or battle.flow.round > self._start.flow.round + 1):
            yield
            latest = battle.take_events()
            if is_first:
                self._joins |= {event.mob: event.into for event in latest if isinstance(event, Merged)}
            if survivor := battle.flow.active:
                self._is_sure = False
                if battle.flow.round > self._start.flow.round or survivor == self._start.flow.active:
                    self._stop_watching(survivor)
                if self._watched.keys().isdisjoint(self._tally.standing):
                    return
                perform(battle, plan_order(battle, End(stay=True)))
            elif isinstance(step := battle.flow.agenda[0], Activate) and battle.world.find(step.who, Mob):
                self._is_sure = False
                battle.update_flow(agenda=battle.flow.agenda[1:])
                self._activate(step.who, is_first, latest)
            else:
                battle.loop.step()
                battle.update_flow(prompt=None)  # Whatever the Master does in a turn acts after every survivor's next.
            self._note_other_wounds()

    def _stop_watching(self, survivor: int) -> None:
        """A civilian's odds run to the next turn of their leader, or if they wait, to that of the active survivor."""
        self._watched.pop(survivor, None)
        for civilian in self._battle.civilians():
            if (leader_of(self._battle, civilian) or self._start.flow.active) == survivor:
                self._watched.pop(civilian, None)

    def _give_own_orders(self) -> None:
        battle, survivor = self._battle, self._battle.flow.active
        for order in self._orders:
            try:
                plan = plan_order(battle, order)
            except Refused:  # an earlier order has gone wrong in this branch, as by a failed leap
                break
            if plan.attack and not self._branch.choices:
                self._own_attack = [(float(chance), exchange) for chance, exchange in plan.attack.exchanges()]
            self._ways = self._own_attack
            perform(battle, plan)
            if battle.flow.active != survivor:
                break
        self._tally.note_healing(battle)
        self._branch.unsure_all |= battle.dice.state.drawn > 0 and len(self._own_attack) <= 1
        if battle.flow.active == survivor:
            perform(battle, plan_order(battle, End(stay=True)))
        self._note_other_wounds()

    def _activate(self, mob: int, is_first: bool, latest: list[Event]) -> None:
        """`latest` holds the events of the step that called the mob, in which its boss's wind-up strikes."""
        battle, drawn = self._battle, self._battle.dice.state.drawn
        if not self._matters(mob):
            battle.schedule(Finish(mob))
            return
        self._note_unlikely_targets(mob)
        plan = self._plan_of(mob)
        shown = with_true_victim(battle, mob, plan) if is_first else plan
        steerable = is_first and not self._prey and is_asked_to_steer(battle, mob, plan)
        piled, floors = battle.get(mob, Mob).piled, set(map(battle.board.floor, battle.cells(mob)))
        activate(battle, mob, plan)
        self._branch.unsure_hunters |= battle.dice.state.drawn > drawn
        if is_first:
            strikes = [strike for event in battle.events if isinstance(event, Attacked) for strike in event.strikes]
            struck = [s.target for s in strikes if s.target in battle.allies() and battle.mob_of(s.attacker) == mob]
            ends = dict(zip(battle.members(mob), battle.cells(mob), strict=True))
            hunts = battle.get(mob, Mob).state == "hunting"
            breaks = next((e.cell for e in battle.events if isinstance(e, BarrierChanged) and e.how == "breaks"), None)
            paths = (path for event in battle.events if isinstance(event, Moved) for path in event.paths.values())
            burns = any(not battle.fires.isdisjoint(path[1:]) for path in paths)
            move = MobMove(battle.flow.round, shown, tuple(dict.fromkeys(struck)), ends, hunts, steerable=steerable)
            climbs = not floors.issuperset(map(battle.board.floor, ends.values()))
            move = _after_wind_up(
                battle, move._replace(piled=piled * bool(climbs or battle.get(mob, Mob).piled)), latest
            )
            self._courses[mob].append(
                move._replace(moan=moan_in(battle.events), lurk_zone=lurk_zone(battle, mob), breaks=breaks, burns=burns)
            )

    def _plan_of(self, mob: int) -> Forecast:
        plan = forecast(self._battle, mob)
        if self._prey:
            with suppress(Refused):
                return steered(self._battle, mob, plan, Steer(self._battle.handle(self._prey)))
        return plan

    def _matters(self, mob: int) -> bool:
        battle, twice = self._battle, self._battle.flow.round == self._start.flow.round
        return mob_range.may_come_near(battle, mob, twice) or mob_range.may_moan_or_hear(battle, mob)

    def _note_unlikely_targets(self, mob: int) -> None:
        """Where this branch stands for others too, the mob may attack anyone within its reach."""
        battle, branch = self._battle, self._branch
        cells, gone = self._set_out.get(mob, (battle.cells(mob), 0.0))
        self._set_out[mob] = cells, gone + mob_range.travel(battle, mob, mob_range.dice_of(battle, mob))
        hunts = battle.get(mob, Mob).state == "hunting"
        unsure = branch.unsure_all or mob in branch.unsure_mobs or (hunts and branch.unsure_hunters)
        if unsure and self._is_live and not self._knows_dice:
            self._tally.note_unlikely_attack(mob_range.within_reach(battle, mob, cells, gone, self._watched), mob)

    # Dice

    @property
    def _is_live(self) -> bool:
        """False while the copy repeats what an earlier branch has already counted."""
        return len(self._made) >= len(self._branch.choices)

    def _follows(self, importance: float) -> bool:
        follows = self._branches_left > 0 and importance >= self._least_followed
        self._branches_left -= follows
        return follows

    def _repeated(self) -> Any:
        self._made.append(self._branch.choices[len(self._made)])
        return self._made[-1]

    def _resolve(self, rule: Callable[[Dice], T], dice: SeededDice) -> T:
        self._is_sure, self._ways = False, []
        if self._knows_dice:
            return rule(dice)
        if not self._is_live:
            result: T = self._repeated()
            return result
        branch, total = self._branch, self._branch.table.total
        (likeliest, _), *others = sorted(explore(rule).items(), key=lambda pair: -pair[1])
        share = 1.0
        for result, chance in others:
            if self._follows(total * chance):
                self._waiting.append(branch.fork((*self._made, result), branch.table.part(share=float(chance))))
                share -= chance
            else:
                branch.unsure_all = True
        branch.table = branch.table.part(share=share)
        self._made.append(likeliest)
        return likeliest

    def _play_exchange(self, exchange: Exchange, dice: SeededDice) -> list[Played]:
        self._is_sure = False
        self._note_other_wounds()
        if (
            isinstance(self._orders[-1], Overwatch)
            and exchange.waves
            and exchange.waves[0].by == self._start.flow.active
        ):
            self._watched_tanks.update(wave.by for wave in exchange.waves if wave.bursts)
        if self._knows_dice:
            played = play(exchange, dice)
            self._note_exposed(Exposed(one.attacker, one.target, one.wounds) for wave in played for one in wave.strikes)
            return played
        down: frozenset[int] = self._fold(exchange) if self._is_live else self._repeated()
        for survivor in down.intersection(self._watched):
            if survivor in self._tally.standing:
                del self._watched[survivor]
            else:  # under some rules they outlive being fed on, and other mobs may come to feed too
                self._fed_on.add(survivor)
        return played_out(self._battle, exchange, down)

    def _fold(self, exchange: Exchange) -> frozenset[int]:
        """Count the exchange, fork on who may go down in it, and return who does in this branch."""
        battle, branch = self._battle, self._branch
        ways = [(1.0, exchange)]
        if any(strikes_alike(exchange, way) for _, way in self._ways):  # A blast may come down in many places.
            ways, exchange = self._ways, spanning(exchange, self._ways)
        unhurt = {who: wounds for who, wounds in self._watched.items() if who not in self._fed_on}
        with self._tally.counting(branch.table, unhurt):
            self._note_exposed(branch.table.fold(ways))
        mildest, *others = splits = split(battle, exchange, branch.table, self._follows)
        forks = [branch.fork((*self._made, other.down), other.table) for other in others]
        self._waiting += forks
        branch.table = mildest.table
        for fork, part in zip((branch, *forks), splits, strict=True):
            # Whether someone who goes down is dead can depend on how hard they were hit, which is not followed.
            fork.unsure_hunters |= part.hides_falls or not part.down.isdisjoint(battle.allies())
            if part.hides_kills:
                fork.unsure_mobs |= {battle.mob_of(figure) or 0 for figure in exchange.wounds}
            for figure in part.down:  # it may crawl on or be fed on, with the wounds that it has then
                part.table.forget(figure)
        self._made.append(mildest.down)
        return mildest.down

    # Counting

    def _note_exposed(self, blows: Iterable[Exposed]) -> None:
        most = self._branch.most_wounds
        for attacker, target, wounds in blows:
            if target in self._watched:
                most[target] += wounds
                self._tally.note_attack(target, self._battle.mob_of(attacker) or attacker, most[target])

    def _note_other_wounds(self) -> None:
        """Count what the copy has lost outside any exchange, as by bleeding or a fall from a roof."""
        battle = self._battle
        for who, known in list(self._watched.items()):
            status, wounds = battle.status(who), battle.get(who, Health).wounds
            if who in self._tally.standing and status != "out" and wounds < known and self._is_live:
                with self._tally.counting(self._branch.table, self._watched):
                    column = self._branch.table.wounds(who, known)
                    column -= np.minimum(column, known - wounds)
            if status in ("out", "dead") or (who in self._tally.standing and status != "standing"):
                del self._watched[who]
            elif who in self._tally.standing:
                self._watched[who] = wounds
