"""Leads into a lesson or a puzzle, and from its end to the next. Nothing here is autosaved."""

import secrets
from collections.abc import Callable
from functools import partial

from game.language import tr, trc
from game.session.lessons import Verdict, exercise, syllabus
from game.storage.progress import remember
from game.tiled.schooling import stage_exercise
from game.ui.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipping import fitted
from game.ui.kit.theme import BONE, DIM
from game.ui.kit.widgets import Button
from game.ui.menus.menu import Menu
from game.ui.menus.pause import Pause
from game.ui.menus.title import Title
from game.ui.school.scene import SchoolScene
from game.ui.school.timetable import Timetable


def begin(app: App, name: str) -> None:
    app.leave(trc("a game in progress", "Leave"), Sitting(app, name).start)


class Sitting:
    def __init__(self, app: App, name: str) -> None:
        self._app, self._name, self._task = app, name, exercise(name)
        series = syllabus().lessons if self._task.steps else syllabus().puzzles
        self._next = next(iter(series[series.index(name) + 1 :]), None)

    def start(self) -> None:
        app = self._app
        app.show_wait()
        staged = stage_exercise(self._task, secrets.randbelow(1_000_000))
        app.scenes.clear()  # frees the last board's pictures before the next are made
        app.show(SchoolScene(app, self._task, staged, self._pause, self.start, self._finish))

    def _to_timetable(self) -> None:
        self._app.show(Title(self._app))
        self._app.push(Timetable(self._app))

    def _to_campaign(self) -> None:
        from game.ui.campaign.flow import new_campaign

        self._app.show(Title(self._app))
        new_campaign(self._app)

    def _onward(self, lesson: str, puzzle: str) -> dict[str, Callable[[], None]]:
        return {lesson if self._task.steps else puzzle: partial(begin, self._app, self._next)} if self._next else {}

    def _ways_on(self) -> dict[str, Callable[[], None]]:
        skip = self._onward(tr("Skip this lesson"), tr("Skip this puzzle"))
        return {tr("Retry"): self.start, **skip, tr("Lessons and puzzles"): self._to_timetable}

    def _pause(self) -> None:
        self._app.push(Pause(self._app, {label: (None, way) for label, way in self._ways_on().items()}))

    def _finish(self, verdict: Verdict) -> None:
        app, task = self._app, self._task
        if not verdict.won:
            aside = tr("Retry, and ask for the hint if you want it.") if task.hint else ""
            app.push(Marks(app, tr("Not this time"), verdict.text, aside, self._ways_on()))
            return
        app.tell(remember("done", self._name))
        graduation = {tr("Start a campaign"): self._to_campaign} if task.steps else {}
        onward = self._onward(tr("Next lesson"), tr("Next puzzle")) or graduation
        ways = onward | {tr("Again"): self.start, tr("Lessons and puzzles"): self._to_timetable}
        app.push(Marks(app, tr("Lesson learnt") if task.steps else tr("Solved"), verdict.text, "", ways))


class Marks(Menu):
    """How it ended. There is no way back to the board."""

    size = (860, 310)

    def __init__(self, app: App, title: str, text: str, aside: str, ways: dict[str, Callable[[], None]]) -> None:
        super().__init__(app)
        self.title, self.text, self._aside, self._ways = title, text, aside, ways

    def lay_out(self) -> None:
        pitch = (self.size[0] - 52) / len(self._ways)
        self.form.widgets = [
            Button((32 + pitch * n, 230, pitch - 12, 50), label, way, n == 0)
            for n, (label, way) in enumerate(self._ways.items())
        ]

    def paint(self, canvas: Canvas) -> None:
        end = fitted(canvas, self.text, (32, 104, self.size[0] - 64, 90), 23, BONE)
        fitted(canvas, self._aside, (32, end + 10, self.size[0] - 64, 218 - end), 19, DIM)

    def back(self) -> None:
        self.form.focus = len(self._ways) - 1
        self.refresh()
