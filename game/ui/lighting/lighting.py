"""Decides which lights shine this frame, and lights the table and its figures."""

import math
import random
from collections.abc import Iterator, Sequence

import pygame

from game.board.board import Board, Cell
from game.ui.camera import Camera, Point, middle
from game.ui.lighting import vignette
from game.ui.lighting.lightmap import AMBIENT, LightMap, cells_in_view, cells_under
from game.ui.lighting.lights import Glow, Light, Patch, Torch, cast
from game.ui.lighting.pixels import Colour, SurfaceStore
from game.ui.lighting.shadows import TEXELS, Shadows

LAMP = 6.0, (176, 154, 96)
FIRE = 7.0, (200, 92, 14)
# Only a fire's heart flickers: repainting its whole pool would cost five times as much.
HEART = 3.4, (70, 52, 14)
FLICKERS_A_SECOND = 11
FLICKER = tuple(random.Random(7).choices((0.15, 0.4, 0.6, 0.8, 1.0), (1, 2, 3, 3, 2), k=61))

DARKEST_TINT = 160
TINT_STEP = 20


class Lighting:
    def __init__(self, board: Board) -> None:
        sites = board.sites_of("light")
        self._board = board
        self._fires = [middle(site.at) for site in sites if site.name == "fire"]
        self._fixed = [Glow(middle(site.at), *(FIRE if site.name == "fire" else LAMP)) for site in sites]
        self._opened: frozenset[Cell] = frozenset()
        self._shadows = Shadows(board, self._opened)
        self._shining: dict[Light, Patch] = {}
        self._hearts: dict[Light, Patch] = {}
        self._map = LightMap()
        self._veil: vignette.Veil = []
        self._night, self._size = False, (0, 0)
        self._tints: dict[Cell, Colour] = {}
        self._tinted = SurfaceStore(_tinted, megabytes=16)

    def draw(
        self,
        target: pygame.Surface,
        camera: Camera,
        *,
        night: bool,
        clock: float,
        torches: Sequence[Torch],
        glows: Sequence[Glow],
        opened: frozenset[Cell],
    ) -> None:
        """Lights the terrain. Overlays and figures are drawn afterwards."""
        if (night, camera.size) != (self._night, self._size):
            self._night, self._size = night, camera.size
            self._veil = vignette.mist(camera.size) if night else vignette.corners(camera.size)
        if not night:
            target.fblits(self._veil, pygame.BLEND_MULT)
            return
        changed = self._open(opened) if opened != self._opened else []
        changed += self._shine([*self._fixed_near(camera), *torches, *glows])
        changed += self._flicker(camera, clock)
        self._map.repaint(camera, [*self._shining.values(), *self._hearts.values()], changed)
        target.fblits(self._veil, pygame.BLEND_ADD)
        self._map.multiply(target, camera)

    def tint(self, image: pygame.Surface, at: Point) -> pygame.Surface:
        """A figure's sprite as the last `draw` lit that spot. By day it is the sprite itself."""
        if not self._night:
            return image
        cell = int(at[0]), int(at[1])
        return self._tinted[image, self._tints.get(cell) or self._measure_tint(cell)]

    def _fixed_near(self, camera: Camera) -> Iterator[Glow]:
        """The fixed lights that reach the view. One that has been cast stays, as it costs nothing more."""
        view = cells_in_view(camera)
        for light in self._fixed:
            if light in self._shining or view.inflate(2 * light.radius + 2, 2 * light.radius + 2).collidepoint(
                light.at
            ):
                yield light

    def _open(self, opened: frozenset[Cell]) -> list[pygame.Rect]:
        """Forgets the lights that fall on a door that has moved, and returns the cells that they covered."""
        doors = [pygame.Rect(door, (1, 1)).inflate(2, 2) for door in opened ^ self._opened]
        self._opened, self._shadows = opened, Shadows(self._board, opened)
        changed = []
        for patches in self._shining, self._hearts:
            for light, patch in list(patches.items()):
                if cells_under(patch.area).collidelist(doors) >= 0:
                    changed.append(cells_under(patches.pop(light).area))
        return changed

    def _shine(self, lights: Sequence[Light]) -> list[pygame.Rect]:
        changed = self._replace(self._shining, lights)
        if changed:
            self._tints = {cell: tint for cell, tint in self._tints.items() if _outside(cell, changed)}
        return changed

    def _flicker(self, camera: Camera, clock: float) -> list[pygame.Rect]:
        radius, (red, green, blue) = HEART
        hearts = []
        for index, at in enumerate(self._fires):
            if camera.shows(at, radius):
                # Each fire keeps its own beat, so that they do not all repaint in one frame.
                level = FLICKER[math.floor(clock * FLICKERS_A_SECOND + index * 7.618) % len(FLICKER)]
                hearts.append(Glow(at, radius, (int(red * level), int(green * level), int(blue * level))))
        return self._replace(self._hearts, hearts)

    def _replace(self, patches: dict[Light, Patch], lights: Sequence[Light]) -> list[pygame.Rect]:
        """Makes `patches` hold exactly these lights, and returns the cells that change."""
        changed = [patches.pop(light) for light in patches.keys() - lights]
        for light in lights:
            if light not in patches:
                patches[light] = cast(light, self._shadows)
                changed.append(patches[light])
        return [cells_under(patch.area) for patch in changed]

    def _measure_tint(self, cell: Cell) -> Colour:
        """Flicker is left out, or the figures by a fire would blink between two steps."""
        x, y = cell[0] * TEXELS + TEXELS // 2, cell[1] * TEXELS + TEXELS // 2
        light = pygame.Color(AMBIENT)
        for image, area in self._shining.values():
            if area.collidepoint(x, y):
                light += image.get_at((x - area.x, y - area.y))
        red, green, blue = (min(255, DARKEST_TINT + round(part / 2 / TINT_STEP) * TINT_STEP) for part in light[:3])
        self._tints[cell] = red, green, blue
        return red, green, blue


def _outside(cell: Cell, areas: Sequence[pygame.Rect]) -> bool:
    return pygame.Rect(cell, (1, 1)).collidelist(areas) < 0


def _tinted(key: tuple[pygame.Surface, Colour]) -> pygame.Surface:
    image, tint = key
    lit = image.copy()
    lit.fill(tint, special_flags=pygame.BLEND_MULT)
    return lit
