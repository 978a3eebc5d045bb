"""The screen of a versus battle: it turns to the Master when they are asked, and guards their secrets."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.language import tr
from game.model import events
from game.model.orders import Delegate, Done, Order
from game.ui.battle.hud.panel import Hidden, Panel
from game.ui.modes.master import panels
from game.ui.modes.master.hand import HandPanel
from game.ui.modes.master.handover import Handover, SecretHandover
from game.ui.modes.master.order_builder import MasterOrderBuilder
from game.ui.modes.master.overlays import MasterOverlays
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.master.tasks import DeployTask, Task
from game.ui.modes.master.turn_panels import BudgetPanel, TurnBarPanel
from game.ui.modes.preparation.scene import PreparationScene
from game.ui.render.camera import ZOOMS, middle

_MOST_ZOOM_OUT = 2  # the most steps that the camera zooms out for the Master
_CLEAR = 0.55, 0.5  # the shares of the screen's width and height that the panels leave free


class VersusScene(PreparationScene):
    builder_kind, overlays_kind = MasterOrderBuilder, MasterOverlays
    builder: MasterOrderBuilder
    _overlays: MasterOverlays
    _framed: object = None
    _panels_for: object = None
    _zoom: int | None = None  # the squad's zoom, kept while the camera is zoomed out for the Master

    def _panels(self) -> list[Panel[Any]]:
        builder = self.builder
        return [
            *super()._panels(),
            panels.MasterCardPanel(builder),
            panels.MasterBarPanel(builder),
            BudgetPanel(builder),
            TurnBarPanel(builder),
            HandPanel(builder),
            panels.MasterChipsPanel(builder),
            panels.MasterAdvicePanel(builder),
            panels.MasterReadoutPanel(builder),
            Hidden("skills", lambda: builder.task is not None),
            Hidden("speech", lambda: self._squad_looks_away),
        ]

    @property
    def _squad_looks_away(self) -> bool:
        return self.controller.seat_state.private and not self.controller.seat_state.squad_is_bots

    def _update_hud(self) -> None:
        """Refresh every panel at once when the task changes, so that neither side sees what was meant for the other."""
        super()._update_hud()
        task = self.builder.task
        if self._panels_for != (state := task and (task, task.chosen, task.powered)):
            self._panels_for = state
            self.hud.refresh_all()

    def shown(self) -> None:
        self.builder.conclude = self._conclude
        super().shown()

    def update(self, dt: float) -> None:
        if self._squad_looks_away:  # The mission's lines are for the squad, so they wait.
            self.playback.dialogue.held_for = 2 * dt
        super().update(dt)
        if self.app.scenes[-1:] != [self]:
            return
        spotlight = self.animator.spotlight
        if self.controller.awaits_handover:
            if not spotlight.card or self.controller.seat_state.squad_is_bots:  # The squad must see a card first.
                self._hand_over()
        elif task := self.builder.turn or self.builder.task:
            spotlight.release()  # Otherwise it would take the camera back after the task was framed.
            self._frame(task)
        elif self.view.acting in self.view.figures:
            self._restore_zoom()

    def _frame(self, task: Task) -> None:
        flow, camera = self.session.battle.flow, self.camera_control.camera
        subject = flow.round, flow.prompt, task.chosen if isinstance(task, DeployTask) else 0
        if subject == self._framed:
            return
        self._framed, self._zoom = subject, self._zoom or camera.ppi
        usual = max((n for n, ppi in enumerate(ZOOMS) if ppi <= self._zoom), default=0)
        zooms = ZOOMS[max(0, usual - _MOST_ZOOM_OUT) : usual + 1]
        if not isinstance(task, SteerTask):
            self.view.match(self.session.battle)  # This clears the last round's order of initiative.
            zooms = zooms[:1]
        for cells in task.framings:
            xs, ys = zip(*cells, strict=True)
            spans = max(xs) - min(xs) + 2, max(ys) - min(ys) + 2
            most = min(share * pixels / span for share, pixels, span in zip(_CLEAR, camera.size, spans, strict=True))
            if most >= zooms[0]:
                break
        camera.ppi = max((ppi for ppi in zooms if ppi <= most), default=zooms[0])
        self.camera_control.glide(((min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2))
        if not self.camera_control.take_in([middle(cell) for cell in cells]):
            self.camera_control.keep_in_view(middle(task.focus))

    def _restore_zoom(self) -> None:
        if self._zoom and (at := self.view.where(self.view.acting or 0)):
            self.camera_control.camera.ppi, self._zoom, self._framed = self._zoom, None, None
            self.camera_control.jump(at)

    def _hand_over(self) -> None:
        controller = self.controller
        assert controller.seat_state.seating.master
        name = controller.seat_state.seating.master.name
        exits: dict[str, Callable[[], None]] = {
            tr("Show my hand"): controller.seat_state.hand_over,
            tr("Do nothing"): partial(self._give, Done()),
            tr("Computer decides"): partial(self._give, Delegate()),
        }
        text = tr("It is the Zombie Master's turn. Everyone else: look away until {player} hands back.", player=name)
        card = SecretHandover(
            self.app, tr("Pass to {player}", player=name), text, exits, partial(self._command, "menu")
        )
        card.pointer = self.hud.pointer
        self.app.push(card)

    def _conclude(self, order: Order) -> None:
        """Give the order that ends a task. After a secret one, wait for the squad only if they would miss something."""
        was_private = self.controller.seat_state.private
        self._give(order)
        if not was_private:
            return
        text = tr("The Master's hand is hidden again. Everyone may look.")
        if self._undead_act_first():
            exits = {tr("Play on"): lambda: None}
            self.app.push(Handover(self.app, tr("Hand back to the squad"), text, exits, partial(self._command, "menu")))
        else:
            self.controller.say(text, warns=False)

    def _undead_act_first(self) -> bool:
        """Return whether a mob hunts, attacks or appears in the events that are about to play."""
        return any(
            isinstance(event, events.Attacked | events.Appeared | events.Moaned)
            or (isinstance(event, events.Moved) and event.manner not in ("wander", "search"))
            for event in self.playback.waiting
        )

    def _give(self, order: Order) -> None:
        self.controller.give(order)

    def draw_marks(self, screen: pygame.Surface) -> None:
        camera = self.camera_control.camera
        ends = self.builder.proposal.cells if self.builder.task else ()
        self._kept_clear += [pygame.Rect(camera.to_screen(cell), (camera.ppi, camera.ppi)) for cell in ends]
        self._kept_clear += self._overlays.label_route(screen, self.app.scale)
        super().draw_marks(screen)
        if self.controller.seat_state.secrets_shown:
            self._overlays.draw_secrets(screen, self.app.scale)
