"""Counts the figures that a panel would hide, so that it can go where it hides fewer."""

import pygame

from game.ui.battle.playback.view import BattleView
from game.ui.render.camera import Camera


class HiddenFigures:
    def __init__(self, view: BattleView, camera: Camera) -> None:
        self._view, self._camera = view, camera
        self._version = -1
        self._bodies: list[pygame.FRect] = []  # These are in inches, so that they outlast a scroll.

    def count(self, rect: pygame.Rect) -> int:
        view, camera = self._view, self._camera
        if self._version != view.version:
            cells = (figure.cell for figure in view.figures.values() if figure.status == "standing")
            self._version, self._bodies = view.version, [pygame.FRect(x, y - 0.5, 1, 1.5) for x, y in cells]
        area = pygame.FRect(camera.to_board(rect.topleft), (rect.width / camera.ppi, rect.height / camera.ppi))
        return len(area.collidelistall(self._bodies))
