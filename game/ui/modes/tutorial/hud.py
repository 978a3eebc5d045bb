"""The battle's panels, with an exercise's goals and its coach down the left."""

from collections.abc import Callable
from functools import partial

import pygame

from game.language import tr
from game.systems.objectives import may_leave
from game.ui.battle.hud import bar, objective
from game.ui.battle.hud.bar import Chip
from game.ui.battle.hud.hud import Hud
from game.ui.battle.hud.layout import GAP, MARGIN
from game.ui.modes.tutorial import panels
from game.ui.modes.tutorial.progress import LessonProgress
from game.ui.widgets.canvas import Canvas, Tip


def _chip(command: str, key: str, label: str, about: str, lit: bool = False) -> Chip:
    return Chip(command, key, label, lit, Tip(label, about, topics=("lessons",)))


class TutorialHud(Hud):
    lesson: LessonProgress

    def _update_objective(self) -> None:
        task, rows, scale = self.lesson.task, self.lesson.rows, self._app.scale
        column: dict[str, tuple[object, Callable[[], Canvas]]] = {
            "objective": (rows, partial(objective.objective_panel, task.name, rows, scale)),
        }
        if speech := self._speech():
            column["coach"] = speech, partial(panels.coach_panel, *speech, scale)
        else:
            self.panels.pop("coach", None)
        chips = self._aids()
        column["aids"] = chips, partial(bar.chips_panel, chips, objective.WIDTH, scale, self._command)
        column["dice"] = None, partial(panels.dice_panel, task, scale)
        top: float = MARGIN
        for name, (shows, build) in column.items():
            self._keep(name, (shows, top), build, topleft=(MARGIN, top))
            top += self.panels[name].canvas.height + GAP

    def _speech(self) -> tuple[str, tuple[int, int] | None, str, tuple[panels.TableRow, ...]] | None:
        lesson, task = self.lesson, self.lesson.task
        if step := lesson.step:
            table = panels.reaction_rows(self._battle.numbers.reactions) if step.table else ()
            keys = {command: self._app.keys.caption(command) for command in ("end", "undo")}
            return tr("Coach"), (lesson.number + 1, len(task.steps)), step.say.format(**keys), table
        return (tr("Hint"), None, task.hint, ()) if lesson.hinted else None

    def _aids(self) -> tuple[Chip, ...]:
        lesson, keys = self.lesson, self._app.keys
        retry = _chip("retry", "F5", tr("Retry"), tr("Starts again from the beginning."))
        if lesson.is_reading:
            return _chip("next_step", keys.caption("confirm"), tr("Next"), tr("Goes on to the next step."), True), retry
        if lesson.has_next:
            return _chip("next_step", keys.caption("suggest"), tr("Skip step"), tr("Goes on to the next step.")), retry
        if lesson.step:
            return (retry,)
        return _chip("hint", keys.caption("suggest"), tr("Hint"), tr("Shows or hides the hint."), lesson.hinted), retry

    def _prompts_now(self) -> tuple[tuple[Chip, ...], tuple[str, str] | None]:
        """The battle's own opening advice would talk over the coach."""
        chips, advice = super()._prompts_now()
        opening = self._controller.changes == 0 and self._builder.mode == "move" and not self._controller.notice
        return chips, None if opening else advice

    def place_of(self, name: str) -> pygame.Rect | None:
        """Where a panel is on the screen, or the button of a command. That for `leave` is there only in the way out."""
        if name == "leave" and may_leave(self._battle, self._survivor):
            name = "end"
        if name in self.panels:
            return self.panels[name].rect
        for panel in self.panels.values():
            for spot in panel.canvas.spots:
                if isinstance(spot.click, partial) and spot.click.args == (name,):
                    return spot.rect.move(panel.rect.x - panel.canvas.margin, panel.rect.y - panel.canvas.margin)
        return None
