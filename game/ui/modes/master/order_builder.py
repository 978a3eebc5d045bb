"""Builds the orders of a versus battle. While the Master is asked, their task replaces a survivor's actions."""

from collections.abc import Callable

from game.board.board import Cell
from game.model.orders import Delegate, Order
from game.model.round_state import AskBuy, AskDeploy, AskSteer
from game.ui.battle.input.hover import hover_on
from game.ui.battle.input.order_builder import END_GUARD
from game.ui.core.keys import COMMANDS
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.master.tasks import BuyTask, DeployTask, Proposal, Task
from game.ui.modes.preparation.order_builder import NOT_PLACED, PreparationOrderBuilder

OPTION_KEYS = tuple(COMMANDS)[:9]  # the action bar's keys, which are 1 to 9 unless rebound
POWER_KEY = "skill_1"


class MasterOrderBuilder(PreparationOrderBuilder):
    task: Task | None = None
    proposal = Proposal(None)
    conclude: Callable[[Order], object]  # gives the order that ends a task
    _task_for: tuple[int, bool] | None = None
    _spot = -1

    @property
    def home(self) -> Cell | None:
        return self.task.focus if self.task else super().home

    def refresh(self) -> bool:
        state = self._controller.changes, self._controller.asking
        if state != self._task_for:
            self._task_for, self.task = state, self._next_task() if state[1] else None
            self._update_hover()
        return super().refresh()

    def _next_task(self) -> Task | None:
        battle, before = self._battle, self.task
        match battle.flow.prompt:
            case AskDeploy() as ask:
                return DeployTask(battle, ask, before.chosen if isinstance(before, DeployTask) else 0)
            case AskBuy():
                return BuyTask(battle, before.chosen if isinstance(before, BuyTask) else 0)
            case AskSteer(mob):
                return SteerTask(battle, mob)
        return None

    def _update_hover(self) -> None:
        if self.task is None:
            self.proposal = Proposal(None)
            super()._update_hover()
            return
        self.proposal = self.task.propose(self.cursor)
        self.hover = hover_on(self._battle, self.cursor) if self.cursor else None

    def pick(self, number: int) -> None:
        task = self.task
        if task is None or number >= len(task.options):
            return
        if refusal := task.options[number].refusal:
            self._refuse(refusal)
            return
        self._sound("click")
        task.choose(number)
        self.cursor = self.cursor if isinstance(task, BuyTask) else None
        self._update_hover()

    def next_choice(self, step: int) -> None:
        if isinstance(task := self.task, BuyTask):
            self._spot += step
            self.point_at(task.spots[self._spot % len(task.spots)])
        elif task:
            self.pick((task.chosen + step) % len(task.options))
            self.point_at(task.focus)
        else:
            super().next_choice(step)

    def press(self, command: str) -> None:
        self.refresh()
        task = self.task
        if task is None:
            super().press(command)
        elif command in OPTION_KEYS:
            self.pick(OPTION_KEYS.index(command))
        elif command == POWER_KEY and task.power:
            self._sound("click")
            task.powered, task.chosen = not task.powered, 0
            self._update_hover()
        elif command == "undo":
            self._sound("click" if self._controller.undo() else "refuse")
        elif command in ("delegate", "delegate_round"):
            self._conclude(Delegate(round=command == "delegate_round"))
        elif command == "end" and self._controller.activation_age >= END_GUARD:
            self._go_on(task)

    def _go_on(self, task: Task) -> None:
        """End the task. A mob goes as previewed. Any other previewed order is dropped only on a second press."""
        previewed = self.proposal.order
        if isinstance(task, SteerTask):
            self._conclude(previewed or task.final_order())
        elif not previewed or self._insists(NOT_PLACED):
            self._conclude(task.final_order())

    def confirm(self) -> None:
        self.refresh()
        task, proposal = self.task, self.proposal
        if task is None:
            super().confirm()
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
