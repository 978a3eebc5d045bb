"""Handles an unexpected exception: writes a rescue save and a report, and shows where they are."""

import platform
import sys
import traceback
from datetime import datetime

import pygame

from game.errors import BadInput
from game.language import tr
from game.paths import user_folder
from game.storage.disk import write_whole
from game.ui.core.app import App
from game.ui.core.theme import DIM, GOLD, SALMON
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.text_fitting import fitted

_LETTERS = 100  # A path is broken after this many letters, since it has no spaces to wrap at.


def handle_crash(app: App, fault: Exception) -> None:
    if app.scenes and isinstance(app.scene, CrashScreen):
        raise fault
    stamp, autosaver, app.autosaver = f"{datetime.now():%Y%m%d-%H%M%S}", app.autosaver, None
    report = [f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}\n"]
    report += traceback.format_exception(fault)
    places: dict[str, str] = {}
    try:
        if autosaver and (slot := autosaver.rescue(stamp)):
            places[tr("Your game is saved. Continue, on the main menu, opens it.")] = str(slot)
    except Exception as second:
        places[tr("The game could not be saved. Load lists its last autosave.")] = _in_short(second)
        report += ["\nWhile writing the rescue save:\n", *traceback.format_exception(second, chain=False)]
    path = user_folder() / "reports" / f"report-{stamp}.txt"
    try:
        write_whole(path, "".join(report).encode(errors="replace"))
        places[tr("A report of the fault, to send with the save if you report it:")] = str(path)
    except OSError as error:
        places[tr("The report could not be written.")] = _in_short(error)
        print("".join(report), file=sys.stderr)
    print(f"plaguestorm: {_in_short(fault)}", *(f"{k} {v}" for k, v in places.items()), sep="\n", file=sys.stderr)
    app.show(CrashScreen(app, _in_short(fault), places))


def _in_short(fault: Exception) -> str:
    if isinstance(fault, OSError) and fault.strerror:
        return fault.strerror
    return str(fault) if isinstance(fault, BadInput) else f"{type(fault).__name__}: {fault}"


class CrashScreen(Menu):
    picture = "defeat"
    size = (1100, 520)
    title = tr("Something went wrong")

    def __init__(self, app: App, fault: str, places: dict[str, str]) -> None:
        super().__init__(app)
        self._fault, self.places = fault, places

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((478, 436, 290, 56), tr("Main menu"), self.back, primary=True),
            Button((784, 436, 284, 56), tr("Quit"), self.app.quit),
        ]

    def back(self) -> None:
        self.app.navigator.to_title()

    def paint(self, canvas: Canvas) -> None:
        y = canvas.paragraph(self._fault[: 3 * _LETTERS], 32, 100, 1036, 19, SALMON)
        for words, place in self.places.items():
            y = fitted(canvas, words, (32, y + 20, 1036, 46), 21, GOLD)
            y = canvas.lines([[(place[n : n + _LETTERS], DIM)] for n in range(0, len(place), _LETTERS)][:3], 32, y, 18)
