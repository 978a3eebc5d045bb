"""Draws a mob's letter on one base in each separate group of its figures."""

from collections.abc import Collection
from functools import lru_cache
from itertools import product

import pygame

from game.board.board import Cell
from game.engine.battle import Battle
from game.ui.battle.draw import wording
from game.ui.battle.draw.labels import letter_plate
from game.ui.battle.playback.view import BattleView, FigureView
from game.ui.render.camera import Camera

_MOST_GROUPED = 60  # In a larger horde each mob has one letter, so that the figures can still be seen.
_GROUP_GAP = 2  # Figures that are at most this many cells apart are in one group.
_ASIDE, _DROP = 0.33, 0.3  # inches from the middle of a base


class MobLetters:
    def __init__(self, battle: Battle, view: BattleView, camera: Camera) -> None:
        self._battle, self._view, self._camera = battle, view, camera
        self._state: object = None
        self.plates: list[tuple[FigureView, int, pygame.Surface]] = []  # The number is -1 for left and 1 for right.

    def draw(self, screen: pygame.Surface, scale: float) -> None:
        (left, top), ppi = self._camera.origin, self._camera.ppi
        size = round(max(18 * scale, min(ppi * 0.42, 26 * scale)))
        if self._state != (self._view.version, size):
            self._state = self._view.version, size
            self._place(size)
        left, top = left - size // 2, top + round(_DROP * ppi - size / 2)
        screen.fblits(
            [
                (plate, (left + (on.at[0] + side * _ASIDE) * ppi, top + on.at[1] * ppi))
                for on, side, plate in self.plates
            ]
        )

    def _place(self, size: int) -> None:
        view, self.plates = self._view, []
        squad = {one.cell for one in view.singled_out().values() if one.mob is None and one.status != "out"}
        taken = {one.cell for one in view.figures.values() if one.mob}
        for mob, mob_view in view.mobs.items():
            plate = letter_plate(self._battle.letter(mob), size, wording.STATE_COLOURS[mob_view.state])
            figures = {view.figures[figure].cell: view.figures[figure] for figure in mob_view.figures}
            for group in _groups(tuple(figures)) if len(view.figures) <= _MOST_GROUPED else (figures,):
                if corner := _clearest_corner(group, squad, taken):
                    self.plates.append((figures[corner[0]], corner[1], plate))


@lru_cache(maxsize=64)
def _groups(cells: tuple[Cell, ...]) -> list[list[Cell]]:
    groups: list[list[Cell]] = []
    for x, y in cells:
        near = [group for group in groups if any(max(abs(x - a), abs(y - b)) <= _GROUP_GAP for a, b in group)]
        groups = [group for group in groups if group not in near]
        groups.append([(x, y), *(cell for group in near for cell in group)])
    return groups


def _clearest_corner(group: Collection[Cell], squad: set[Cell], undead: set[Cell]) -> tuple[Cell, int] | None:
    """Return the cell and side where a letter hides no survivor, and if possible none of the undead either."""
    crowded = None
    for (x, y), side in product(sorted(group, key=lambda cell: (-cell[1], -cell[0])), (1, -1)):
        touched = (x + side, y), (x, y + 1), (x + side, y + 1)
        if squad.isdisjoint(touched):
            if undead.isdisjoint(touched):
                return (x, y), side
            crowded = crowded or ((x, y), side)
    return crowded
