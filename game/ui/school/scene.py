"""The battle screen of a lesson or a puzzle."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction

import pygame

from game.model.orders import Shoot
from game.session.facts import answers_to
from game.session.foregone import Foregone
from game.session.lessons import Exercise, Verdict
from game.tiled.staging import Staged
from game.ui.app import App
from game.ui.battle.desk import Desk
from game.ui.battle.hover import Shot
from game.ui.battle.pilot import Pilot
from game.ui.battle.scene import CURTAIN, RATES, BattleScene
from game.ui.camera import Point, middle
from game.ui.school.hud import SchoolHud
from game.ui.school.pointers import point_at_board, point_at_panel
from game.ui.school.tutor import Tutor


class PupilPilot(Pilot):
    dismissed = False  # the exercise is over, though the battle may not be

    @property
    def listening(self) -> bool:
        return super().listening and not self.dismissed

    def update(self, dt: float, speed: float) -> None:
        if self.dismissed:
            self.march = None
        super().update(dt, speed)


class PupilDesk(Desk):
    def _appraise(self) -> None:
        """A shot from another cell comes with the odds of fair dice. Where all are fixed, it is tried instead."""
        super()._appraise()
        hover = self.hover
        if hover and isinstance(self._session, Foregone) and any(shot.kill is not None for shot in hover.shots):
            there = self._session.after(hover.orders)
            hover.shots = [_tried(there, shot) for shot in hover.shots]


def _tried(session: Foregone, shot: Shot) -> Shot:
    order = Shoot(session.battle.handle(shot.mob))
    if session.refusal(order) or not (odds := session.preview(order).odds):
        return shot._replace(kill=None, hurt=Fraction(0))
    return shot._replace(kill=odds.kill_chance, hurt=1 - odds.wounds.get(0, Fraction(0)))


class SchoolScene(BattleScene):
    pilot_kind, desk_kind, hud_kind = PupilPilot, PupilDesk, SchoolHud
    pilot: PupilPilot
    hud: SchoolHud

    def __init__(
        self,
        app: App,
        task: Exercise,
        staged: Staged,
        pause: Callable[[], None],
        retry: Callable[[], None],
        finish: Callable[[Verdict], None],
    ) -> None:
        super().__init__(app, staged, None, lambda _: pause(), lambda _: None)
        self.tutor = self.hud.tutor = Tutor(task, self.session)
        self.reload = self._retry = retry
        self._finish = finish
        self._judged = self._shown = 0
        self._pointed: object = 0, self.view.round, self.view.acting
        self.steering.jump(middle(task.look))

    def _command(self, command: str | int) -> None:
        if command == "retry":
            self._retry()
        elif command in ("next_step", "hint"):
            self.app.sound.play("click")
            self.tutor.hinted = not self.tutor.hinted
            self.tutor.next_step()
        else:
            super()._command(command)

    def handle(self, event: pygame.Event) -> None:
        """No bot takes the seat or suggests a move: it would not know the goal."""
        command = self.app.keys.command_of(event.key) if event.type == pygame.KEYDOWN else None
        if command == "suggest" or (command == "confirm" and self.tutor.is_reading and self.desk.mode == "move"):
            self._command("next_step")
        elif command != "seat":
            super().handle(event)

    def update(self, dt: float) -> None:
        pilot, tutor = self.pilot, self.tutor
        if self._judged != pilot.changes:
            self._judged = pilot.changes
            tutor.judge()
            pilot.dismissed = tutor.verdict is not None
        super().update(dt)
        if self.playback.idle and self._shown != pilot.changes:
            self._shown = pilot.changes
            tutor.catch_up()
        if self.current and self._pointed != (moment := (tutor.number, self.view.round, self.view.acting)):
            self._pointed = moment
            self._bring_into_view()
        if tutor.verdict and self.playback.idle and pilot.waited > CURTAIN / RATES[self.app.settings.speed]:
            self._finish(tutor.verdict)

    def _bring_into_view(self) -> None:
        """What the coach points at, with the survivor whose turn it is if both will fit."""
        marks, pupil = [at for at, _ in self.marks()], self.view.where(self.view.acting or 0)
        if marks and not (pupil and self.steering.take_in([*marks, pupil], self.hud.window)):
            self.steering.take_in(marks, self.hud.window)

    def marks(self) -> Iterator[tuple[Point, bool]]:
        """Where on the board the coach points, and whether at a figure: of a mob, the one nearest the viewer."""
        battle, step = self.session.battle, self.tutor.step
        for target in step.point if step else ():
            if isinstance(target, tuple):
                yield middle(target), False
            elif places := [piece.at for who, piece in self.view.pieces.items() if answers_to(battle, who, target)]:
                yield max(places, key=lambda at: at[1]), True

    @property
    def _lift(self) -> float:
        return 0.0 if self.app.settings.reduced_motion else abs(math.sin(3 * self._clock))

    @property
    def _is_pointing(self) -> bool:
        return self.current and not self.tutor.verdict and not self.pilot.march

    def draw_marks(self, screen: pygame.Surface) -> None:
        self._kept_clear = [
            point_at_board(screen, self.steering.camera, at, figure, self.hud.covers, self._lift, self.app.scale)
            for at, figure in (self.marks() if self._is_pointing else ())
        ]
        super().draw_marks(screen)

    def draw(self, screen: pygame.Surface) -> None:
        super().draw(screen)
        step = self.tutor.step
        for target in step.point if step and self._is_pointing and "tip" not in self.hud.panels else ():
            if isinstance(target, str) and (rect := self.hud.place_of(target)):
                point_at_panel(screen, rect, self._lift, self.app.scale)
