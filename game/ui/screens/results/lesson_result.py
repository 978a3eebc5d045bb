"""The dialog that shows how a lesson or a puzzle ended."""

from collections.abc import Callable, Sequence

from game.session.mission_summary import ObjectiveResult
from game.ui.core.app import App
from game.ui.core.theme import BONE, DIM
from game.ui.dialogs.menu import Menu
from game.ui.screens.results.mission_report import OBJECTIVE_HEIGHT, paint_objective
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.text_fitting import fitted

_ROW = OBJECTIVE_HEIGHT + 8


class LessonResult(Menu):
    """It cannot be closed to return to the board."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        aside: str,
        goals: Sequence[ObjectiveResult],
        ways: dict[str, Callable[[], None]],
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._aside, self._exits = title, text, aside, ways
        self._goals, self.size = goals, (860, 310 + _ROW * -(-len(goals) // 2))

    def lay_out(self) -> None:
        pitch = (self.size[0] - 52) / len(self._exits)
        self.form.widgets = [
            Button((32 + pitch * n, self.size[1] - 80, pitch - 12, 50), label, way, n == 0)
            for n, (label, way) in enumerate(self._exits.items())
        ]

    def paint(self, canvas: Canvas) -> None:
        width, (_, height) = self.size[0] - 64, self.size
        for n, goal in enumerate(self._goals):
            paint_objective(canvas, goal, (32 + width / 2 * (n % 2), 92 + _ROW * (n // 2), width / 2 - 8, _ROW))
        end = fitted(canvas, self.text, (32, height - 206, width, 90), 23, BONE)
        fitted(canvas, self._aside, (32, end + 10, width, height - 92 - end), 19, DIM)

    def back(self) -> None:
        self.form.focus = len(self._exits) - 1
        self.refresh()
