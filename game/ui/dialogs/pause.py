"""The pause menu, in a battle or at the base."""

from collections.abc import Callable, Mapping
from functools import partial

from game.language import tr, trc
from game.ui.core.app import App
from game.ui.core.input.events import Input, Press
from game.ui.core.theme import DIM
from game.ui.dialogs.confirm import Confirm
from game.ui.dialogs.help import Help
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button

_PITCH = 62


class Pause(Menu):
    title = tr("Paused")

    def __init__(self, app: App, more: Mapping[str, tuple[str | None, Callable[[], None]]] = {}) -> None:
        """Build the menu. `more` maps each further label to a warning to confirm (or None) and to its action."""
        super().__init__(app)
        autosaver = app.autosaver
        self._entries: dict[str, Callable[[], None]] = {tr("Resume"): self.back}
        self._footnote = ""
        if autosaver and autosaver.slot:
            autosaver.take_picture()
            self._footnote = (
                tr("Ironman: one save follows your play.") if autosaver.ironman else tr("Leaving saves the game.")
            )
            if not autosaver.ironman:
                self._entries |= {
                    tr("Save"): app.navigator.open_save,
                    trc("a saved game", "Load"): app.navigator.open_load,
                }
        self._entries |= {
            tr("How to play"): lambda: app.push(Help(app)),
            tr("Codex"): app.navigator.open_codex,
            tr("Settings"): app.navigator.open_settings,
        }
        for label, (cost, action) in more.items():
            self._entries[label] = partial(self._ask, label, cost, action) if cost else action
        self._entries |= {tr("Main menu"): app.navigator.to_title, tr("Quit"): app.quit}
        self.size = 460, 122 + _PITCH * len(self._entries) + 24 * bool(self._footnote)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.menu == "start":
            self.back()
        else:
            super().handle(event)

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((32, 102 + _PITCH * n, 396, _PITCH - 10), label, action)
            for n, (label, action) in enumerate(self._entries.items())
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self._footnote, self.size[0] / 2, self.size[1] - 30, "body", 18, DIM, "center", self.size[0] - 24)

    def _ask(self, label: str, cost: str, action: Callable[[], None]) -> None:
        self.app.push(Confirm(self.app, label, cost, action))
