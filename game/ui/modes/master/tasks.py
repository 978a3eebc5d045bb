"""What the Master is asked to do: what may be chosen, where, and what a click would order."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import NamedTuple

from game.board.board import Cell, distance
from game.board.paths import Field
from game.board.steps import Gait
from game.engine.battle import Battle
from game.language import tr, trn
from game.model.components import Contact, Figure, Mob
from game.model.orders import Deploy, Done, Lay, Order, Refused
from game.model.round_state import AskDeploy
from game.session.master_preview import MobTurnPreview
from game.systems.master import buying
from game.systems.master.deployment import deployment_cells, formation
from game.systems.master.face_down_markers import is_seen
from game.systems.master.offers import offers, shortfall, usual_size
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.core.theme import DIM, GREEN, PURPLE, RED, SALMON
from game.ui.render.appearance import figure_for
from game.ui.widgets import number_formats

TOPICS = "masters_seat", "master"  # pages of the codex
_SNAP = 3  # inches by which a click may miss the allowed area, since an edge is only one cell wide
_SPOTS, _SPOTS_APART = 8, 12


class TaskOption(NamedTuple):
    """A button on the Master's bar."""

    label: str
    figure: str | None  # its portrait
    note: str = ""
    help: str = ""
    refusal: str | None = None


class Proposal(NamedTuple):
    """The order that a click at the cursor would give, and its preview."""

    order: Order | None
    readout: Readout | None = None
    refusal: str | None = None
    cells: tuple[Cell, ...] = ()  # where figures or a marker would stand
    preview: MobTurnPreview | None = None


class Task(ABC):
    finish = tr("Done")  # the name of the bar's last button
    next_label = tr("Next mob")  # the name of the button that moves to the next choice
    power: TaskOption | None = None
    powered = False

    def __init__(self, battle: Battle, chosen: int = 0) -> None:
        self.battle, self.chosen = battle, chosen

    @property
    @abstractmethod
    def options(self) -> list[TaskOption]: ...

    @property
    @abstractmethod
    def area(self) -> frozenset[Cell]: ...

    @property
    @abstractmethod
    def advice(self) -> str: ...

    @property
    @abstractmethod
    def focus(self) -> Cell:
        """Return the cell where the camera and the cursor begin."""

    @abstractmethod
    def propose(self, cell: Cell | None) -> Proposal: ...

    def choose(self, number: int) -> None:
        self.chosen = number % len(self.options)

    def option_at(self, cell: Cell) -> int | None:
        """Return the number of the option that a click on this cell chooses, if any."""
        return None

    def final_order(self) -> Order:
        return Done()

    def _snapped(self, cell: Cell) -> Cell:
        span, area = range(-_SNAP, _SNAP + 1), self.area
        near = (spot for dx in span for dy in span if (spot := (cell[0] + dx, cell[1] + dy)) in area)
        return min(near, key=lambda spot: distance(cell, spot), default=cell)

    @cached_property
    def _walk(self) -> Field:
        battle = self.battle
        squad = tuple(map(battle.cell, battle.standing_allies()))
        return battle.ground.paths(Gait(doors=False)).field(squad, battle.obstacles)

    def _walk_line(self, cell: Cell) -> Line:
        inches = self._walk[cell]
        return Line(
            tr("Walk to the squad"), number_formats.inches(round(inches)) if inches < float("inf") else tr("shut out")
        )


class DeployTask(Task):
    def __init__(self, battle: Battle, ask: AskDeploy, chosen: int) -> None:
        super().__init__(battle, chosen)
        self._ask, self._areas = ask, dict[str, frozenset[Cell]]()

    @property
    def mob(self) -> int:
        return self._ask.mobs[self.chosen]

    @cached_property
    def options(self) -> list[TaskOption]:
        return list(map(self._option, self._ask.mobs))

    def _option(self, mob: int) -> TaskOption:
        battle, members = self.battle, self.battle.members(mob)
        leader = battle.get(members[0], Figure)  # A boss is listed first.
        about = tr("Picks it up. Its boss is the {boss}.", boss=leader.title) if leader.title else tr("Picks it up.")
        return TaskOption(battle.name(mob), leader.kind, f"×{len(members)}", about)

    @property
    def area(self) -> frozenset[Cell]:
        if (origin := self._ask.origin(self.mob)) not in self._areas:
            self._areas[origin] = deployment_cells(self.battle, self._ask, self.mob)
        return self._areas[origin]

    @property
    def advice(self) -> str:
        return tr(
            "Set {mob} down around any spot inside the purple line, or pick another mob.",
            mob=self.battle.name(self.mob),
        )

    @property
    def focus(self) -> Cell:
        return self.battle.cells(self.mob)[0]

    def option_at(self, cell: Cell) -> int | None:
        mob = self.battle.mob_of(self.battle.occupant.get(cell, self.battle.allies()[0]))
        return self._ask.mobs.index(mob) if mob in self._ask.mobs else None

    def propose(self, cell: Cell | None) -> Proposal:
        if cell is None or self.option_at(cell) is not None:
            return Proposal(None)
        battle, mob, spot = self.battle, self.mob, self._snapped(cell)
        readout = Readout(battle.name(mob), f"×{len(battle.members(mob))}  ·  " + tr("set down here"), RED)
        readout.portrait = figure_for(battle.content, battle.get(mob, Mob).kind)
        try:
            cells = formation(battle, self._ask, mob, spot)
        except Refused as refused:
            readout.lines.append(Line(str(refused), colour=SALMON))
            return Proposal(None, readout, str(refused))
        readout.lines += [self._walk_line(spot), Line(tr("It wanders until it notices someone."), colour=DIM)]
        if battle.bosses(mob):
            readout.lines[-1] = Line(tr("With a boss, it hunts from the start."), colour=PURPLE)
        return Proposal(Deploy(battle.handle(mob), spot), readout, cells=tuple(cells))


