"""Holds the state that the screen shows, which lags behind the battle while events play."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.board.board import Board, Cell, Terrain
from game.engine.battle import Battle
from game.model import events
from game.model.components import (
    Barricade,
    Barrier,
    Contact,
    Figure,
    Health,
    Intent,
    Mob,
    MobState,
    Pending,
    Rising,
    Rubble,
    Sheet,
    Status,
    Traits,
)
from game.model.round_state import Outcome
from game.systems.barriers import is_open_ground
from game.systems.markers import markers_of
from game.systems.master.pending import all_pending
from game.systems.story.civilians import leader_of
from game.ui.battle.playback.places import Place, places_of
from game.ui.render.appearance import arms_of, miniature_of
from game.ui.render.camera import Point, middle

# A pose positions a figure, given how much of the motion is done, from 0 to 1.
Pose = Callable[["FigureView", float], None]


@dataclass
class Motion:
    pose: Pose
    seconds: float
    elapsed: float = 0.0
    then: Callable[[], None] | None = None


@dataclass
class FigureView:
    """A miniature. Two are equal when they show the same facts, however they are posed."""

    kind: str
    mob: int | None
    cell: Cell
    wounds: int
    full: int
    status: Status
    conditions: frozenset[str]
    at: Point = field(default=(0.0, 0.0), compare=False)
    facing: float = field(default=0.0, compare=False)
    lift: float = field(default=0.0, compare=False)  # inches above the ground
    tilt: float = field(default=0.0, compare=False)  # degrees
    boss: str = ""  # This is its title if it is a boss.
    miniature: str = ""  # This is the figure that its kind is drawn as.
    arms: str = ""  # This is the sort of weapon that it holds.
    civilian: bool = False
    leader: int | None = None  # A civilian follows this survivor.
    elsewhere: bool = field(default=False, compare=False)  # It died on an earlier board, or its body has risen.
    motion: Motion | None = field(default=None, compare=False)

    def face(self, point: Point) -> None:
        if point != self.at:
            self.facing = math.atan2(point[1] - self.at[1], point[0] - self.at[0])


@dataclass
class MobView:
    """A mob as the screen shows it."""

    kind: str
    figures: list[int]
    state: MobState = "wandering"
    spot: Cell | None = None
    intent: Intent | None = None
    conditions: frozenset[str] = frozenset()


@dataclass
class BattleView:
    figures: dict[int, FigureView] = field(default_factory=dict)  # Destroyed undead are left out.
    mobs: dict[int, MobView] = field(default_factory=dict)
    opened: frozenset[Cell] = frozenset()
    barricades: frozenset[Cell] = frozenset()  # The map's own are left out.
    tanks: dict[int, Cell] = field(default_factory=dict)
    markers: dict[int, tuple[str, Cell]] = field(default_factory=dict)
    locked: frozenset[Cell] = frozenset()
    boarded: frozenset[Cell] = frozenset()  # Survivors have raised barricades on this ground during the battle.
    rubble: frozenset[Cell] = frozenset()  # The map's own is left out.
    pending: dict[int, Pending] = field(default_factory=dict)  # These cards and wind-ups are on show.
    round: int = 0
    night: bool = False
    alarm: int = 0  # points
    order: tuple[int, ...] = ()
    acting: int | None = None
    outcome: Outcome | None = None
    crossed: bool = False  # This board is over, and another follows.
    places: tuple[Place, ...] = field(default=(), compare=False)
    place: int = field(default=0, compare=False)
    deed: str = field(default="", compare=False)  # This is the manner or style of the acting mob's latest act.
    verdict: str = field(default="", compare=False)
    version: int = field(default=0, compare=False)  # This rises whenever anything but a pose may have changed.

    _singled: tuple[int, dict[int, FigureView]] = field(default=(-1, {}), compare=False, repr=False)

    @classmethod
    def of(cls, battle: Battle) -> "BattleView":
        view = cls()
        view.match(battle)
        for figure_view in view.figures.values():
            figure_view.elsewhere |= figure_view.status == "dead" and not figure_view.civilian
        for mob, mob_view in view.mobs.items():
            if mob_view.state == "hunting":
                view.stare(mob)
        return view

    def stare(self, mob: int) -> None:
        """Turn each of a mob's figures to face the nearest survivor."""
        squad = [
            figure_view.at
            for figure_view in self.figures.values()
            if figure_view.mob is None and figure_view.status == "standing"
        ]
        for figure_view in self.figures.values():
            if figure_view.mob == mob and squad:
                figure_view.face(min(squad, key=partial(math.dist, figure_view.at)))

    def match(self, battle: Battle) -> None:
        """Copy the battle's present state. Call this at the start and after an undo."""
        self.version += 1
        flow, before = battle.flow, self.figures
        figures = battle.allies() + [figure for mob in battle.mobs() for figure in battle.get(mob, Mob).figures]
        self.figures = {figure: _new_figure_view(battle, figure, battle.cell(figure)) for figure in figures}
        for figure, figure_view in self.figures.items():
            health = battle.get(figure, Health)
            figure_view.wounds, figure_view.status = health.wounds, health.status
            figure_view.conditions = frozenset(battle.get(figure, Traits).ids)
            if figure in before:
                figure_view.facing, figure_view.elsewhere = before[figure].facing, before[figure].elsewhere
            if figure_view.civilian:
                figure_view.leader = leader_of(battle, figure)
                figure_view.elsewhere = health.status == "dead" and not battle.world.find(figure, Rising)
        self.mobs = {}
        for mob in battle.mobs():
            state = battle.get(mob, Mob)
            spot = state.spot if state.state == "searching" else None
            intent = battle.world.find(mob, Intent)
            announced = intent if intent and intent.announced else None
            passing = frozenset(trait for trait in battle.traits(mob) if battle.content.traits[trait].until)
            self.mobs[mob] = MobView(state.kind, list(state.figures), state.state, spot, announced, passing)
        self.opened, self.tanks = battle.ground.opened, {tank: battle.cell(tank) for tank in battle.tanks}
        self.barricades = frozenset(battle.get(one, Barricade).cell for one in battle.world.having(Barricade))
        self.round, self.night, self.order, self.place = flow.round, flow.night, flow.order, flow.place
        self.acting, self.outcome, self.crossed = flow.acting, flow.outcome, battle.between_boards
        self.markers, self.deed = markers_of(battle), ""
        self.rubble = frozenset(cell for one in battle.world.having(Rubble) for cell in battle.get(one, Rubble).cells)
        self.pending = all_pending(battle)
        self.places, self.alarm = places_of(battle), flow.alarm
        barriers = (battle.get(barrier, Barrier) for barrier in battle.world.having(Barrier))
        barred = frozenset(barrier.cell for barrier in barriers if barrier.locked)
        self.boarded = frozenset(cell for cell in barred if is_open_ground(battle, cell))
        self.locked = barred - self.boarded

    @property
    def fires(self) -> list[Cell]:
        return [cell for kind, cell in self.markers.values() if kind == "fire"]

    def apply(self, battle: Battle, event: events.Event) -> None:
        self.version += 1
        match event:
            case events.RoundBegan(number, night):
                self.round, self.night, self.acting = number, night, None
                for mob_view in self.mobs.values():
                    mob_view.intent = None
            case events.OrderSet(order, place):
                self.order, self.place = order, place
            case events.Activated(who, place):
                self.acting, self.place, self.deed = who, place, ""
            case events.Attacked(style, _, by) if self._is_acting(by):
                self.deed = style
            case events.Moved(who, paths, manner):
                if who == self.acting:
                    self.deed = manner
                for figure, path in paths.items():
                    self.figures[figure].cell = path[-1]
            case events.BarrierChanged(_, cell, how):
                if how == "locks" and is_open_ground(battle, cell):
                    self.boarded |= {cell}
                else:
                    self.boarded -= {cell}
                locks = how == "locks" and battle.layout.letter(cell) == Terrain.DOOR
                self.locked = self.locked | {cell} if locks else self.locked - {cell}
                self.opened = self.opened - {cell} if how in ("shuts", "locks") else self.opened | {cell}
            case events.BarricadeChanged(cell, stands):
                self.barricades = self.barricades | {cell} if stands else self.barricades - {cell}
            case events.Positioned(who, cell):
                self.figures[who].cell, self.figures[who].at = cell, middle(cell)
            case events.MobStirred(mob, state, spot) if mob in self.mobs:
                self.mobs[mob].state, self.mobs[mob].spot = state, spot
            case events.Intended(mob, intent):
                self.mobs[mob].intent = intent
            case events.Enlisted(who, cell):
                self.figures[who] = _new_figure_view(battle, who, cell)
            case events.Joined(civilian, leader):
                self.figures[civilian].leader = leader
            case events.NightChanged(night):
                self.night = night
            case events.AlarmRose(total=total):
                self.alarm = total
            case events.HealthChanged():
                self._hurt(event)
            case events.TraitChanged(who, trait, has) if who in self.figures:
                figure_view = self.figures[who]
                figure_view.conditions = figure_view.conditions | {trait} if has else figure_view.conditions - {trait}
                figure_view.arms = arms_of(battle.get(who, Sheet))  # An item may have replaced a weapon.
            case events.TraitChanged(who, trait, has) if who in self.mobs and battle.content.traits[trait].until:
                mob_view = self.mobs[who]
                mob_view.conditions = mob_view.conditions | {trait} if has else mob_view.conditions - {trait}
            case events.Appeared(mob, kind, figures, how):
                if how == "risen":
                    self._take_up_body(next(iter(figures.values())))
                self.mobs[mob] = MobView(kind, list(figures))
                for figure, cell in figures.items():
                    self.figures[figure] = _new_figure_view(battle, figure, cell)
                    self.figures[figure].mob = mob
            case events.BossCame(figure, mob, cell):
                self.figures[figure] = _new_figure_view(battle, figure, cell)
                self.figures[figure].mob = mob
                self.mobs[mob].figures.sort(key=lambda other: other != figure)
            case events.Merged(mob, into):
                for figure in self.mobs.pop(mob).figures:
                    self.mobs[into].figures.append(figure)
                    self.figures[figure].mob = into
                self.mobs[into].figures.sort(key=lambda figure: not battle.trait_value(figure, "boss"))
            case events.Parted(figure, mob, kind):
                self._leave_mob(figure)
                self.mobs[mob], self.figures[figure].mob = MobView(kind, [figure]), mob
            case events.MarkerPlaced(marker, kind, cell) if cell:
                contact = battle.world.find(marker, Contact)
                self.markers[marker] = "sleepers" if contact and contact.asleep else kind, cell
            case events.MarkerPlaced(marker):
                del self.markers[marker]
            case events.PendingShown(marker, pending):
                self.pending[marker] = pending
            case events.PendingEnded(marker):
                del self.pending[marker]
            case events.RubbleFell(cells):
                self.rubble = self.rubble.union(cells)
            case events.BoardCrossed(reason):
                self.crossed, self.verdict, self.acting = True, reason, None
            case events.Ended(outcome, reason):
                self.outcome, self.verdict, self.acting = outcome, reason, None

    def mark_places(self, battle: Battle) -> None:
        """Bring the objectives' places up to date. They are read from the battle, so call this once it is on show."""
        self.places = places_of(battle)
        self.version += 1

    def cells_of(self, place: Place) -> frozenset[Cell]:
        """Return where a place is on screen, which for figures may not yet be where they are in the battle."""
        return (
            frozenset(self.figures[n].cell for n in place.figures if n in self.figures)
            if place.figures
            else place.cells
        )

    def _is_acting(self, who: int) -> bool:
        return self.acting in (who, self.figures[who].mob if who in self.figures else who)

    def _hurt(self, event: events.HealthChanged) -> None:
        if self.tanks.pop(event.who, None):
            return
        figure_view = self.figures[event.who]
        figure_view.wounds, figure_view.status = event.wounds, event.status
        if figure_view.mob and event.status == "dead":
            self._leave_mob(event.who)
            del self.figures[event.who]

    def _take_up_body(self, cell: Cell) -> None:
        """Stop showing the body of a civilian who has risen at this cell, or as near to it as there was room."""
        bodies = [
            one for one in self.figures.values() if one.mob is None and one.status == "dead" and not one.elsewhere
        ]
        if (body := min(bodies, key=lambda one: math.dist(one.cell, cell), default=None)) and body.civilian:
            body.elsewhere = True

    def _leave_mob(self, figure: int) -> None:
        mob = self.figures[figure].mob or 0
        self.mobs[mob].figures.remove(figure)
        if not self.mobs[mob].figures:
            del self.mobs[mob]

    def singled_out(self) -> dict[int, FigureView]:
        """Return the few figures that need more than a miniature: survivors, bosses and fallen undead."""
        if self._singled[0] != self.version:
            figures = {n: p for n, p in self.figures.items() if p.mob is None or p.boss or p.status == "fallen"}
            self._singled = self.version, figures
        return self._singled[1]

    def place_of(self, pending: Pending) -> Point | None:
        """Return where a card or a wind-up lies, or None for a card on the whole board."""
        return middle(pending.cell) if pending.cell else self.where(pending.mob) if pending.mob else None

    def where(self, who: int) -> Point | None:
        """Return the middle of a figure, a mob, a tank or a mark."""
        if who in self.pending:
            return self.place_of(self.pending[who])
        if who in self.mobs:
            spots = [self.figures[figure].at for figure in self.mobs[who].figures]
            return sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots)
        if who in self.tanks:
            return middle(self.tanks[who])
        return self.figures[who].at if who in self.figures else None


def _facing_inward(board: Board, cell: Cell) -> float:
    """Return the direction that leads away from the nearest edge of the board."""
    x, y = middle(cell)
    edges = {0.0: x, math.pi: board.width - x, math.pi / 2: y, -math.pi / 2: board.height - y}
    return min(edges, key=edges.__getitem__)


def _new_figure_view(battle: Battle, figure: int, cell: Cell) -> FigureView:
    """Return a figure's view as it first appears, without the conditions that it has gained since."""
    what, sheet = battle.get(figure, Figure), battle.get(figure, Sheet)
    own = frozenset(trait for trait in battle.get(figure, Traits).ids if not battle.content.traits[trait].until)
    facing = math.pi / 2 + (figure * 2.4) % math.pi if what.mob else _facing_inward(battle.board, cell)
    facts = what.kind, what.mob, cell, sheet.wounds, sheet.wounds
    return FigureView(
        *facts,
        "standing",
        own,
        middle(cell),
        facing,
        boss=what.title,
        miniature=miniature_of(battle, figure),
        arms=arms_of(sheet),
        civilian=not what.mob and figure in battle.civilians(),
    )
