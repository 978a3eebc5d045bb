"""A dialog that asks before anything is thrown away."""

from collections.abc import Callable

from game.language import tr
from game.ui.core.app import App
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.text_fitting import fitted


class Confirm(Menu):
    size = (620, 296)

    def __init__(self, app: App, title: str, cost: str, action: Callable[[], None]) -> None:
        super().__init__(app)
        self.title, self._cost, self._label, self._action = tr("{action}?", action=title), cost, title, action

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((32, 214, 270, 54), tr("Cancel"), self.back),
            Button((318, 214, 270, 54), self._label, self._action),
        ]

    def paint(self, canvas: Canvas) -> None:
        fitted(canvas, self._cost, (32, 104, 556, 106), 20)
