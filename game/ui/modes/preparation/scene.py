"""The battle screen that opens with the squad's preparation, if the mission has that phase."""

from typing import Any

import pygame

from game.board.board import Cell
from game.ui.battle.draw import strokes
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.draw.overlays import ALARM
from game.ui.battle.hud.panel import Hidden, Panel
from game.ui.battle.scene import BattleScene
from game.ui.core.icons import badge
from game.ui.core.theme import GREEN
from game.ui.modes.hot_seat.scene import HotSeatScene
from game.ui.modes.preparation import panels
from game.ui.modes.preparation.order_builder import Held, PreparationOrderBuilder
from game.ui.modes.preparation.overlays import PreparationOverlays
from game.ui.render.camera import ZOOMS, middle
from game.ui.render.layer import Layer
from game.ui.render.miniatures import standing

_MOST_ZOOM_OUT = 2  # steps
_GHOST_OPACITY = 220


class PreparationScene(HotSeatScene):
    builder_kind, overlays_kind = PreparationOrderBuilder, PreparationOverlays
    builder: PreparationOrderBuilder
    _preparing = False
    _shown_for: object = None

    def _panels(self) -> list[Panel[Any]]:
        builder = self.builder
        return [
            *super()._panels(),
            panels.TitlePanel(builder),
            panels.StockPanel(builder),
            panels.PreparationBarPanel(builder),
            panels.PreparationChipsPanel(builder),
            panels.PreparationAdvicePanel(builder),
            panels.PlacingReadoutPanel(builder),
            Hidden("skills", lambda: builder.preparing),
        ]

    def _update_hud(self) -> None:
        """Refresh every panel at once when the phase or the held piece changes, so that they never disagree."""
        super()._update_hud()
        state = (self.builder.held, self.controller.changes) if self.builder.preparing else None
        if self._shown_for != state:
            self._shown_for = state
            self.hud.refresh_all()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._preparing == self.builder.preparing:
            return
        self._preparing = self.builder.preparing
        if self._preparing:
            self._frame_area()
        else:
            self.camera_control.camera.ppi = self.camera_control.usual_zoom
            self.camera_control.jump(middle(self.builder.home or self.session.battle.cell(self.hud.context.survivor)))

    def keep_view_of(self, earlier: BattleScene) -> None:
        super().keep_view_of(earlier)
        self._preparing = self.builder.preparing

    def _frame_area(self) -> None:
        """Show as much of the area between the panels as can be seen with pieces that are still easy to click."""
        camera, window = self.camera_control.camera, self.hud.window
        xs, ys = zip(*self.builder.ground_to_prepare, strict=True)
        most = min(window.width / (max(xs) - min(xs) + 1), window.height / (max(ys) - min(ys) + 1))
        usual = ZOOMS.index(self.camera_control.usual_zoom)
        zooms = ZOOMS[max(0, usual - _MOST_ZOOM_OUT) : usual + 1]
        camera.ppi = max((ppi for ppi in zooms if ppi <= most), default=zooms[0])
        lift = (camera.size[1] / 2 - window.centery) / camera.ppi
        self.camera_control.jump(((min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2 + lift))

    def draw_marks(self, screen: pygame.Surface) -> None:
        super().draw_marks(screen)
        if (held := self.builder.held) and (cell := self.builder.target):
            self._draw_held(screen, held, cell)

    def _draw_held(self, screen: pygame.Surface, held: Held, cell: Cell) -> None:
        camera, at, refused = self.camera_control.camera, middle(cell), self.builder.objection
        layer = Layer(camera)
        strokes.ring(layer, at, 0.7, ALARM if refused else GREEN)
        if held.piece == "survivor" and held.origin:
            who = self.session.battle.occupant[held.origin]
            figure = self.view.figures[who]
            image, anchor = standing(figure.miniature, who, figure.facing, camera.ppi, figure.arms)
            corner = pygame.Vector2(camera.to_screen(at)) - anchor
        elif held.piece == "barricade":
            image, place = self._terrain.barricade_picture(cell, self.view.barricades - {held.origin}, camera.ppi)
            corner = pygame.Vector2(camera.to_screen(place))
        else:
            image = badge(LOOKS["trap"].icon, max(14, camera.ppi), LOOKS["trap"].colour)
            corner = pygame.Vector2(image.get_rect(center=camera.to_screen(at)).topleft)
        ghost = image.copy()
        ghost.set_alpha(_GHOST_OPACITY // 2 if refused else _GHOST_OPACITY)
        layer.put(ghost, round(corner.x) - camera.origin[0], round(corner.y) - camera.origin[1])
        if refused:
            strokes.cross(layer, at, 0.3, ALARM)
        layer.draw(screen)
