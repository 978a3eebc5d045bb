"""The Load, Save and Replays screens. They import the rules only when a file is opened."""

from pathlib import Path

from game.language import tr, trc
from game.storage.background_writer import not_written
from game.storage.slots import BATTLES_KEPT, REPLAYS_KEPT, named_slot
from game.ui.core.app import App
from game.ui.core.autosaver import Autosaver
from game.ui.dialogs.confirm import Confirm
from game.ui.screens.saves.file_list import FileList
from game.ui.widgets.form import Button, TextField

LONGEST_NAME = 40


class LoadScreen(FileList):
    title = trc("a saved game", "Load")
    when_empty = tr("No saves yet. A skirmish or a campaign saves itself each round, and when you leave.")
    pruning = tr("The last {n} finished skirmishes are kept. Every other save stays.", n=BATTLES_KEPT)

    def choose(self, slot: Path, name: str) -> None:
        self.app.navigator.load(slot)


class ReplaysScreen(LoadScreen):
    title = tr("Replays")
    kind = "replay"
    when_empty = tr("No replays yet. Every battle but a lesson or a puzzle is recorded.")
    pruning = tr("The last {played} battles are kept, and {demo} of the demo's.", **REPLAYS_KEPT)


class SaveScreen(FileList):
    title = tr("Save")
    prefix = "named-"
    when_empty = tr("No named saves yet.")
    top, rows = 190, 5

    def __init__(self, app: App, autosaver: Autosaver) -> None:
        super().__init__(app)
        self._autosaver, self._name = autosaver, ""

    def lay_out(self) -> None:
        super().lay_out()
        box = 32, 106, 930, 56
        field = TextField(box, tr("Name of the save"), self._name, self._rename, LONGEST_NAME, self._unnamed)
        field.entered = self._save_typed
        self.form.widgets[:0] = [
            field,
            Button((978, 106, 230, 56), tr("Save"), self._save_typed, primary=True),
        ]

    @property
    def _unnamed(self) -> str:
        """Return a name that no save has yet."""
        names = (f"{self._autosaver.name} {number}" for number in range(1, 10_000))
        return next(name for name in names if not named_slot(name).exists())

    def _rename(self, name: str) -> None:
        self._name = name

    def _save_typed(self) -> None:
        name = self._name.strip() or self._unnamed
        self.choose(named_slot(name), name)

    def choose(self, slot: Path, name: str) -> None:
        if slot.exists():
            cost = tr("There is a save called “{name}”.", name=name)
            self.app.push(Confirm(self.app, tr("Replace"), cost, lambda: self._save(slot, name)))
        else:
            self._save(slot, name)

    def _save(self, slot: Path, name: str) -> None:
        app = self.app
        while app.scene is not self:
            app.pop()
        try:
            notice = self._autosaver.save_as(slot, name)
        except OSError as error:
            self.complaint = not_written("save", error)
            self.refresh()
            return
        app.pop()
        app.pop()  # Close the pause menu too.
        app.tell(" ".join(filter(None, (tr("Saved as “{name}”.", name=name), notice))))
