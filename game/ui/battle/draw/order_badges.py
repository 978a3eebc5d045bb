"""Chooses the icons that mark the hovered order on the board."""

from collections.abc import Iterator

import pygame

from game.board.board import Terrain
from game.board.ground import SHIELDS
from game.engine.battle import Battle
from game.ui.battle.input.hover import Hover
from game.ui.battle.playback.view import BattleView
from game.ui.core import icons
from game.ui.core.theme import CYAN, GOLD, RED
from game.ui.render.camera import Point, middle


def order_badges(
    battle: Battle, view: BattleView, hover: Hover | None, scale: float
) -> Iterator[tuple[pygame.Surface, Point]]:
    """Yield a dagger for a takedown, an eye where the path is noticed, and shields for the cover at its end."""
    board, size = battle.board, round(26 * scale)
    if hover and hover.preview and (victim := hover.preview.takedown):
        at = view.figures[victim].at
        yield icons.badge("takedown", size, GOLD), (at[0], at[1] - 0.45)
    if not (hover and hover.path):
        return
    for alert in hover.alerts:
        yield icons.badge("overwatch", size, RED), middle(alert.cell)
    x, y = end = hover.path[-1]
    for near in battle.ground.around(end):
        if board.letter(near) in SHIELDS and (near[0] == x or near[1] == y):
            yield icons.badge("shield", size, CYAN), (x + 0.5 + (near[0] - x) * 0.7, y + 0.5 + (near[1] - y) * 0.7)
    if not hover.alerts and board.letter(end) in Terrain.RUBBLE + Terrain.BARRICADE:
        icon = "half_shield" if board.letter(end) == Terrain.RUBBLE else "shield"
        yield icons.badge(icon, size, CYAN), middle(end)
