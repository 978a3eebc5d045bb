"""The battle screen of a lesson or a puzzle."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import Any

import pygame

from game.ai import make_bot
from game.language import tr
from game.launch.skirmish import LaunchedBattle
from game.model.orders import Shoot
from game.session.fixed_dice import FixedDiceSession
from game.session.lessons import Exercise, Verdict
from game.systems.leaving import may_leave
from game.systems.story.names import answers_to
from game.ui.battle.hud.panel import Panel
from game.ui.battle.input.hover import Shot
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.scene import BattleScene
from game.ui.core.app import App
from game.ui.core.input.events import Input, Press
from game.ui.modes.tutorial import panels
from game.ui.modes.tutorial.pointers import point_at_board, point_at_panel
from game.ui.modes.tutorial.progress import LessonProgress
from game.ui.render.camera import Point, middle


class TutorialController(TurnController):
    finished = False  # whether the exercise is over, though the battle may not be

    @property
    def listening(self) -> bool:
        return super().listening and not self.finished

    @property
    def asking(self) -> bool:
        return super().asking and not self.finished

    def update(self, dt: float, speed: float) -> None:
        if self.finished:
            self.march, self.paused = None, True
        super().update(dt, speed)


class TutorialOrderBuilder(OrderBuilder):
    def _update_hover(self) -> None:
        """Update the hover. If all dice are fixed, try each shot from that cell, since fair odds would mislead."""
        super()._update_hover()
        hover = self.hover
        if hover and isinstance(self._session, FixedDiceSession) and any(shot.kill is not None for shot in hover.shots):
            there = self._session.after(hover.orders)
            hover.shots = [_with_fixed_result(there, shot) for shot in hover.shots]


def _with_fixed_result(session: FixedDiceSession, shot: Shot) -> Shot:
    order = Shoot(session.battle.handle(shot.mob))
    if session.refusal(order) or not (odds := session.preview(order).odds):
        return shot._replace(kill=None, hurt=Fraction(0))
    return shot._replace(kill=odds.lasting_kill_chance, hurt=1 - odds.wounds.get(0, Fraction(0)))


class CoachedScene(BattleScene):
    """Adds the goals and the coach to a battle screen."""

    controller_kind = TutorialController
    controller: TutorialController

    def __init__(
        self,
        app: App,
        task: Exercise,
        launched: LaunchedBattle,
        pause: Callable[[], None],
        retry: Callable[[], None],
        finish: Callable[[Verdict], None],
    ) -> None:
        self.lesson = LessonProgress(task, launched.session)
        bot = make_bot(task.master.squad, 0) if task.master else None
        super().__init__(app, launched, bot, lambda _: pause(), lambda _: None)
        self.reload = self._retry = retry
        no_rewind = tr("Lessons and puzzles have no rewinds. Retry starts this one again.")
        self.controller.ask_to_rewind = partial(self.controller.say, no_rewind)
        self._finish = finish
        self._judged = self._shown = 0
        self._pointed: object = 0, self.view.round, self.view.acting
        self.camera_control.jump(middle(task.look))

    def _panels(self) -> list[Panel[Any]]:
        return [
            *super()._panels(),
            panels.GoalsPanel(self.lesson),
            panels.CoachPanel(self.lesson),
            panels.LessonButtonsPanel(self.lesson),
            panels.FixedDicePanel(self.lesson),
            panels.LessonAdvicePanel(),
        ]

    def place_of(self, name: str) -> pygame.Rect | None:
        """Return where a panel or a command's button is. `leave` means End turn, when that would leave the board."""
        if name == "leave" and may_leave(self.session.battle, self.hud.context.survivor):
            name = "end"
        return self.hud.layout.place_of(name)

    def _command(self, command: str | int) -> None:
        if command == "retry":
            self._retry()
        elif command in ("next_step", "hint"):
            self.app.sound.play("click")
            self.lesson.hinted = not self.lesson.hinted
            self.lesson.next_step()
        else:
            super()._command(command)

    def _obey(self, event: Input) -> None:
        """Handle input, without the keys that call on a bot, because a bot would not know the lesson's goal."""
        command = event.battle if isinstance(event, Press) else None
        if command == "suggest" or (command == "confirm" and self.lesson.is_reading and self.builder.mode == "move"):
            self._command("next_step")
        elif command != "seat":
            super()._obey(event)

    def update(self, dt: float) -> None:
        controller, lesson = self.controller, self.lesson
        if self._judged != controller.changes:
            self._judged = controller.changes
            lesson.judge()
            controller.finished = lesson.verdict is not None
        super().update(dt)
        if self.playback.idle and self._shown != controller.changes:
            self._shown = controller.changes
            lesson.catch_up()
        if self.current and self._pointed != (moment := (lesson.number, self.view.round, self.view.acting)):
            self._pointed = moment
            self._bring_into_view()
        if lesson.verdict and self.playback.idle and self.has_played_out:
            self._finish(lesson.verdict)

    def _bring_into_view(self) -> None:
        """Move the camera to what the coach points at, and to the active survivor too if both fit."""
        marks, active = [at for at, _ in self.marks()], self.view.where(self.view.acting or 0)
        if marks:
            if not (active and self.camera_control.take_in([*marks, active])):
                self.camera_control.take_in(marks)
            self.camera_control.placed_by_hand = True

    def marks(self) -> Iterator[tuple[Point, bool]]:
        """Yield each place that the coach points at, and whether it is a figure. For a mob, it is the lowest figure."""
        battle, step = self.session.battle, self.lesson.step
        for target in step.point if step else ():
            if isinstance(target, tuple):
                yield middle(target), False
            elif places := [figure.at for who, figure in self.view.figures.items() if answers_to(battle, who, target)]:
                yield max(places, key=lambda at: at[1]), True

    @property
    def _lift(self) -> float:
        return 0.0 if self.app.settings.reduced_motion else abs(math.sin(3 * self._clock))

    @property
    def _is_pointing(self) -> bool:
        return self.current and not self.lesson.verdict and not self.controller.march

    def draw_marks(self, screen: pygame.Surface) -> None:
        self._kept_clear = [
            point_at_board(screen, self.camera_control.camera, at, figure, self.hud.covers, self._lift, self.app.scale)
            for at, figure in (self.marks() if self._is_pointing else ())
        ]
        super().draw_marks(screen)

    def draw(self, screen: pygame.Surface) -> None:
        super().draw(screen)
        step = self.lesson.step
        for target in step.point if step and self._is_pointing and "tip" not in self.hud.panels else ():
            if isinstance(target, str) and (rect := self.place_of(target)):
                point_at_panel(screen, rect, self._lift, self.app.scale)


class TutorialScene(CoachedScene):
    builder_kind = TutorialOrderBuilder
