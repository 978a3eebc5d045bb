"""The list of the player's own scenario files."""

from functools import partial
from pathlib import Path

from game.errors import BadInput
from game.language import tr, trn
from game.launch.skirmish import forget_maps
from game.storage.scenarios import ScenarioFacts, facts_of, own_scenarios, scenarios_folder
from game.ui.core.app import App
from game.ui.core.file_manager import open_folder
from game.ui.core.theme import BONE, DIM, GOLD, SALMON
from game.ui.dialogs.menu import Menu
from game.ui.dialogs.mistakes import MistakeList
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.grid_form import CustomButton, Pager
from game.ui.widgets.text_fitting import fitted, with_paths

_TOP, _PITCH, _WIDTH, _ROWS = 156, 80, 1136, 6


class ScenarioList(Menu):
    title = tr("Scenarios")
    size = (1200, 740)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager(self._turn)
        self._read_files()

    def _read_files(self) -> None:
        forget_maps()
        self._files = own_scenarios()
        self._facts: dict[Path, ScenarioFacts] = {}  # A file is read only when its page is shown.

    def lay_out(self) -> None:
        self._listed = self._pager.cut(self._files, _ROWS)
        self._facts |= {path: facts_of(path) for path in self._listed if path not in self._facts}
        self.form.widgets = [
            CustomButton(
                (32, _TOP + _PITCH * n, _WIDTH, _PITCH - 8),
                path.name,
                partial(self._paint_row, path),
                partial(self._choose, path),
            )
            for n, path in enumerate(self._listed)
        ]
        self.form.widgets += [
            *self._pager.buttons((386, 656, 250, 54)),
            Button((652, 656, 250, 54), tr("Open folder"), self._open_folder),
            Button((918, 656, 250, 54), tr("Reload files"), self._read_again),
            Button((32, 656, 220, 54), tr("Back"), self.back),
        ]

    def _turn(self) -> None:
        self.refresh()
        self.form.focus = len(self._listed)

    def _read_again(self) -> None:
        self._read_files()
        self.refresh()
        self.form.focus = len(self.form.widgets) - 2

    def _open_folder(self) -> None:
        try:
            open_folder(scenarios_folder())
        except BadInput as error:
            self.app.tell(str(error))

    def _choose(self, path: Path) -> None:
        try:
            self.app.navigator.start_scenario(path)
        except BadInput as error:
            mistake = str(error).removeprefix(f"{path}: ")
            self._facts[path] = ScenarioFacts(mistake=mistake)
            summary = tr("{file} cannot be played until it is put right.", file=path.name)
            self.app.push(MistakeList(self.app, summary, mistake.split("\n")))

    def _paint_row(self, path: Path, canvas: Canvas, box: Box, focused: bool) -> None:
        (x, y, width, height), facts = box, self._facts[path]
        canvas.plate(box, plates.CHOSEN if focused else plates.WELL if facts.mistake else plates.BUTTON)
        canvas.text(path.name, x + 20, y + 23, "label", 24, BONE, most=width - 90)
        words = facts.mistake.partition("\n")[0] or _described(facts)
        colour = SALMON if facts.mistake else BONE if focused else DIM
        canvas.text(words, x + 20, y + 50, "body", 18, colour, most=width - 90)
        if focused:
            canvas.icon("right", x + width - 32, y + height / 2, 26, GOLD)

    def paint(self, canvas: Canvas) -> None:
        with_paths(canvas, tr("Yours go in {folder}", folder=scenarios_folder()), (32, 98, _WIDTH, 48), 18, DIM)
        if not self._files:
            words = tr(
                "No scenarios yet. A scenario is a set position in a .toml or .json file: a board, the survivors and "
                "the mobs. The manual describes it, in docs/commands.md."
            )
            fitted(canvas, words, (32, _TOP + 12, _WIDTH, 120), 22)


def _described(facts: ScenarioFacts) -> str:
    parts = (
        trn("{n} survivor", "{n} survivors", facts.survivors),
        trn("{n} mob at the start", "{n} mobs at the start", facts.mobs),
        tr("{width} by {height} inches", width=facts.size[0], height=facts.size[1]),
    )
    return " · ".join(parts)
