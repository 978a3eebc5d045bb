"""The marks of the preparation phase: its area, the pieces that can be moved, and what the held one would do."""

from functools import lru_cache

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
from game.ui.render.layer import Layer

AREA = Style(CYAN, "solid", glow=0.3)


class PreparationOverlays(HotSeatOverlays):
    _builder: PreparationOrderBuilder
    _area: tuple[object, frozenset[Cell]] = None, frozenset()
    _noticed: tuple[object, frozenset[Cell]] = None, frozenset()

    def draw(self, layer: Layer, current: bool) -> None:
        builder = self._builder
        if builder.preparing:
            self._draw_ground(layer)
        super().draw(layer, current)
        if builder.preparing:
            self._draw_pieces(layer)

    def _draw_ground(self, layer: Layer) -> None:
        battle, builder = self._battle, self._builder
        area, held = builder.ground_to_prepare, builder.held
        if self._area[0] is not area:
            self._area = area, without_islands(frozenset(area), battle.layout)
        draw_area(layer, self._area[1], AREA)
        if held and held.piece == "survivor" and held.origin:
            if self._noticed[0] is not held:
                who = battle.occupant[held.origin]
                self._noticed = held, frozenset(cell for cell in area if alerts_at(battle, who, cell))
            draw_area(layer, self._noticed[1], NOTICED)
        traps = set(placed(battle, "trap"))
        if held and held.piece == "trap" and builder.target and not builder.objection:
            traps = traps - {held.origin} | {builder.target}
        for trap in traps:
            draw_area(layer, blast_of(battle, trap), FIRE)

    def _draw_pieces(self, layer: Layer) -> None:
        battle, builder, camera = self._battle, self._builder, self._camera
        held, cursor = builder.held, builder.cursor
        # The map has sandbags too, so the squad's own are framed.
        for cell in placed(battle, "barricade"):
            layer.centre(_frame(camera.ppi), middle(cell))
        for alert in alerts_on_beginning(battle):
            if at := self._view.where(alert.mob):
                strokes.dashes(layer, at, middle(alert.cell), SALMON)
        if held and held.origin:
            strokes.ring(layer, middle(held.origin), 0.7, BONE)
            if builder.target:
                strokes.dashes(layer, middle(held.origin), middle(builder.target), DIM)
        elif not held and cursor and builder.piece_at(cursor):
            strokes.ring(layer, middle(cursor), 0.7, GOLD)


@lru_cache(maxsize=1)
def _frame(ppi: int) -> pygame.Surface:
    frame = pygame.Surface((ppi + 2, ppi + 2), pygame.SRCALPHA)
    pygame.draw.rect(frame, GOLD, frame.get_rect(), strokes.pen(ppi), ppi // 6)
    return frame
