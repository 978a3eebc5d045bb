"""The screen that switches mods on and off, makes and exports them, and starts a new map."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.mod_folders import mod_sources, own_folder
from game.content.translatable import reworded
from game.errors import BadInput
from game.language import tr, trn
from game.storage.mod_sharing import export
from game.storage.mods import check_mod, chosen_mods, switched_on
from game.storage.new_mod import LONGEST_NAME, write_new_mod
from game.tiled.starter_files import furnish, maps_folder, write_starter
from game.ui.core.app import App
from game.ui.core.file_manager import open_folder
from game.ui.core.theme import BONE, DIM, GOLD, GREEN, SALMON
from game.ui.dialogs.menu import Menu
from game.ui.dialogs.mistakes import MistakeList, draw_first_mistakes
from game.ui.dialogs.name_prompt import NamePrompt
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button, Choice, Widget
from game.ui.widgets.text_fitting import fitted, with_paths

_ROWS, _ROW, _TOP, _LIST = 7, 54, 136, 720
_RIGHT, _TEXT, _BOTTOM = 784, 624, 560
_WIDTH = 1376


class ModsScreen(Menu):
    title = tr("Mods and maps")
    size = (1440, 820)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = 0
        self._pointed = ""  # This is the mod whose row last had the focus.
        self._news = tr("To install a mod, drop its zip on this window. New mod makes one for you to change."), DIM
        self._made_in: Path | None = None  # This folder holds what the news is about.
        try:
            furnish()
        except BadInput as error:
            self._news = str(error), SALMON

    def shown(self) -> None:
        self._read_mods()
        super().shown()

    def _read_mods(self) -> None:
        self._sources, self._switches = mod_sources(), switched_on(self.app.settings.mods)
        chosen = chosen_mods(self._switches)
        self._checked = {name: check_mod(name, chosen.mods) for name in self._switches}
        self._about = {name: reworded(checked.about) for name, checked in self._checked.items()}
        self._page = min(self._page, (len(self._switches) - 1) // _ROWS)

    @property
    def _listed(self) -> list[str]:
        return list(self._switches)[self._page * _ROWS :][:_ROWS]

    def _title_of(self, name: str) -> str:
        return str(self._about[name].get("name", name))

    def lay_out(self) -> None:
        self.form.widgets = [part for n, name in enumerate(self._listed) for part in self._row(name, _TOP + _ROW * n)]
        if (pages := -(-len(self._switches) // _ROWS)) > 1:
            options = {page: tr("{page} of {pages}", page=page + 1, pages=pages) for page in range(pages)}
            self.form.widgets.append(
                Choice((32, _TOP + _ROW * _ROWS, _LIST, 44), tr("Page"), options, self._page, self._turn)
            )
        if self._made_in:
            show = partial(self._open_folder, self._made_in)
            self.form.widgets.append(Button((1158, 654, 250, 54), tr("Show it"), show))
        actions: dict[str, Callable[[], None]] = {
            tr("New mod"): self._ask_for_name,
            tr("New map"): partial(self._report, self._new_map),
            tr("Open folder"): partial(self._open_folder, own_folder()),
            tr("Reload files"): self._read_again,
        }
        self.form.widgets += [
            Button((360 + 266 * n, 736, 250, 54), label, action) for n, (label, action) in enumerate(actions.items())
        ]
        self.form.widgets.append(Button((32, 736, 220, 54), tr("Back"), self.back))

    def _row(self, name: str, y: float) -> tuple[Widget, Widget]:
        mistakes, box = self._checked[name].mistakes, (32 + _LIST - 184, y, 184, 48)
        states = {False: tr("Off"), True: tr("Left out") if mistakes else tr("On")}
        switch = Choice(
            (32, y, _LIST - 192, 48), self._title_of(name), states, self._switches[name], partial(self._switch, name)
        )
        if mistakes:
            return switch, Button(box, trn("{n} mistake", "{n} mistakes", len(mistakes)), partial(self._list, name))
        return switch, Button(box, tr("Export"), partial(self._report, partial(self._export, name)))

    def _turn(self, page: int) -> None:
        self._page = page
        self.form.focus = 2 * len(self._listed)
        self.refresh()

    def point_at(self, name: str) -> None:
        """Read the mods again, and give this one the focus."""
        self._read_mods()
        self._page, row = divmod(list(self._switches).index(name), _ROWS)
        self.form.focus = 2 * row
        self.refresh()

    def _switch(self, name: str, is_on: bool) -> None:
        self.app.settings.mods = self.app.settings.mods | {name: is_on}
        self.app.keep_settings()
        self.shown()

    def _read_again(self) -> None:
        self.shown()
        self.form.focus = len(self.form.widgets) - 2

    def _list(self, name: str) -> None:
        summary = tr("{mod} cannot be used until it is put right.", mod=self._title_of(name))
        self.app.push(MistakeList(self.app, summary, self._checked[name].mistakes))

    def _report(self, make: Callable[[], tuple[str, Path]]) -> None:
        """Make a file, and say what came of it. `make` returns the news and the file's folder."""
        try:
            news, self._made_in = make()
            self._news = news, GREEN
        except BadInput as error:
            self._news, self._made_in = (str(error), SALMON), None
        focused = self.form.focused.box
        self.refresh()
        self.form.focus = next((n for n, widget in enumerate(self.form.widgets) if widget.box == focused), 0)

    def _ask_for_name(self) -> None:
        text = tr("It starts as one short mission, with a map to open in Tiled. You can play it at once.")

        def named(title: str) -> None:
            self._report(partial(self._new_mod, title))

        self.app.push(NamePrompt(self.app, tr("New mod"), text, tr("My Mod"), LONGEST_NAME, named))

    def _new_mod(self, title: str) -> tuple[str, Path]:
        folder = write_new_mod(title)
        self._switch(folder.name, True)
        self.point_at(folder.name)
        news = tr("Play {mod} under Skirmish. To change it, edit missions.toml in {folder}", mod=title, folder=folder)
        return news, folder

    def _export(self, name: str) -> tuple[str, Path]:
        pack = export(name)
        return tr("Exported {mod} as {file}", mod=self._title_of(name), file=pack), pack.parent

    def _new_map(self) -> tuple[str, Path]:
        file = write_starter()
        return tr("Made {file}. Open it in Tiled, then choose it under Map in a skirmish.", file=file.name), file.parent

    def _open_folder(self, folder: Path) -> None:
        try:
            open_folder(folder)
        except BadInput as error:
            self.app.tell(str(error))

    def paint(self, canvas: Canvas) -> None:
        where = tr("Those that are on apply to new games. Yours go in {folder}", folder=own_folder())
        _heading(canvas, tr("Mods"), where, 110)
        listed = self._listed
        left_out = [name for name in listed if self._switches[name] and self._checked[name].mistakes]
        if (
            shown := listed[self.form.focus // 2 :]
            or [name for name in listed if name == self._pointed]
            or left_out
            or listed
        ):
            self._pointed = shown[0]
            self._describe(canvas, shown[0])
        canvas.rule(574)
        maps = tr("Edit them in Tiled (mapeditor.org). Yours go in {folder}", folder=maps_folder())
        _heading(canvas, tr("Maps"), maps, 604)
        canvas.rule(634)
        with_paths(canvas, self._news[0], (32, 648, 1110, 80), 19, self._news[1])

    def _describe(self, canvas: Canvas, name: str) -> None:
        about, y = self._about[name], _TOP + 44.0
        canvas.text(self._title_of(name), _RIGHT, _TOP + 20, "stencil", 28, most=_TEXT)
        version = tr("Version {version}", version=about["version"]) if "version" in about else ""
        author = tr("By {author}", author=about["author"]) if "author" in about else ""
        if credit := " · ".join(filter(None, (version, author))):
            canvas.text(credit, _RIGHT, y + 10, "body", 18, GOLD, most=_TEXT)
            y += 28
        if mistakes := self._checked[name].mistakes:
            draw_first_mistakes(canvas, mistakes, (_RIGHT, y + 4, _TEXT, _BOTTOM - y))
            return
        y = fitted(canvas, about.get("text", tr("It has no description.")), (_RIGHT, y, _TEXT, 125), 19, BONE) + 12
        with_paths(canvas, str(self._sources[name]), (_RIGHT, y, _TEXT, 90), 17, DIM)


def _heading(canvas: Canvas, title: str, text: str, y: float) -> None:
    used = canvas.text(title.upper(), 32, y, "label", 24, GOLD, most=300) + 24
    canvas.text(text, 32 + used, y, "body", 18, DIM, most=_WIDTH - used)
