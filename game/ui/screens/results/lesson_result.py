"""The dialog that shows how a lesson or a puzzle ended."""

from collections.abc import Callable

from game.ui.core.app import App
from game.ui.core.theme import BONE, DIM
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.text_fitting import fitted


class LessonResult(Menu):
    """It cannot be closed to return to the board."""

    size = (860, 310)

    def __init__(self, app: App, title: str, text: str, aside: str, ways: dict[str, Callable[[], None]]) -> None:
        super().__init__(app)
        self.title, self.text, self._aside, self._exits = title, text, aside, ways

    def lay_out(self) -> None:
        pitch = (self.size[0] - 52) / len(self._exits)
        self.form.widgets = [
            Button((32 + pitch * n, 230, pitch - 12, 50), label, way, n == 0)
            for n, (label, way) in enumerate(self._exits.items())
        ]

    def paint(self, canvas: Canvas) -> None:
        end = fitted(canvas, self.text, (32, 104, self.size[0] - 64, 90), 23, BONE)
        fitted(canvas, self._aside, (32, end + 10, self.size[0] - 64, 218 - end), 19, DIM)

    def back(self) -> None:
        self.form.focus = len(self._exits) - 1
        self.refresh()
