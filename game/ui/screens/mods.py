"""The screen that switches mods on and off, and starts a new map."""

import os
from functools import partial

from game.content.content import load_content
from game.content.mod_folders import mod_folders, own_folder, read_mods
from game.errors import BadInput
from game.language import tr
from game.storage.mods import chosen_mods, switched_on
from game.tiled.starter_files import furnish, maps_folder, write_starter
from game.ui.core.app import App
from game.ui.core.theme import DIM, GOLD, GREEN, SALMON
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas, wrap
from game.ui.widgets.form import Button, Choice
from game.ui.widgets.text_fitting import fitted

_ROWS, _ROW, _TOP, _LIST = 6, 54, 136, 560
_RIGHT, _TEXT = 624, 544


class ModsScreen(Menu):
    title = tr("Mods and maps")
    size = (1200, 760)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = 0
        self._news = (
            tr("New map puts a starter here to edit in Tiled (mapeditor.org). Choose it under Map in a skirmish."),
            DIM,
        )
        self._read_mods()
        try:
            furnish()
        except BadInput as error:
            self._news = str(error), SALMON

    def _read_mods(self) -> None:
        self._switches = switched_on(self.app.settings.mods)
        self._chosen = chosen_mods(self._switches)
        self._about = {name: _about(name) for name in self._switches} | load_content(self._chosen.mods).about_mods

    @property
    def _listed(self) -> list[str]:
        return list(self._switches)[self._page * _ROWS :][:_ROWS]

    def lay_out(self) -> None:
        self.form.widgets = [
            Choice(
                (32, _TOP + _ROW * n, _LIST, 48),
                self._about[name].get("name", name),
                {False: tr("Off"), True: tr("Has a mistake") if name in self._chosen.complaints else tr("On")},
                self._switches[name],
                partial(self._switch, name),
            )
            for n, name in enumerate(self._listed)
        ]
        if (pages := -(-len(self._switches) // _ROWS)) > 1:
            options = {page: tr("{page} of {pages}", page=page + 1, pages=pages) for page in range(pages)}
            self.form.widgets.append(
                Choice((32, _TOP + _ROW * _ROWS, _LIST, 44), tr("Page"), options, self._page, self._turn)
            )
        self.form.widgets += [
            Button((552, 676, 300, 54), tr("New map"), self._new_map),
            Button((868, 676, 300, 54), tr("Reload files"), self._read_again),
            Button((32, 676, 220, 54), tr("Back"), self.back),
        ]

    def _turn(self, page: int) -> None:
        self._page = page
        self.form.focus = len(self._listed)
        self.refresh()

    def _switch(self, name: str, is_on: bool) -> None:
        self.app.settings.mods = self.app.settings.mods | {name: is_on}
        self.app.keep_settings()
        self._read_mods()
        self.refresh()

    def _read_again(self) -> None:
        self._page = 0
        self._read_mods()
        self.refresh()
        self.form.focus = len(self.form.widgets) - 2

    def _new_map(self) -> None:
        try:
            self._news = (
                tr("Made {file}. Open it in Tiled, then choose it under Map in a skirmish.", file=write_starter().name),
                GREEN,
            )
        except BadInput as error:
            self._news = str(error), SALMON

    def paint(self, canvas: Canvas) -> None:
        where = tr("Those that are on apply to new games. Yours go in {folder}", folder=own_folder())
        _heading(canvas, tr("Mods"), where, 110)
        listed = self._listed
        faulty = [name for name in self._chosen.complaints if name in self._switches]
        if shown := listed[self.form.focus : self.form.focus + 1] or faulty or listed:
            self._describe(canvas, shown[0])
        canvas.rule(530)
        _heading(canvas, tr("Maps"), tr("Yours go in {folder}", folder=maps_folder()), 562)
        fitted(canvas, self._news[0], (32, 590, 1136, 80), 19, self._news[1])

    def _describe(self, canvas: Canvas, name: str) -> None:
        about = self._about[name]
        canvas.text(about.get("name", name), _RIGHT, _TOP + 20, "stencil", 28, most=_TEXT)
        version = tr("Version {version}", version=about["version"]) if "version" in about else ""
        author = tr("By {author}", author=about["author"]) if "author" in about else ""
        canvas.text(" · ".join(filter(None, (version, author))), _RIGHT, _TOP + 52, "body", 18, GOLD, most=_TEXT)
        y = fitted(canvas, about.get("text", tr("It has no description.")), (_RIGHT, _TOP + 70, _TEXT, 105), 19) + 12
        if complaint := self._chosen.complaints.get(name):
            rows = wrap([(tr("Left out. {reason}", reason=complaint), SALMON)], _TEXT, 18, canvas.scale)
            canvas.lines(rows[:9], _RIGHT, y, 18)
        elif folder := mod_folders().get(name):
            # Split the path at its folders, so that it can wrap.
            parts = [(part.rstrip(os.sep) + os.sep, DIM) for part in folder.parts]
            canvas.lines(wrap(parts, _TEXT, 17, canvas.scale)[:4], _RIGHT, y, 17)


def _heading(canvas: Canvas, title: str, text: str, y: float) -> None:
    used = canvas.text(title.upper(), 32, y, "label", 24, GOLD, most=300) + 24
    canvas.text(text, 32 + used, y, "body", 18, DIM, most=1136 - used)


def _about(name: str) -> dict[str, str]:
    try:
        return load_content(read_mods([name])).about_mods.get(name, {})
    except BadInput:
        return {}
