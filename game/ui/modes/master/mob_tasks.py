"""The tasks that pick one of the mobs on the board: sending an idle one somewhere, and parting a boss from one."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from game.board.board import Cell
from game.board.paths import Beeline
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Figure, Mob
from game.model.orders import Part, Refused, Send
from game.systems.adjacency import gap
from game.systems.horde.routes import barriers_on, route_to
from game.systems.master import mob_orders
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.core.theme import DIM, GOLD, PURPLE, RED, SALMON
from game.ui.modes.master.tasks import Proposal, Task, TaskOption
from game.ui.render.appearance import figure_for
from game.ui.widgets import number_formats

SENDING = tr("Sends one mob that is not hunting to search a spot. It acts last, and the squad sees where it is going.")
PARTING = tr("Makes a boss a mob of its own, at its own pace. The rest hunt only whom they notice. Both act last.")
_BARRIERS, _BARRICADES = {"+": tr("Doors to break"), "g": tr("Gates to break")}, tr("Barricades to break")
_ROUTE_STEP = 7  # cells between the stops along the squad's route


class MobTask(Task):
    """A task whose options are mobs, the nearest to the squad first."""

    def __init__(self, battle: Battle, mobs: Iterable[int]) -> None:
        super().__init__(battle)
        self.mobs = sorted(mobs, key=self._from_squad)

    def _from_squad(self, mob: int) -> float:
        return min(gap(self._squad, cell) for cell in self.battle.cells(mob))

    @property
    def mob(self) -> int:
        return self.mobs[self.chosen]

    @cached_property
    def options(self) -> list[TaskOption]:
        return list(map(self._option, self.mobs))

    def _option(self, mob: int) -> TaskOption:
        battle, away = self.battle, number_formats.inches(round(self._from_squad(mob)))
        about = tr("It is {distance} from the squad.", distance=away)
        return TaskOption(battle.name(mob), battle.get(mob, Mob).kind, f"×{len(battle.members(mob))}", about)

    @property
    def focus(self) -> Cell:
        return self.battle.cells(self.mob)[0]

    @property
    def targets(self) -> list[Cell]:
        return [cell for mob in self.mobs for cell in self.battle.cells(mob)]

    def _readout(self, mob: int, doing: str) -> Readout:
        battle = self.battle
        return Readout(battle.name(mob), doing, RED, figure_for(battle.content, battle.get(mob, Mob).kind))


class OnMobTask(MobTask):
    """A task whose order is given by a click on the mob itself."""

    def propose(self, cell: Cell | None) -> Proposal:
        if cell is None:
            return Proposal(None)
        mob = self.mob_at(self._nearest(cell, self.targets))
        return self._propose_on(mob) if mob and mob in self.mobs else Proposal(None, refusal=self.advice)

    @abstractmethod
    def _propose_on(self, mob: int) -> Proposal: ...


class PartTask(OnMobTask):
    advice = tr("Choose a ringed mob to part its boss from it.")

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle, (mob for mob in battle.mobs() if mob_orders.can_part(battle, mob)))

    def _propose_on(self, mob: int) -> Proposal:
        battle, boss = self.battle, self.battle.bosses(mob)[0]
        readout = self._readout(mob, tr("{boss} goes alone", boss=battle.get(boss, Figure).title))
        readout.lines.append(Line(PARTING, colour=PURPLE))
        return Proposal(Part(battle.handle(mob)), readout, cells=(battle.cell(boss),))


class SendTask(MobTask):
    next_label = tr("Along the route")

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle, mob_orders.idle_mobs(battle))

    @property
    def advice(self) -> str:
        return tr("Choose where {mob} is to search.", mob=self.battle.name(self.mob))

    @property
    def stops(self) -> list[Cell]:
        return self.route[::_ROUTE_STEP]

    def option_at(self, cell: Cell) -> int | None:
        mob = self.mob_at(cell)
        return self.mobs.index(mob) if mob and mob in self.mobs else None

    def propose(self, cell: Cell | None) -> Proposal:
        if cell is None or self.option_at(cell) is not None:
            return Proposal(None)
        battle, mob = self.battle, self.mob
        readout = self._readout(mob, tr("Goes to search here"))
        try:
            mob_orders.vet_sending(battle, mob, cell)
        except Refused as refused:
            readout.lines.append(Line(str(refused), colour=SALMON))
            return Proposal(None, readout, str(refused))
        readout.lines += [*self._route_lines(cell), self._walk_line(cell), Line(SENDING, colour=DIM)]
        return Proposal(Send(battle.handle(mob), cell), readout, cells=(cell,))

    def _route_lines(self, cell: Cell) -> Iterator[Line]:
        """Yield how far the mob has to go by the route that it will take, and what will hold it up."""
        battle, mob = self.battle, self.mob
        route = route_to(battle, mob, cell)
        if isinstance(route.field, Beeline):
            yield Line(tr("Its way there is blocked."), colour=SALMON)
            return
        inches = min(route.field[start] for start in battle.cells(mob))
        yield Line(tr("Its walk"), number_formats.inches(round(inches)), GOLD)
        kinds = Counter(_BARRIERS.get(battle.layout.letter(at), _BARRICADES) for at in barriers_on(battle, mob, route))
        yield from (Line(kind, str(count), SALMON) for kind, count in kinds.items())
        if route.needs_climb:
            yield Line(tr("It must pile up to climb there."), colour=SALMON)
