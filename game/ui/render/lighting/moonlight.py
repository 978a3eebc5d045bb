"""Lights the walls and doors at night, so that they differ from the floor where no lamp or torch shines."""

from collections.abc import Iterable

import numpy as np
import pygame

from game.board.board import DOORWAYS, Board
from game.ui.render.camera import Point
from game.ui.render.lighting.lightmap import AMBIENT, BRIGHTEST
from game.ui.render.lighting.shadows import TEXELS

ON_WALLS = (57, 69, 100)
ON_DOORS = (186, 122, 56)
_DOOR = 255  # This is a door's place in the palette. The places before it fade from the floor to a wall.
_DOOR_INSET = 1  # texels


def darkness_of(board: Board, silhouettes: Iterable[tuple[pygame.Surface, Point]]) -> pygame.Surface:
    """Return the darkness on the whole board before any light shines, in one byte for each texel.

    `silhouettes` are the pictures of whatever blocks the way, each in texels and with its top left corner in inches.
    """
    darkness = pygame.Surface((board.width * TEXELS, board.height * TEXELS), depth=8)
    lights = [*np.linspace(AMBIENT, ON_WALLS, _DOOR).astype(int), np.array(ON_DOORS)]
    darkness.set_palette([(BRIGHTEST - light).tolist() for light in lights])
    texels, whole = pygame.surfarray.pixels2d(darkness), darkness.get_rect()
    for picture, (x, y) in silhouettes:
        place = picture.get_rect(topleft=(round(x * TEXELS), round(y * TEXELS)))
        if part := place.clip(whole):
            alpha = pygame.surfarray.array_alpha(picture.subsurface(part.move(-place.x, -place.y)))
            under = texels[part.left : part.right, part.top : part.bottom]
            np.maximum(under, alpha.clip(0, _DOOR - 1), out=under)
    for x, y in board.cells_of(DOORWAYS):
        door = pygame.Rect(x * TEXELS, y * TEXELS, TEXELS, TEXELS).inflate(-2 * _DOOR_INSET, -2 * _DOOR_INSET)
        texels[door.left : door.right, door.top : door.bottom] = _DOOR
    return darkness
