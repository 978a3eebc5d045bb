"""A dialog that asks for a name."""

from collections.abc import Callable

from game.language import tr
from game.ui.core.app import App
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button, TextField
from game.ui.widgets.text_fitting import fitted


class NamePrompt(Menu):
    size = (680, 360)

    def __init__(
        self, app: App, title: str, text: str, default: str, longest: int, named: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self.title, self._text, self._named = title, text, named
        self._field = TextField((32, 196, 616, 54), tr("Name"), "", lambda _: None, longest, default)
        self._field.entered = self._finish

    def lay_out(self) -> None:
        self.form.widgets = [
            self._field,
            Button((348, 276, 300, 54), tr("Create"), self._finish, primary=True),
            Button((32, 276, 300, 54), tr("Cancel"), self.back),
        ]

    def _finish(self) -> None:
        self.back()
        self._named(" ".join(self._field.value.split()) or self._field.placeholder[: self._field.longest])

    def paint(self, canvas: Canvas) -> None:
        fitted(canvas, self._text, (32, 100, 616, 84), 20)
