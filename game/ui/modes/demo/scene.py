"""The demo's battle screen. It is a versus screen too, since the viewer may take either seat."""

from typing import Any

import pygame

from game.model.orders import Send
from game.ui.battle.draw import strokes
from game.ui.battle.hud.panel import Hidden, Panel
from game.ui.core.input.events import Input, Press
from game.ui.core.speeds import RATES
from game.ui.core.theme import RED
from game.ui.modes.demo import panels
from game.ui.modes.demo.action_camera import look_at, places_of_deed, places_of_next_action
from game.ui.modes.demo.controller import DemoController
from game.ui.modes.master.overlays import MasterOverlays
from game.ui.modes.master.scene import VersusScene
from game.ui.render.layer import Layer

_RING = 1.6  # inches
_FASTEST_CAMERA = 2.5  # times its usual speed


class DemoOverlays(MasterOverlays):
    def draw(self, layer: Layer, current: bool) -> None:
        """Draw a bot's reach and danger only in a pause, because they would flash between its orders."""
        super().draw(layer, current and (self._controller.paused or not self._controller.seat_state.all_bots))


class DemoScene(VersusScene):
    controller_kind, overlays_kind = DemoController, DemoOverlays
    controller: DemoController
    _looked_after = -1, -1

    def _panels(self) -> list[Panel[Any]]:
        controller, master = self.controller, panels.MasterPanel(self.controller)
        return [
            *super()._panels(),
            master,
            Hidden("card", lambda: master.needs_cards_room),
            Hidden("readout", lambda: controller.watching and not controller.paused),
            panels.BothCaptionsPanel(controller),
            panels.DemoChipsPanel(controller),
        ]

    def _command(self, command: str | int) -> None:
        if command == "delegate" and self.controller.watching:
            self.controller.take_master()
        else:
            super()._command(command)

    def _obey(self, event: Input) -> None:
        if isinstance(event, Press) and event.battle == "delegate":
            self._command("delegate")
        else:
            super()._obey(event)

    def update(self, dt: float) -> None:
        controller, spotlight = self.controller, self.animator.spotlight
        controller.is_held = spotlight.holds_camera
        super().update(dt)
        if not controller.watching or spotlight.holds_camera:
            return
        if self._looked_after != (now := (self.playback.played, controller.changes)):
            self._looked_after = now
            self._find_action()
        # At its usual speed, the camera would arrive after fast play had moved on.
        self.camera_control.update(dt * (min(_FASTEST_CAMERA, RATES[self.app.settings.speed] * controller.haste) - 1))

    def _find_action(self) -> None:
        """Look at the Master's order or the undead's next action. The camera follows a survivor's turn already."""
        view, deed = self.view, self.controller.deed
        places = places_of_deed(view, deed) if deed else []
        if not places and view.acting not in view.figures:
            places = places_of_next_action(view, self.playback.waiting)
        if places:
            look_at(self.camera_control, places)

    def draw_marks(self, screen: pygame.Surface) -> None:
        layer, deed = Layer(self.camera_control.camera), self.controller.deed
        if deed and (places := places_of_deed(self.view, deed)):
            strokes.ring(layer, places[-1], _RING, RED)
            if isinstance(deed.order, Send):
                strokes.dashes(layer, places[0], places[-1], RED)
            layer.draw(screen)
        super().draw_marks(screen)
        if self.controller.watching:
            self._overlays.draw_secrets(screen, self.app.scale)
