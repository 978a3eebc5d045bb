"""Where the undead could attack the active survivor before their next turn, judged by distances alone.

Looking ahead with the rules is too slow to do for every cell. This goes through the same activations with the same
dice, but keeps every cell that a mob may have got to, whomever it goes after and whoever falls. So it may name a cell
that turns out to be safe, but it leaves out none that is not.
"""

from collections.abc import Collection, Generator, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt

from game.board.board import Cell, distance
from game.board.ground import Ground, ground_of
from game.board.paths import SLACK
from game.content.story import all_deeds
from game.engine.battle import Battle
from game.model.components import Decoy, Intent, Mob, NextIntent, Pending, Sheet, Trap
from game.systems.adjacency import foes_beside, gait_of, gap
from game.systems.horde.forecast import Act, acts_of, allowance_of, holds_off, is_held_back, lunge_of, move_of, run_of
from game.systems.horde.movement import drift_line
from game.systems.horde.routes import route_to
from game.systems.initiative import next_order
from game.systems.master.effects import LANDING_WITHIN
from game.systems.master.pending import comes_first, covers, effect_of, promised, still_to_come
from game.systems.melee import feeders_by_victim
from game.systems.noticing import Noticeability, Watcher, is_keen, is_unseen, lure_of, noticeability_of, notices
from game.systems.reactions import UNROLLED
from game.systems.story.civilians import followers_of

Grid = NDArray[np.bool_]

_MOST_EYES = 60  # A mob that may be in more cells than this is taken to see everything in range.
_DETOUR = 4.0  # A figure may leave the shortest way by this many inches, to get round the others.
_RISING_WITHIN = 5.0  # Figures that a wind-up raises stand this near to its mark.
_MARGIN = 9.0  # These inches allow for a merger with a nearer mob, and for the last step into contact.


@dataclass(eq=False)
class Stand:
    """A cell in which a survivor may be while the undead act."""

    cell: Cell
    quarry: Noticeability
    stirs: Collection[int] = ()  # These mobs notice the survivor on the way there.


class _Figures(NamedTuple):
    """Figures that move alike, and the cells that they may be in if the survivor takes one of these stands."""

    like: int
    cells: Grid
    stands: frozenset[Stand]


@dataclass
class _Whereabouts:
    groups: list[_Figures]
    has_acted: bool = False
    may_hunt: set[Stand] = field(default_factory=set)  # A mob that it has joined may have noticed these.


def attacked_stands(battle: Battle, ground: Ground, stands: Collection[Stand]) -> Generator[None, None, set[Stand]]:
    """Return the stands that a mob or a mark could hurt, yielding after each short step.

    `ground` is as the move leaves it.
    """
    me, flow = battle.flow.active, battle.flow
    assert me is not None
    later, sweep = next_order(battle), _Sweep(battle, ground, stands)
    yield from sweep.locate_mobs()
    for mob in flow.order[flow.place :]:
        if not sweep.strike_wind_ups(mob):
            yield from sweep.activate(mob, battle.world.find(mob, Intent) or UNROLLED)
    sweep.strike_cards()
    before_me = [who for who in later[: later.index(me)] if who in battle.mobs()]
    if before_me and not sweep.is_settled:
        yield from sweep.end_round(before_me)
    for mob in before_me:
        yield from sweep.activate(mob, _next_intent(battle, mob))
    return sweep.attacked


def _next_intent(battle: Battle, mob: int) -> Intent:
    rolled = battle.world.find(mob, NextIntent)
    return rolled.intent if rolled else UNROLLED


def _cells_in(grid: Grid) -> list[Cell]:
    xs, ys = np.nonzero(grid)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def _inches_from(grid: Grid) -> NDArray[np.float64]:
    inches: NDArray[np.float64] = distance_transform_edt(~grid)
    return inches


