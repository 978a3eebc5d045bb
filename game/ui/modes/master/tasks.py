"""What the Master is asked to do: what may be chosen, where, and what a click would order."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from game.ai.master.board_reading import BoardReading
from game.board.board import Cell, distance
from game.board.paths import Field
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Figure, Mob, Pending
from game.model.orders import Deploy, Done, Order, Refused
from game.model.round_state import AskDeploy
from game.session.master_preview import MobTurnPreview
from game.systems.master.deployment import deployment_cells, formation
from game.systems.master.face_down_markers import walk_to_squad
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.core.input.keys import COMMANDS
from game.ui.core.theme import DIM, PURPLE, RED, SALMON
from game.ui.render.appearance import figure_for
from game.ui.widgets import number_formats

TOPICS = "masters_seat", "master"  # pages of the codex
OPTION_KEYS = tuple(COMMANDS)[:9]  # the action bar's keys, which are 1 to 9 unless rebound
POWER_KEY = "skill_1"
_SNAP = 3  # inches by which a click may miss what is allowed, since an edge is only one cell wide
_SOON = 14  # cells along the squad's route


class TaskOption(NamedTuple):
    """A button on the Master's bar."""

    label: str
    figure: str | None  # its portrait
    note: str = ""
    help: str = ""
    refusal: str | None = None
    icon: str = "face_down"  # shown if it has no portrait


class Proposal(NamedTuple):
    """The order that a click at the cursor would give, and its preview."""

    order: Order | None
    readout: Readout | None = None
    refusal: str | None = None
    cells: tuple[Cell, ...] = ()  # where figures or a marker would stand
    preview: MobTurnPreview | None = None
    pending: Pending | None = None  # what a card would show


class Task(ABC):
    finish = tr("Done")  # the name of the bar's last button
    next_label = tr("Next mob")  # the name of the button that moves to the next choice
    power: TaskOption | None = None
    powered = False

    def __init__(self, battle: Battle, chosen: int = 0) -> None:
        self.battle, self.chosen = battle, chosen

    @property
    def options(self) -> list[TaskOption]:
        return []

    @property
    def area(self) -> frozenset[Cell]:
        """Return the cells inside the blue line."""
        return frozenset()

    @property
    def targets(self) -> list[Cell]:
        """Return the cells of the doors or figures that may be clicked, which are ringed."""
        return []

    @property
    def stops(self) -> list[Cell]:
        """Return the cells that the cursor steps through. With none, it steps through the options."""
        return []

    @property
    @abstractmethod
    def advice(self) -> str: ...

    @property
    def focus(self) -> Cell:
        """Return the cell where the cursor begins."""
        return (self.stops or self._squad)[0]

    @property
    def framings(self) -> list[list[Cell]]:
        """Return sets of cells for the camera to show, from the largest to the smallest that will do."""
        return [[self.focus]]

    @cached_property
    def route(self) -> list[Cell]:
        """Return the squad's shortest way to its objective."""
        return BoardReading(self.battle).route

    @abstractmethod
    def propose(self, cell: Cell | None) -> Proposal: ...

    def choose(self, number: int) -> None:
        self.chosen = number % len(self.options)

    def switch_power(self) -> None:
        self.powered, self.chosen = not self.powered, 0

    def option_at(self, cell: Cell) -> int | None:
        """Return the number of the option that a click on this cell chooses, if any."""
        return None

    def final_order(self) -> Order:
        return Done()

    def mob_at(self, cell: Cell) -> int | None:
        figure = self.battle.occupant.get(cell)
        return self.battle.mob_of(figure) if figure else None

    def _snapped(self, cell: Cell) -> Cell:
        return self._nearest(cell, self.area)

    def _nearest(self, cell: Cell, cells: Collection[Cell]) -> Cell:
        """Return the nearest of the cells, or the cell itself if none is close by."""
        span = range(-_SNAP, _SNAP + 1)
        near = (spot for dx in span for dy in span if (spot := (cell[0] + dx, cell[1] + dy)) in cells)
        return min(near, key=lambda spot: distance(cell, spot), default=cell)

    @cached_property
    def _squad(self) -> list[Cell]:
        return list(map(self.battle.cell, self.battle.standing_allies()))

    @cached_property
    def _walk(self) -> Field:
        return walk_to_squad(self.battle)

    @property
    def _ahead(self) -> Cell:
        """Return where the squad will soon be if it keeps to its route."""
        return self.route[:_SOON][-1]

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
            "Set {mob} down around any spot inside the blue line, or pick another mob.",
            mob=self.battle.name(self.mob),
        )

    @property
    def focus(self) -> Cell:
        return self.battle.cells(self.mob)[0]

    def option_at(self, cell: Cell) -> int | None:
        mob = self.mob_at(cell)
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
            readout.lines[-1] = Line(tr("With a boss, it hunts as soon as play begins."), colour=PURPLE)
        return Proposal(Deploy(battle.handle(mob), spot), readout, cells=tuple(cells))
