"""The demo's battle screen. It is a versus screen too, since the viewer may take either seat."""

from typing import Any

import pygame

from game.model.orders import Send
from game.ui.battle.draw import strokes
from game.ui.battle.hud.panel import Panel
from game.ui.core.theme import RED
from game.ui.modes.demo import panels
from game.ui.modes.demo.action_camera import look_at, places_of_deed, places_of_next_action
from game.ui.modes.demo.controller import DemoController
from game.ui.modes.master.scene import VersusScene

_RING = 1.3  # inches


class DemoScene(VersusScene):
    controller_kind = DemoController
    controller: DemoController
    _looked_after = -1, -1

    def _panels(self) -> list[Panel[Any]]:
        controller = self.controller
        return [
            *super()._panels(),
            panels.MasterPanel(controller),
            panels.BothCaptionsPanel(controller),
            panels.DemoChipsPanel(controller),
        ]

    def _command(self, command: str | int) -> None:
        if command == "delegate" and self.controller.watching:
            self.controller.take_master()
        else:
            super()._command(command)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and self.app.keys.command_of(event.key) == "delegate":
            self._command("delegate")
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        now = self.playback.played, self.controller.changes
        if self.controller.watching and now != self._looked_after and not self.animator.spotlight.holds_camera:
            self._looked_after = now
            self._find_action()

    def _find_action(self) -> None:
        """Look at the Master's order or the undead's next action. The camera follows a survivor's turn already."""
        view, deed = self.view, self.controller.deed
        places = places_of_deed(view, deed) if deed else []
        if not places and view.acting not in view.figures:
            places = places_of_next_action(view, self.playback.waiting)
        if places:
            look_at(self.camera_control, places)

    def draw_marks(self, screen: pygame.Surface) -> None:
        camera, deed = self.camera_control.camera, self.controller.deed
        if deed and (places := places_of_deed(self.view, deed)):
            strokes.wide_ring(screen, camera, places[-1], _RING, RED)
            if isinstance(deed.order, Send):
                strokes.dashes(screen, camera, places[0], places[-1], RED)
        super().draw_marks(screen)
        if self.controller.watching:
            self._overlays.draw_secrets(screen, self.app.scale)