class _Sweep:
    def __init__(self, battle: Battle, ground: Ground, stands: Collection[Stand]) -> None:
        self._battle, self._ground, self._mine = battle, ground, frozenset(stands)
        self._others = {
            who: Stand(battle.cell(who), noticeability_of(battle, who, fires=bool(battle.trait_value(who, "watching"))))
            for who in battle.standing_allies() + battle.allies("fallen")
            if who != battle.flow.active
        }
        self._all = self._mine.union(self._others.values())
        self._from_squad = _inches_from(self._grid([stand.cell for stand in self._all]))
        self._mobs = dict[int, _Whereabouts]()
        self._contact = {cell for who in battle.standing_allies() for cell in battle.ground.adjacent(battle.cell(who))}
        self._is_next_round = False
        # Overwatch, a trap, a decoy, a howl or one of the mission's events may send any calm mob to search somewhere.
        watching = any(battle.trait_value(who, "watching") for who in self._others)
        self._may_be_drawn = bool(watching or battle.world.having(Trap) or battle.world.having(Decoy))
        self._may_be_drawn |= battle.terms.director or any(deed.noise for _, deed in all_deeds(battle.story))
        self._marks = [pending for pending in still_to_come(battle).values() if comes_first(battle, pending)]
        self._risen: list[tuple[str, Grid]] = []  # the kind and the possible cells of each mob that a wind-up raises
        self.attacked: set[Stand] = set()

    @property
    def is_settled(self) -> bool:
        return self._mine <= self.attacked

    def _grid(self, cells: Collection[Cell]) -> Grid:
        grid = np.zeros((self._battle.board.width, self._battle.board.height), dtype=bool)
        for cell in cells:
            grid[cell] = True
        return grid

    def _may_matter(self, mob: int) -> bool:
        battle = self._battle
        if not (figures := battle.get(mob, Mob).figures):
            return False
        if any(pending.boss in figures for pending in self._marks):
            return True
        unlike = {battle.traits(figure): figure for figure in figures}.values()
        rounds = battle.world.find(mob, Intent) or UNROLLED, _next_intent(battle, mob)
        inches = max(
            sum(lunge_of(battle, one, dice) + dice.run + battle.trait_value(one, "jump") for dice in rounds)
            for one in unlike
        )
        inches += promised(battle, mob, "move")
        nearest = min(self._from_squad[battle.cell(figure)] for figure in figures)
        return bool(nearest <= inches + self._gun_range(figures) + _MARGIN)

    def _gun_range(self, figures: Collection[int]) -> float:
        guns = (self._battle.get(figure, Sheet).main for figure in figures)
        return max((gun.range + gun.width for gun in guns if gun), default=0)

    def locate_mobs(self) -> Iterator[None]:
        for mob in self._battle.mobs():
            if self._may_matter(mob):
                self._mobs[mob] = _Whereabouts(self._grouped(self._battle.members(mob)))
                yield

    def _grouped(self, figures: Collection[int]) -> list[_Figures]:
        battle, alike = self._battle, dict[object, list[int]]()
        for figure in figures:
            foes = foes_beside(battle, figure) if battle.cell(figure) in self._contact else ()
            alike.setdefault((battle.traits(figure), *foes), []).append(figure)
        return [_Figures(group[0], self._grid(list(map(battle.cell, group))), self._all) for group in alike.values()]

    def _is_untouched(self, who: int) -> bool:
        """Return whether this is another survivor, who is sure to be still as and where they are."""
        return who in self._others and self._others[who] not in self.attacked

    def _is_held(self, mob: int, figure: int) -> bool:
        """Return whether the figure is sure to stay where it is, fighting or feeding."""
        battle = self._battle
        if self._mobs[mob].has_acted or self._is_next_round:
            return False
        if any(map(self._is_untouched, foes_beside(battle, figure))):
            return True
        engaged = any(foes_beside(battle, mate) for mate in battle.members(mob))
        return not engaged and any(map(self._is_untouched, feeders_by_victim(battle, mob)))

    def _walk(self, mob: int, cells: Grid, inches: float) -> Grid:
        """Return the cells that the mob's figures can walk to from these."""
        battle = self._battle
        piled = battle.get(mob, Mob).piled + self._mobs[mob].has_acted
        gait = gait_of(battle, mob)._replace(doors=False, climbs=piled >= battle.numbers.movement.pile_rounds)
        blocked = [battle.cell(who) for who in battle.standing_allies() if self._is_untouched(who)]
        return self._ground.paths(gait).within(cells, inches, blocked)

    # Cards and wind-ups

    def strike_wind_ups(self, mob: int) -> bool:
        """Allow for the wind-ups of the mob's bosses, and return whether one of them takes its turn."""
        battle, where, takes_turn = self._battle, self._mobs.get(mob), False
        for pending in self._marks:
            if where and pending.cell and pending.boss and battle.mob_of(pending.boss) == mob:
                effect, inches = (
                    effect_of(battle, pending.effect, pending.boss),
                    _inches_from(self._grid([pending.cell])),
                )
                self._strike_mark(pending)
                if effect.raises:
                    self._risen.append((effect.raises.kind, inches <= _RISING_WITHIN))
                if effect.lands:
                    where.groups.append(_Figures(pending.boss, inches <= LANDING_WITHIN, self._all))
                    self._expose_hiders(where)
                if effect.gives_boss and battle.content.value((effect.gives_boss,), "idle"):
                    where.has_acted = takes_turn = True
        return takes_turn

    def strike_cards(self) -> None:
        """Take each card to happen, because whoever stands ready to stop it may fall first."""
        for pending in self._marks:
            if pending.cell and pending.boss is None:
                self._strike_mark(pending)
                if effect_of(self._battle, pending.effect, None).breaks:
                    self._ground = ground_of(self._battle.board, self._ground.opened | {pending.cell})

    def _strike_mark(self, pending: Pending) -> None:
        effect = effect_of(self._battle, pending.effect, pending.boss)
        for stand in self._all:
            if covers(self._battle, pending, stand.cell, self._ground):
                if effect.hurts:
                    self.attacked.add(stand)
                if effect.exposes:
                    stand.quarry = stand.quarry._replace(hidden=False)

    def _by_cards(self, mob: int, value: str) -> float:
        return promised(self._battle, mob, value) if self._is_next_round else 0.0

    def _lunge(self, mob: int, figure: int, intent: Intent) -> float:
        return lunge_of(self._battle, figure, intent) + self._by_cards(mob, "move")

    # One activation

    def activate(self, mob: int, intent: Intent) -> Iterator[None]:
        battle, where = self._battle, self._mobs.get(mob)
        if where is None or not where.groups or (battle.trait_value(mob, "idle") and not self._is_next_round):
            return
        if self.is_settled:
            return
        if battle.trait_value(mob, "stunned") and not where.has_acted:
            where.has_acted = True
            return
        hunted = yield from self._hunted_stands(mob)
        acts, struck = acts_of(battle, intent), set[Stand]()
        for group in where.groups if acts else ():
            if stands := (group.stands & hunted) - self.attacked:
                struck |= self._in_melee(mob, group, intent, stands)
                yield
                if "fire" in acts:
                    struck |= yield from self._under_fire(mob, group, intent, stands - struck)
        if not self._is_next_round and not where.has_acted and battle.world.having(Decoy) and lure_of(battle, mob):
            struck = {stand for stand in struck if gap(battle.cells(mob), stand.cell) <= stand.quarry.sense}
        moved: list[_Figures] = []
        for group in where.groups:
            moved += self._moved(mob, group, intent, hunted, bool(struck))
            yield
        where.groups, where.has_acted = moved, True
        self.attacked |= struck
        self._may_be_drawn |= bool(struck) and any(battle.trait_value(boss, "calls") for boss in battle.bosses(mob))
        self._expose_hiders(where)

    def _hunted_stands(self, mob: int) -> Generator[None, None, frozenset[Stand]]:
        """Return the stands with which the mob may be hunting. Once it notices anyone, it may go after anyone."""
        battle, where = self._battle, self._mobs[mob]
        is_keen_now = is_keen(battle, mob) or self._by_cards(mob, "keen")
        if is_keen_now or not self._others.keys().isdisjoint(battle.get(mob, Mob).noticed):
            return self._all
        hunted, others = set(where.may_hunt), set(self._others.values())
        if followers_of(battle, battle.flow.active or 0):
            # A follower may stop where the mob noticed the survivor go by.
            hunted.update(stand for stand in self._mine if mob in stand.stirs)
        for group in where.groups:
            eyes, inches = _cells_in(group.cells), _inches_from(group.cells)
            watcher = Watcher(mob, tuple(eyes), keen=False)
            for n, stand in enumerate([*others, *group.stands - others - hunted - self.attacked]):
                quarry = stand.quarry
                if inches[stand.cell] > max(quarry.sense, quarry.ranges[-1][0] if quarry.ranges else 0):
                    continue
                if len(eyes) > _MOST_EYES or notices(self._ground, watcher, quarry, stand.cell):
                    if stand in others:
                        hunted |= group.stands
                        break
                    hunted.add(stand)
                if not n % 32:
                    yield
        return frozenset(hunted | others if hunted else hunted)

    def _in_melee(self, mob: int, group: _Figures, intent: Intent, stands: Collection[Stand]) -> set[Stand]:
        battle, ground, floor = self._battle, self._ground, self._battle.board.floor
        held_back = is_held_back(battle, mob) and not self._mobs[mob].has_acted
        held_back |= holds_off(battle, acts_of(battle, intent))
        inches = 0 if held_back or self._is_held(mob, group.like) else self._lunge(mob, group.like, intent)
        if self._from_squad[group.cells].min() > inches + 2:
            return set()
        reached = set(_cells_in(self._walk(mob, group.cells, inches) & (self._from_squad < 2)))

        def can_be_pulled_down(cell: Cell) -> bool:
            return any(group.cells[below] and floor(below) == floor(cell) - 1 for below in ground.around(cell))

        return {
            stand
            for stand in stands
            if not reached.isdisjoint(ground.adjacent(stand.cell))
            or (floor(stand.cell) and can_be_pulled_down(stand.cell))
        }

    def _under_fire(
        self, mob: int, group: _Figures, intent: Intent, stands: Collection[Stand]
    ) -> Generator[None, None, set[Stand]]:
        battle, acts = self._battle, acts_of(self._battle, intent)
        figures = {group.like, *battle.members(mob)}
        if not (inches := self._gun_range(figures)):
            return set()
        spreads = any(gun.shape != "shot" for figure in figures if (gun := battle.get(figure, Sheet).main))
        cells = self._walk(mob, group.cells, self._pace(mob, group.like, intent, acts[: acts.index("fire")]))
        if intent.sight and not spreads and (self._is_next_round or battle.flow.night):
            inches = min(inches, intent.sight)
        eyes, spans, struck = _cells_in(cells), _inches_from(cells), set[Stand]()
        for n, stand in enumerate(stand for stand in stands if spans[stand.cell] <= inches + SLACK):
            if spreads or (
                self._may_be_prey(mob, stand.cell)
                and any(distance(eye, stand.cell) <= inches and self._ground.sees(eye, stand.cell) for eye in eyes)
            ):
                struck.add(stand)
            if not n % 8:
                yield
        return struck

    def _may_be_prey(self, mob: int, cell: Cell) -> bool:
        """The computer's mobs fire only at the nearest survivor."""
        battle = self._battle
        if battle.terms.master == "human" or self._mobs[mob].has_acted or self._is_next_round:
            return True
        cells = battle.cells(mob)
        rivals = [who for who in battle.actors("standing") if self._is_untouched(who) and not is_unseen(battle, who)]
        return all(gap(cells, cell) <= gap(cells, battle.cell(who)) for who in rivals)

    def _pace(self, mob: int, figure: int, intent: Intent, acts: Collection[Act]) -> float:
        extra = self._by_cards(mob, "move") * sum(act not in ("fire", "run") for act in acts)
        return extra + sum(allowance_of(self._battle, figure, intent, act) for act in acts if act != "fire")

    def _moved(
        self, mob: int, group: _Figures, intent: Intent, hunted: frozenset[Stand], strikes: bool
    ) -> Iterator[_Figures]:
        """Yield where the figures may end their activation: once if the mob stays calm, and once if not."""
        battle, state, figure = self._battle, self._battle.get(mob, Mob), group.like
        stirred = group.stands
        if state.state != "hunting" and not (self._may_be_drawn or self._mobs[mob].has_acted or self._is_next_round):
            stirred = frozenset(stand for stand in stirred if stand in hunted or mob in stand.stirs)
        others = frozenset(self._others.values())
        if calm := group.stands - stirred - others:
            yield _Figures(figure, self._calm_course(mob, group, intent), calm | others)
        if stirred <= others:
            return
        if self._is_held(mob, figure):
            yield group
            return
        acts = acts_of(battle, intent)
        inches = self._pace(mob, figure, intent, acts)
        if acts and (strikes or self.attacked):
            inches = max(inches, self._lunge(mob, figure, intent))
        if not stirred <= hunted or self._may_be_drawn or self._mobs[mob].has_acted or self.attacked:
            inches = max(inches, self._pace(mob, figure, intent, ("advance", "run")))  # It may have lost the trail.
        if state.state != "hunting" and not stirred <= hunted:
            inches = max(inches, sum(intent.wander))
        cells = group.cells
        if battle.trait_value(mob, "prepares"):
            inches = max(inches, intent.creep)
        if battle.trait_value(figure, "prepared"):
            cells = _inches_from(cells) <= battle.trait_value(figure, "jump")
        if inches:
            self._break_barriers(mob, group, intent)
        yield _Figures(figure, self._walk(mob, cells, inches), stirred | others)

    def _calm_course(self, mob: int, group: _Figures, intent: Intent) -> Grid:
        """Return the cells along the way of figures that go on wandering or searching."""
        battle, state = self._battle, self._battle.get(mob, Mob)
        if state.state == "searching" and state.spot:
            self._break_barriers(mob, group, intent)
            cells = self._walk(mob, group.cells, self._pace(mob, group.like, intent, ("advance", "run")))
            with battle.supposing(self._ground):
                left = route_to(battle, mob, state.spot).field
            starts = _cells_in(group.cells)
            furthest, gone = max(left[cell] for cell in starts) + _DETOUR, _inches_from(group.cells)
            return self._grid([cell for cell in _cells_in(cells) if gone[cell] + left[cell] <= furthest])
        if intent is UNROLLED:
            return self._walk(mob, group.cells, sum(intent.wander))
        if intent.heading is None:
            return group.cells
        figures = [figure for figure in battle.members(mob) if group.cells[battle.cell(figure)]]
        with battle.supposing(self._ground):
            lines = [drift_line(battle, figure, intent.heading, list(intent.wander), set()) for figure in figures]
        return self._grid([cell for line in lines for cell in line])

    def _break_barriers(self, mob: int, group: _Figures, intent: Intent) -> None:
        """Take every door and gate that the figures could break to be open."""
        battle, ground = self._battle, self._ground
        inches = max(
            move_of(battle, group.like, intent) + self._by_cards(mob, "move"), run_of(battle, group.like, intent)
        )
        spans = _inches_from(group.cells)
        near = [cell for cell in ground.shut if spans[cell] <= inches + 2]
        if near:
            cells = self._walk(mob, group.cells, inches)
            if broken := [cell for cell in near if any(cells[beside] for beside in ground.around(cell))]:
                self._ground = ground_of(battle.board, ground.opened.union(broken))

    def _expose_hiders(self, where: _Whereabouts) -> None:
        """A mob that comes near may sense or find a hidden survivor, whom every mob can then see."""
        hiders = [stand for stand in self._all if stand.quarry.hidden]
        for group in where.groups if hiders else ():
            inches = _inches_from(group.cells)
            for stand in hiders:
                if inches[stand.cell] <= self._battle.numbers.senses.find_hidden:
                    stand.quarry = stand.quarry._replace(hidden=False)

    # Between the rounds

    def end_round(self, acting: Collection[int]) -> Iterator[None]:
        """Allow for figures that rise, for mobs that join those that are `acting`, and for camouflage that fails."""
        battle, self._is_next_round = self._battle, True
        for stand in self._all:
            stand.quarry = stand.quarry._replace(fools=frozenset(), disguised=False)
        for mob, where in self._mobs.items():
            where.groups += self._grouped(set(battle.get(mob, Mob).figures).difference(battle.members(mob)))
        own = {mob: list(where.groups) for mob, where in self._mobs.items()}
        for host in filter(own.get, acting):
            near = _inches_from(np.any([group.cells for group in own[host]], axis=0)) <= battle.numbers.movement.move
            for mob, groups in own.items():
                if mob != host and self._may_join(mob, host) and any((group.cells & near).any() for group in groups):
                    self._mobs[host].groups += groups
                    self._mobs[host].may_hunt |= yield from self._hunted_stands(mob)
            for kind, cells in self._risen:
                if kind == battle.get(host, Mob).kind and (cells & near).any():
                    self._mobs[host].groups.append(_Figures(battle.get(host, Mob).figures[-1], cells, self._all))
            yield

    def _may_join(self, mob: int, host: int) -> bool:
        battle = self._battle
        one, other = battle.get(mob, Mob), battle.get(host, Mob)
        fewest = 1 if self.attacked or self._may_be_drawn else len(one.figures)
        return (
            one.kind == other.kind
            and fewest <= battle.trait_value(mob, "joins_at")
            and one.joined + other.joined <= battle.trait_value(mob, "most_mobs")
        )
