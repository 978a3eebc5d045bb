"""Follows a player through one lesson or puzzle."""

from game.language import tr
from game.session.lessons import Exercise, LessonStep, Verdict, moments, step_due, story_of, verdict_on
from game.session.session import Session
from game.ui.battle.hud.objective_rows import Row
from game.ui.core.theme import GOLD, GREEN, RED


class LessonProgress:
    def __init__(self, task: Exercise, session: Session) -> None:
        self.task, self._session = task, session
        self.verdict: Verdict | None = None
        self.number = 0  # the number of the step on the screen
        self.rows: tuple[Row, ...] = ()
        self.hinted = False
        self._read = 0
        self.catch_up()

    @property
    def step(self) -> LessonStep | None:
        return self.task.steps[self.number] if self.task.steps else None

    @property
    def has_next(self) -> bool:
        return self.number < len(self.task.steps) - 1

    @property
    def is_reading(self) -> bool:
        """Return whether the step waits only for the player to press Next."""
        return self.has_next and self.task.steps[self.number].until is None

    def next_step(self) -> None:
        if self.has_next:
            self.number = self._read = self.number + 1

    def judge(self) -> None:
        self.verdict = verdict_on(self.task, self._session.battle, story_of(self._session))

    def catch_up(self) -> None:
        """Update the step and the goals. Call it only after the animations end, so that it gives no result away."""
        task, battle, story = self.task, self._session.battle, story_of(self._session)
        self.number = step_due(task, battle, story, self._read)
        rows: list[Row] = []
        for goal in task.goals:
            count = min(goal.times, len(moments(battle, story, goal)))
            value = f"{count} / {goal.times}" if goal.destroyed else ""
            rows.append(
                Row("tick", goal.text, value, GREEN) if count == goal.times else Row("diamond", goal.text, value, GOLD)
            )
        rows += [Row("shield", spoiler.text, "", GOLD) for spoiler in task.spoilers if spoiler.text]
        left = max(0, task.rounds - battle.flow.round + 1)
        self.rows = (*rows, Row("clock", tr("Rounds left, with this one"), str(left), RED if left <= 2 else GOLD))
