"""Builds the orders of a versus battle. While the Master is asked, their task replaces a survivor's actions."""

from collections.abc import Callable

from game.board.board import Cell
from game.language import tr
from game.model.orders import Delegate, Order
from game.model.round_state import AskBuy, AskDeploy, AskSteer
from game.systems.master.offers import in_halves, purse
from game.ui.battle.input.hover import hover_on
from game.ui.battle.input.order_builder import END_GUARD
from game.ui.modes.master.masters_turn import MastersTurn, Tab
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.master.tasks import OPTION_KEYS, POWER_KEY, DeployTask, Proposal, Task
from game.ui.modes.preparation.order_builder import NOT_PLACED, PreparationOrderBuilder

PICK = "pick."  # With a number after it, this is the command that picks one of the task's options.


class MasterOrderBuilder(PreparationOrderBuilder):
    proposal = Proposal(None)
    conclude: Callable[[Order], object]  # gives the order that ends a task
    delegates = True  # whether decisions may be left to the computer
    _asked: Task | None = None
    _asked_for: tuple[int, bool] | None = None

    @property
    def turn(self) -> MastersTurn | None:
        return self._asked if isinstance(self._asked, MastersTurn) else None

    @property
    def task(self) -> Task | None:
        return self.turn.task if self.turn else self._asked

    @property
    def home(self) -> Cell | None:
        return self.task.focus if self.task else super().home

    def refresh(self) -> bool:
        state, before = (self._controller.changes, self._controller.asking), self.turn
        if state == self._asked_for:
            return super().refresh()
        self._asked_for, self._asked = state, self._next_task() if state[1] else None
        if not (changed := super().refresh()):
            self.cancel()
        if self.turn and before and before.is_muster and before.open:
            self._reopen(self.turn, before.open)
        return changed

    def _next_task(self) -> Task | None:
        battle, before = self._battle, self._asked
        match battle.flow.prompt:
            case AskDeploy() as ask:
                return DeployTask(battle, ask, before.chosen if isinstance(before, DeployTask) else 0)
            case AskBuy():
                return MastersTurn(battle)
            case AskSteer(mob):
                return SteerTask(battle, mob)
        return None

    def _reopen(self, turn: MastersTurn, last: Tab) -> None:
        """Keep the same mob in hand while it can be paid for, since a horde has several."""
        tab = turn.tab_for(last.id)
        if tab and not tab.task.options[last.task.chosen].refusal:
            tab.task.chosen, turn.open, self.mode = last.task.chosen, tab, "place"
            self._update_hover()

    def _enter(self, mode: str) -> None:
        if self.turn:
            self.turn.open = None
        super()._enter(mode)

    def _update_hover(self) -> None:
        if self.task is None:
            self.proposal = Proposal(None)
            super()._update_hover()
            return
        self.proposal = self.task.propose(self.cursor)
        self.hover = hover_on(self._battle, self.cursor) if self.cursor else None

    def _open(self, turn: MastersTurn, tab: Tab) -> None:
        """Open a tab. If it is open already, go on to its next option."""
        task = tab.task
        if refusal := tab.button.refusal:
            self._refuse(refusal)
        elif tab == turn.open and task.options:
            usable = [n for n, option in enumerate(task.options) if not option.refusal]
            self.pick(next((n for n in usable if n > task.chosen), usable[0]))
        else:
            self._sound("click")
            turn.open, self.mode, self._controller.notice = tab, "place", ""
            self.cursor = self.cursor or task.focus
            self._update_hover()

    def pick(self, number: int) -> None:
        task = self.task
        if task is None or number >= len(task.options):
            return
        if refusal := task.options[number].refusal:
            self._refuse(refusal)
            return
        self._sound("click")
        task.choose(number)
        if self.turn:
            self.cursor = task.focus if task.targets or self.cursor is None else self.cursor
        else:
            self.cursor = None
        self._update_hover()

    def next_choice(self, step: int) -> None:
        if (task := self.task) is None:
            super().next_choice(step)
        elif stops := task.stops:
            self.point_at(stops[(stops.index(self.cursor) + step) % len(stops) if self.cursor in stops else 0])
        elif task.options:
            self.pick((task.chosen + step) % len(task.options))
            self.point_at(task.focus)

    def press(self, command: str) -> None:
        self.refresh()
        task, turn = self.task, self.turn
        if task is None:
            super().press(command)
        elif turn and (tab := turn.tab_for(command)):
            self._open(turn, tab)
        elif command.startswith(PICK):
            self.pick(int(command.removeprefix(PICK)))
        elif command in OPTION_KEYS and not turn:
            self.pick(OPTION_KEYS.index(command))
        elif command == POWER_KEY and task.power:
            self._sound("click")
            task.switch_power()
            self._update_hover()
        elif command == "undo":
            self._sound("click" if self._controller.undo() else "refuse")
        elif command in ("delegate", "delegate_round") and self.delegates:
            self._conclude(Delegate(round=command == "delegate_round"))
        elif command == "end" and self._controller.activation_age >= END_GUARD:
            self._go_on(task)

    def _go_on(self, task: Task) -> None:
        """End the task. A mob goes as previewed. Whatever would be lost is given up only on a second press."""
        previewed, turn = self.proposal.order, self.turn
        warning = NOT_PLACED if previewed else None
        if turn and turn.is_muster and turn.can_buy:
            points = in_halves(purse(self._battle))
            warning = tr("Points left: {points}. They will be lost. Press again to begin all the same.", points=points)
        if isinstance(task, SteerTask):
            self._conclude(previewed or task.final_order())
        elif not warning or self._insists(warning):
            self._conclude(task.final_order())

    def confirm(self) -> None:
        self.refresh()
        task, turn, proposal = self.task, self.turn, self.proposal
        if task is None:
            super().confirm()
        elif turn and not turn.open and self.cursor and (number := turn.mob_to_send(self.cursor)) is not None:
            self.press("send")
            turn.task.choose(number)
        elif self.cursor and (number := task.option_at(self.cursor)) is not None:
            self.pick(number)
        elif proposal.order and self._controller.activation_age >= END_GUARD:
            self._give([proposal.order])
        elif proposal.refusal:
            self._refuse(proposal.refusal)

    def _conclude(self, order: Order) -> None:
        self._sound("click")
        self.conclude(order)
        self.refresh()
