"""The list of lessons and puzzles."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.language import tr
from game.session.lessons import exercise, syllabus
from game.storage.progress import load_progress
from game.ui.core.app import App
from game.ui.core.theme import BONE, DIM, GOLD, GREEN, SALMON
from game.ui.dialogs.help import Help
from game.ui.dialogs.menu import Menu
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import Pager

_TOP, _PITCH, _COLUMN = 144, 62, 540
_ROWS = 10
_FOOT = _TOP + _ROWS * _PITCH + 28  # the top of the buttons under the list


@dataclass
class _LessonButton(Widget):
    number: int
    about: str
    done: bool
    action: Callable[[], None]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self.box
        canvas.plate(self.box, plates.CHOSEN if focused else plates.BUTTON)
        canvas.text(str(self.number), x + 34, y + height / 2, "stencil", 34, GOLD if focused else DIM, "center")
        canvas.text(self.label.upper(), x + 68, y + 18, "label", 23, BONE, most=width - 130)
        canvas.text(self.about, x + 68, y + 42, "body", 18, BONE if focused else DIM, most=width - 130)
        if self.done or focused:
            canvas.icon(
                "tick" if self.done else "right", x + width - 32, y + height / 2, 26, GREEN if self.done else GOLD
            )

    def press(self, x: float | None) -> None:
        self.action()


class LessonList(Menu):
    picture = "briefing"
    title = tr("Learn to play")
    size = (1168, _FOOT + 76)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        progress, self._complaint = load_progress()
        known = syllabus()
        self._done, self._series = progress.done, (known.lessons + known.masters_lessons, known.puzzles)
        self._pager = Pager(self.refresh)
        self.lay_out()
        undone = (n for n, entry in enumerate(self.form.widgets) if isinstance(entry, _LessonButton) and not entry.done)
        self.form.focus = next(undone, 0)

    def lay_out(self) -> None:
        rows = self._pager.cut(range(max(map(len, self._series))), _ROWS)
        # The pager comes first, so that it keeps the focus when the page turns.
        self.form.widgets = self._pager.buttons((460, _FOOT, 248, 54))
        self.form.widgets += [
            _LessonButton(
                (32 + (_COLUMN + 24) * column, _TOP + _PITCH * (n % _ROWS), _COLUMN, _PITCH - 6),
                exercise(name).name,
                n + 1,
                exercise(name).about,
                name in self._done,
                partial(self.app.navigator.start_lesson, name),
            )
            for column, series in enumerate(self._series)
            for n, name in enumerate(series)
            if n in rows
        ]
        self.form.widgets += [
            Button((836, _FOOT, 300, 54), tr("How to play"), lambda: self.app.push(Help(self.app))),
            Button((32, _FOOT, 220, 54), tr("Back"), self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        headings = (
            (tr("Lessons"), tr("One thing at a time.") if self._done else tr("New to this? Start with the first.")),
            (tr("Puzzles"), tr("Fixed dice, and one good idea.")),
        )
        for column, ((heading, words), series) in enumerate(zip(headings, self._series, strict=True)):
            x = 32 + (_COLUMN + 24) * column
            used = canvas.text(heading.upper(), x, 116, "stencil", 26, GOLD, most=220)
            canvas.text(words, x + used + 16, 118, "body", 18, DIM, most=_COLUMN - used - 76)
            count = f"{len(self._done.intersection(series))} / {len(series)}"
            canvas.text(count, x + _COLUMN, 117, "label", 22, BONE, "midright")
        canvas.text(self._complaint or "", 32, _FOOT - 17, "body", 16, SALMON, most=self.size[0] - 64)
