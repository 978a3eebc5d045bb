"""The marks of the preparation phase: its area, the pieces that can be moved, and what the held one would do."""

import pygame

from game.board.board import Cell
from game.systems.preparation.noticing import alerts_at, alerts_on_beginning
from game.systems.preparation.pieces import blast_of, placed
from game.ui.battle.draw import strokes
from game.ui.battle.draw.outlines import Style, draw_area, without_islands
from game.ui.battle.draw.overlays import FIRE, NOTICED
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, SALMON
from game.ui.modes.hot_seat.scene import HotSeatOverlays
from game.ui.modes.preparation.order_builder import PreparationOrderBuilder
from game.ui.render.camera import middle

AREA = Style(CYAN, "solid", glow=0.3)


class PreparationOverlays(HotSeatOverlays):
    _builder: PreparationOrderBuilder
    _area: tuple[object, frozenset[Cell]] = None, frozenset()
    _noticed: tuple[object, frozenset[Cell]] = None, frozenset()

    def _draw_on_the_board(self, screen: pygame.Surface, current: bool) -> None:
        builder = self._builder
        if builder.preparing:
            self._draw_ground(screen)
        super()._draw_on_the_board(screen, current)
        if builder.preparing:
            self._draw_pieces(screen)

    def _draw_ground(self, screen: pygame.Surface) -> None:
        battle, builder, camera = self._battle, self._builder, self._camera
        area, held = builder.ground_to_prepare, builder.held
        if self._area[0] is not area:
            self._area = area, without_islands(frozenset(area), battle.layout)
        draw_area(screen, camera, self._area[1], AREA)
        if held and held.piece == "survivor" and held.origin:
            if self._noticed[0] is not held:
                who = battle.occupant[held.origin]
                self._noticed = held, frozenset(cell for cell in area if alerts_at(battle, who, cell))
            draw_area(screen, camera, self._noticed[1], NOTICED)
        traps = set(placed(battle, "trap"))
        if held and held.piece == "trap" and builder.target and not builder.objection:
            traps = traps - {held.origin} | {builder.target}
        for trap in traps:
            draw_area(screen, camera, blast_of(battle, trap), FIRE)

    def _draw_pieces(self, screen: pygame.Surface) -> None:
        battle, builder, camera = self._battle, self._builder, self._camera
        held, cursor = builder.held, builder.cursor
        # The map has sandbags too, so the squad's own are framed.
        for cell in placed(battle, "barricade"):
            frame = pygame.Rect(camera.to_screen(cell), (camera.ppi, camera.ppi)).inflate(2, 2)
            pygame.draw.rect(screen, GOLD, frame, strokes.pen(camera), camera.ppi // 6)
        for alert in alerts_on_beginning(battle):
            if at := self._view.where(alert.mob):
                strokes.dashes(screen, camera, at, middle(alert.cell), SALMON)
        if held and held.origin:
            strokes.ring(screen, camera, middle(held.origin), 0.7, BONE)
            if builder.target:
                strokes.dashes(screen, camera, middle(held.origin), middle(builder.target), DIM)
        elif not held and cursor and builder.piece_at(cursor):
            strokes.ring(screen, camera, middle(cursor), 0.7, GOLD)