class BuyTask(Task):
    next_label = tr("Next way in")

    def __init__(self, battle: Battle, chosen: int) -> None:
        super().__init__(battle, chosen)
        self._kinds = [*battle.numbers.director.prices, None]
        if self.options[chosen].refusal:
            self.chosen = next((n for n, option in enumerate(self.options) if not option.refusal), chosen)

    @cached_property
    def options(self) -> list[TaskOption]:
        return list(map(self._option, self._kinds))

    def _option(self, kind: str | None) -> TaskOption:
        battle = self.battle
        offer = next(
            one for one in offers(battle) if one.kind == kind and (not kind or one.size == usual_size(battle, kind))
        )
        price = tr("costs {price}", price=f"{offer.price:g}")
        refusal = shortfall(battle, offer)
        if kind is None:
            return TaskOption(tr("Bluff"), None, price, tr("Looks and creeps like a mob, until it is seen."), refusal)
        undead = battle.kinds[kind]
        rules = ", ".join(battle.content.traits[trait].name for trait in undead.traits)
        size = trn("{fewest} to {n} figure.", "{fewest} to {n} figures.", max(undead.size), fewest=min(undead.size))
        return TaskOption(undead.plural, kind, price, f"{size} {rules}.", refusal)

    @cached_property
    def area(self) -> frozenset[Cell]:
        return frozenset(buying.ways_in(self.battle))

    @property
    def advice(self) -> str:
        if all(option.refusal for option in self.options):
            return tr("The budget is spent. Press Done to play on.")
        return tr(
            "Lay {choice} face down inside the purple line, or keep the budget for later.",
            choice=self.options[self.chosen].label,
        )

    @cached_property
    def spots(self) -> list[Cell]:
        """Return the nearest entry cells that nobody sees, spaced well apart."""
        spots: list[Cell] = []
        for cell in sorted(self.area, key=lambda cell: (self._walk[cell], cell)):
            if len(spots) < _SPOTS and all(distance(cell, spot) >= _SPOTS_APART for spot in spots):
                spots += [] if is_seen(self.battle, cell) else [cell]
        return spots or sorted(self.area)[:1]

    @property
    def focus(self) -> Cell:
        return self.spots[0]

    def propose(self, cell: Cell | None) -> Proposal:
        if cell is None:
            return Proposal(None)
        battle, kind, option, spot = (
            self.battle,
            self._kinds[self.chosen],
            self.options[self.chosen],
            self._snapped(cell),
        )
        portrait = kind and figure_for(self.battle.content, kind)
        readout = Readout(option.label, "  ·  ".join((tr("Face down"), option.note)), PURPLE, portrait)
        try:
            buying.vet(battle, Lay(spot, kind))
        except Refused as refused:
            readout.lines.append(Line(str(refused), colour=SALMON))
            return Proposal(None, self._laid_at(spot) or readout, str(refused))
        pace = number_formats.inches(battle.numbers.movement.move)
        creeps = tr("Unseen. It creeps {distance} toward the squad at the end of each round.", distance=pace)
        if self._walk[spot] == float("inf"):
            creeps = tr("Unseen, but it cannot creep out: it turns over at the end of the round.")
        fate = Line(tr("In sight: it turns over at once."), colour=SALMON) if is_seen(battle, spot) else None
        readout.lines += [self._walk_line(spot), fate or Line(creeps, colour=GREEN), Line(option.help, colour=DIM)]
        return Proposal(Lay(spot, kind), readout, cells=(spot,))

    def _laid_at(self, cell: Cell) -> Readout | None:
        """Describe the marker on this cell, if any. The cursor is on one just after every purchase."""
        battle = self.battle
        contacts = (battle.get(marker, Contact) for marker in battle.world.having(Contact))
        if (laid := next((contact for contact in contacts if contact.cell == cell), None)) is None:
            return None
        if laid.asleep and laid.kind:
            portrait = figure_for(battle.content, laid.kind)
            return Readout(
                battle.kinds[laid.kind].plural, tr("Asleep"), PURPLE, portrait, lines=[Line(LOOKS["sleepers"].about)]
            )
        option = self._option(laid.kind)
        lines = [self._walk_line(cell), Line(option.help, colour=DIM)]
        face = laid.kind and figure_for(battle.content, laid.kind)
        return Readout(option.label, tr("Lies face down here"), PURPLE, face, lines=lines)
