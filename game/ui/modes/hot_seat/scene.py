"""The battle screen that shows whose turn it is, and follows the bots when no person plays the squad."""

import math
from functools import cached_property
from typing import Any

import pygame

from game.ui.battle.draw import strokes
from game.ui.battle.draw.overlays import Overlays
from game.ui.battle.hud.panel import Hidden, Panel
from game.ui.battle.scene import BattleScene
from game.ui.modes.hot_seat import panels
from game.ui.modes.hot_seat.first_time_tips import FirstTimeTips
from game.ui.render.camera import middle
from game.ui.render.layer import Layer
from game.ui.widgets.player_colours import colour_of

_FRAME = 5  # the width of the coloured frame round the screen, in layout units
_DISC = 0.7  # inches; the disc of a player's colour must stand out from the figure's blue base
_IN_ONE_SHOT = 0.45  # of the screen's height: two things further apart than this are not framed together


class HotSeatOverlays(Overlays):
    def draw(self, layer: Layer, current: bool) -> None:
        """Draw the overlays and, if the squad is shared, a disc of their player's colour under each survivor."""
        super().draw(layer, current)
        seat_state, figures = self._controller.seat_state, self._view.figures
        for who in self._battle.humans() if len(seat_state.seating.squad) > 1 else ():
            if who in figures and figures[who].status in ("standing", "fallen"):
                colour = colour_of(seat_state.seating, seat_state.holder(who) or 0)
                disc = strokes.disc(round(_DISC * self._camera.ppi), colour)
                layer.centre(disc, figures[who].at)


class HotSeatScene(BattleScene):
    overlays_kind = HotSeatOverlays
    _followed: tuple[int, int | None] = 0, None

    def _panels(self) -> list[Panel[Any]]:
        return [
            *super()._panels(),
            panels.SeatsPanel(),
            panels.SeatButtonsPanel(),
            panels.PlayersRibbonPanel(),
            panels.TurnPanel(),
            panels.CaptionsPanel(),
            Hidden("skills", lambda: self.controller.seat_state.squad_is_bots),
        ]

    def draw(self, screen: pygame.Surface) -> None:
        """Draw the battle, and frame it in the colour of the player whose turn it is."""
        super().draw(screen)
        if "turn" in self.hud.panels and (number := self.controller.shown_seat) is not None:
            colour = colour_of(self.controller.seat_state.seating, number)
            pygame.draw.rect(screen, colour, screen.get_rect(), round(_FRAME * self.app.scale))

    @cached_property
    def _tips(self) -> FirstTimeTips:
        return FirstTimeTips(self.app, self.session.battle, self.view, self.camera_control.camera)

    def update(self, dt: float) -> None:
        super().update(dt)
        controller, view = self.controller, self.view
        for_squad = not (controller.seat_state.squad_is_bots or self.session.battle.flow.prompt)
        if for_squad and not self.animator.spotlight.card and not self.playback.repeating:
            self._tips.update()
        if self._followed == (controller.changes, view.acting) or self.animator.spotlight.holds_camera:
            return
        decided, self._followed = self._followed[0] != controller.changes, (controller.changes, view.acting)
        if controller.seat_state.squad_is_bots and not controller.asking:
            self._follow_action(decided)

    def _follow_action(self, decided: bool) -> None:
        """Point the camera at a bot and its target (the target, if both do not fit), or at a nearby hunting mob."""
        view, camera_control = self.view, self.camera_control
        at = view.where(view.acting) if view.acting else None
        if at is None:
            return
        span = camera_control.camera.size[1] / camera_control.camera.ppi
        if decided and self.controller.aim and view.acting in view.figures:
            aim = middle(self.controller.aim)
            share = max(0.5, 1 - _IN_ONE_SHOT * span / 2 / max(1, math.dist(at, aim)))
            camera_control.glide((at[0] + (aim[0] - at[0]) * share, at[1] + (aim[1] - at[1]) * share))
        elif (mob := view.mobs.get(view.acting or 0)) and mob.state == "hunting" and camera_control.camera.shows(at, 4):
            camera_control.keep_in_view(at)
