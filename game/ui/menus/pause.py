"""The pause menu, and the question before anything is thrown away."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.menus.help import Help
from game.ui.menus.menu import Menu
from game.ui.menus.options import Options


class Pause(Menu):
    title = "Paused"

    def __init__(self, app: App, exits: Mapping[str, tuple[str | None, Callable[[], None]]]) -> None:
        """`exits` holds, for each label, what it would cost (None for nothing) and what it does."""
        super().__init__(app)
        self._exits = exits
        self.size = 460, 122 + 66 * (3 + len(exits))

    def lay_out(self) -> None:
        app = self.app
        entries: dict[str, Callable[[], None]] = {
            "Resume": self.back,
            "How to play": lambda: app.push(Help(app)),
            "Settings": lambda: app.push(Options(app)),
        }
        for label, (cost, action) in self._exits.items():
            entries[label] = partial(self._ask, label, cost, action) if cost else action
        self.form.widgets = [
            Button((32, 102 + 66 * n, 396, 54), label, action) for n, (label, action) in enumerate(entries.items())
        ]

    def _ask(self, label: str, cost: str, action: Callable[[], None]) -> None:
        self.app.push(Confirm(self.app, label, cost, action))


class Confirm(Menu):
    size = (620, 270)

    def __init__(self, app: App, title: str, cost: str, action: Callable[[], None]) -> None:
        super().__init__(app)
        self.title, self._cost, self._label, self._action = f"{title}?", cost, title, action

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((32, 188, 270, 54), "Cancel", self.back),
            Button((318, 188, 270, 54), self._label, self._action),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.paragraph(self._cost, 32, 104, 556, 20)
