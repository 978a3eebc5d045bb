"""Leads into a lesson or a puzzle, and from its end to the next. Nothing here is autosaved."""

import secrets
from collections.abc import Callable
from functools import partial

from game.language import tr
from game.launch.lesson import launch_exercise
from game.session.lessons import Verdict, exercise, story_of, syllabus
from game.session.mission_summary import exercise_results
from game.session.session import Session
from game.storage.progress import remember
from game.ui.core.app import App
from game.ui.dialogs.pause import Pause
from game.ui.modes.tutorial.masters_scene import MastersLessonScene
from game.ui.modes.tutorial.scene import TutorialScene
from game.ui.screens.results.lesson_result import LessonResult


class LessonFlow:
    def __init__(self, app: App, name: str) -> None:
        self._app, self._name, self._task = app, name, exercise(name)
        known = syllabus()
        series = next(one for one in (known.lessons, known.masters_lessons, known.puzzles) if name in one)
        self._next = next(iter(series[series.index(name) + 1 :]), None)

    def start(self) -> None:
        app = self._app
        app.show_wait()
        launched = launch_exercise(self._task, secrets.randbelow(1_000_000))
        app.scenes.clear()  # Free the last board's pictures before the next are made.
        kind = MastersLessonScene if self._task.master else TutorialScene
        app.show(kind(app, self._task, launched, self._pause, self.start, partial(self._finish, launched.session)))

    def _to_lesson_list(self) -> None:
        self._app.navigator.to_title()
        self._app.navigator.open_lessons()

    def _to_campaign(self) -> None:
        self._app.navigator.to_title()
        self._app.navigator.open_new_campaign()

    def _to_skirmish(self) -> None:
        self._app.navigator.to_title()
        self._app.navigator.open_skirmish_setup()

    def _onward(self, lesson: str, puzzle: str) -> dict[str, Callable[[], None]]:
        return (
            {lesson if self._task.steps else puzzle: partial(self._app.navigator.start_lesson, self._next)}
            if self._next
            else {}
        )

    def _exits(self) -> dict[str, Callable[[], None]]:
        skip = self._onward(tr("Skip this lesson"), tr("Skip this puzzle"))
        return {tr("Retry"): self.start, **skip, tr("Lessons and puzzles"): self._to_lesson_list}

    def _pause(self) -> None:
        self._app.push(Pause(self._app, {label: (None, way) for label, way in self._exits().items()}))

    def _finish(self, session: Session, verdict: Verdict) -> None:
        app, task = self._app, self._task
        goals = exercise_results(task, session.battle, story_of(session), verdict.won)
        if not verdict.won:
            aside = tr("Retry, and ask for the hint if you want it.") if task.hint else ""
            app.push(LessonResult(app, tr("Not this time"), verdict.text, aside, goals, self._exits()))
            return
        app.tell(remember("done", self._name))
        graduation = {tr("Start a campaign"): self._to_campaign} if task.steps else {}
        if task.master:
            graduation = {tr("Set up a skirmish"): self._to_skirmish}
        onward = self._onward(tr("Next lesson"), tr("Next puzzle")) or graduation
        ways = onward | {tr("Again"): self.start, tr("Lessons and puzzles"): self._to_lesson_list}
        app.push(LessonResult(app, tr("Lesson learnt") if task.steps else tr("Solved"), verdict.text, "", goals, ways))
