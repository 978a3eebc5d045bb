"""The pause menu, in a battle or at the base."""

from collections.abc import Callable, Mapping
from functools import partial

from game.language import tr, trc
from game.ui.app import App
from game.ui.codex.opening import open_codex
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import DIM
from game.ui.kit.widgets import Button
from game.ui.menus.confirm import Confirm
from game.ui.menus.help import Help
from game.ui.menus.load import Load, SaveAs
from game.ui.menus.menu import Menu
from game.ui.menus.options import Options
from game.ui.menus.title import to_title

_PITCH = 62


class Pause(Menu):
    title = tr("Paused")

    def __init__(self, app: App, more: Mapping[str, tuple[str | None, Callable[[], None]]] = {}) -> None:
        """`more` holds, for each further label, what it would cost (None for nothing) and what it does."""
        super().__init__(app)
        keeper = app.keeper
        self._entries: dict[str, Callable[[], None]] = {tr("Resume"): self.back}
        self._footnote = ""
        if keeper and keeper.slot:
            keeper.take_picture()
            self._footnote = (
                tr("Ironman: one save follows your play.") if keeper.ironman else tr("Leaving saves the game.")
            )
            if not keeper.ironman:
                self._entries |= {
                    tr("Save"): lambda: app.push(SaveAs(app, keeper)),
                    trc("a saved game", "Load"): lambda: app.push(Load(app)),
                }
        self._entries |= {
            tr("How to play"): lambda: app.push(Help(app)),
            tr("Codex"): lambda: open_codex(app),
            tr("Settings"): lambda: app.push(Options(app)),
        }
        for label, (cost, action) in more.items():
            self._entries[label] = partial(self._ask, label, cost, action) if cost else action
        self._entries |= {tr("Main menu"): partial(to_title, app), tr("Quit"): app.quit}
        self.size = 460, 122 + _PITCH * len(self._entries) + 24 * bool(self._footnote)

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((32, 102 + _PITCH * n, 396, _PITCH - 10), label, action)
            for n, (label, action) in enumerate(self._entries.items())
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self._footnote, self.size[0] / 2, self.size[1] - 30, "body", 18, DIM, "center", self.size[0] - 24)

    def _ask(self, label: str, cost: str, action: Callable[[], None]) -> None:
        self.app.push(Confirm(self.app, label, cost, action))
