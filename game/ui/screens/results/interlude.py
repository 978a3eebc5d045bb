"""The pause between two boards of one mission."""

from collections.abc import Callable

from game.engine.battle import Battle
from game.language import tr
from game.ui.core.app import App
from game.ui.core.theme import GREEN, SALMON
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.text_fitting import fitted

DEMO_SECONDS = 2.5


class Interlude(Menu):
    size = (720, 330)

    def __init__(
        self, app: App, battle: Battle, reason: str, enter_next_board: Callable[[], None], goes_on: bool
    ) -> None:
        super().__init__(app)
        self._battle, self._reason, self._press_on = battle, reason, enter_next_board
        self._wait = DEMO_SECONDS if goes_on else float("inf")
        board = battle.flow.board
        self.title = tr("Board {board} of {boards} crossed", board=board, boards=board + len(battle.further))

    def lay_out(self) -> None:
        self.form.widgets = [Button((388, 248, 300, 54), tr("Press on"), self._press_on, primary=True)]

    def back(self) -> None:
        self._press_on()

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait < 0:
            self._press_on()

    def paint(self, canvas: Canvas) -> None:
        battle = self._battle
        canvas.text(self._reason, 32, 112, "label", 26, GREEN, most=656)
        y = fitted(canvas, tr("Those who got out go on, with the wounds that they have."), (32, 140, 656, 44), 20)
        losses = (tr("Left behind: {names}."), battle.present_allies()), (tr("Dead: {names}."), battle.humans("dead"))
        if said := [text.format(names=", ".join(map(battle.name, lost))) for text, lost in losses if lost]:
            fitted(canvas, " ".join(said), (32, y + 8, 656, 236 - y), 20, SALMON)
