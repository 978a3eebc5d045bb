"""Draws each mob's letter on the bases of its figures."""

import pygame

from game.engine.battle import Battle
from game.ui.battle.draw import wording
from game.ui.battle.draw.labels import letter_plate
from game.ui.battle.playback.view import BattleView, FigureView
from game.ui.render.camera import Camera

_MOST_LETTERED = 60  # In a larger horde only each mob's leader has a letter, so that the figures can still be seen.
_OFFSET = 0.33, 0.3  # inches from the middle of a base


class MobLetters:
    def __init__(self, battle: Battle, view: BattleView, camera: Camera) -> None:
        self._battle, self._view, self._camera = battle, view, camera
        self._state: object = None
        self.plates: list[tuple[FigureView, pygame.Surface]] = []

    def draw(self, screen: pygame.Surface, scale: float) -> None:
        view, (left, top), ppi = self._view, self._camera.origin, self._camera.ppi
        size = round(max(16 * scale, min(ppi * 0.38, 24 * scale)))
        if self._state != (view.version, size, ppi):
            self._state, self.plates = (view.version, size, ppi), []
            every_base = len(view.figures) <= _MOST_LETTERED and size < ppi * 0.6
            for mob, mob_view in view.mobs.items():
                plate = letter_plate(self._battle.letter(mob), size, wording.STATE_COLOURS[mob_view.state])
                figures = mob_view.figures if every_base else mob_view.figures[:1]
                self.plates += [(view.figures[figure], plate) for figure in figures]
        left, top = left + round(_OFFSET[0] * ppi - size / 2), top + round(_OFFSET[1] * ppi - size / 2)
        screen.fblits([(plate, (left + on.at[0] * ppi, top + on.at[1] * ppi)) for on, plate in self.plates])
