"""Decides which lights shine in this frame, and lights the terrain and the figures."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import pygame

from game.board.board import Board, Cell, Site
from game.ui.render.camera import Camera, Point, middle
from game.ui.render.lighting import vignette
from game.ui.render.lighting.lightmap import LightMap, Unlit, cells_under
from game.ui.render.lighting.lights import Glow, Light, LightPatch, cast
from game.ui.render.lighting.moonlight import darkness_of
from game.ui.render.lighting.shadows import Shadows
from game.ui.render.pixels import Colour
from game.ui.render.surface_cache import SpriteCache

LAMP = 5.5, (120, 108, 52)
COLD_LAMP = 5.5, (74, 108, 102)
BEACON = 3.8, (0, 30, 200)  # This is the blue light on a police car.
FLARE = 4.5, (220, 16, 12)
LIT_PIECES = ("police_car", BEACON), ("flare", FLARE)
FIRE = 7.0, (205, 82, 0)
# Only a fire's centre flickers, because repainting all the ground that it lights would cost eight times as much.
CORE_RADIUS = 2.4
CORE_COLOURS = ((70, 15, 0), (110, 32, 0), (150, 50, 0), (190, 68, 4), (230, 88, 8))
FLICKER = random.Random(7).choices(range(len(CORE_COLOURS)), (1, 2, 3, 3, 2), k=61)
FLICKERS_A_SECOND = 6

PATCHES_KEPT = 200
TINT_STEPS = 0xE0E0E0  # This mask leaves eight levels of light in each channel.
DARKEST_TINT = 200


class Lighting:
    def __init__(
        self,
        board: Board,
        props: Iterable[tuple[str, Point]] = (),
        silhouettes: Iterable[tuple[pygame.Surface, Point]] = (),
    ) -> None:
        sites = board.sites_of("light")
        fires = [middle(site.at) for site in sites if site.name == "fire"]
        self._board = board
        self._fixed = [_glow_of(site) for site in sites]
        self._fixed += [Glow(at, *glow) for name, at in props for kind, glow in LIT_PIECES if name.startswith(kind)]
        self._cores = [[Glow(at, CORE_RADIUS, colour) for colour in CORE_COLOURS] for at in fires]
        self._opened: frozenset[Cell] = frozenset()
        self._shadows = Shadows(board, self._opened)
        self._shining: dict[Light, LightPatch] = {}
        self._lasting = frozenset(self._fixed).union(*self._cores)
        # Fixed lights that are not shining now. They are cast early, so that scrolling towards one costs little.
        self._spare: dict[Light, LightPatch] = {
            light: cast(light, self._shadows) for light in self._fixed[:PATCHES_KEPT]
        }
        self._torches: frozenset[Light] = frozenset()
        self._clock = 0.0
        self._torches_moved = self._lights_waited = False
        self._wanted: object = None  # This is all that decides which lights shine.
        self._map = LightMap(darkness_of(board, silhouettes))
        self._ppi, self._night = 0, False
        self._tinted = SpriteCache(_tinted, pixels=3 * 2**20)

    def update(
        self,
        spare: pygame.Surface,
        camera: Camera,
        unlit: Unlit,
        *,
        changed: Sequence[pygame.Rect],
        night: bool,
        clock: float,
        torches: Sequence[Light],
        glows: Sequence[Glow],
        opened: frozenset[Cell],
        veiled: bool = False,
        hurried: bool = False,
    ) -> list[pygame.Rect]:
        """Bring the lit terrain up to date, and return the cells that now look different. It may draw on `spare`.

        The lit terrain is cached, so `changed` must name the cells that `unlit` now draws differently.
        A `clock` that stands still gives steady firelight.
        `veiled` says that the ground will be drawn over, so that dusk or dawn may take a few frames.
        In a `hurried` frame, a change of the lights may wait for the next.
        """
        if not (is_same_look := (camera.ppi, night) == (self._ppi, self._night)):
            self._tinted.clear()
        self._ppi, self._night = camera.ppi, night
        if (stale := self._map.follow(spare, camera, night, veiled)) is None:
            return [self._map.cells]
        stale += changed
        # A frame that has other ground to paint leaves the lights to the next, but never twice in a row.
        self._lights_waited = (hurried or bool(stale)) and is_same_look and not self._lights_waited
        if not self._lights_waited:
            relit = self._follow_lights(night, clock, torches, glows, opened)
            stale += self._map.ration(relit if night else [])
        return self._map.repaint(stale, list(self._shining.values()), unlit)

    def _follow_lights(
        self, night: bool, clock: float, torches: Sequence[Light], glows: Sequence[Glow], opened: frozenset[Cell]
    ) -> list[pygame.Rect]:
        """Bring the lights up to date, and return the cells whose light changes."""
        relit = self._open(opened) if opened != self._opened else []
        self._take_turns(frozenset(torches), clock)
        wanted = night, self._map.cells, int(self._clock * FLICKERS_A_SECOND), self._torches, glows
        if relit or wanted != self._wanted:
            self._wanted = wanted
            relit += self._shine({*self._fixed_in_reach(self._clock), *self._torches, *glows} if night else set())
        return relit

    @property
    def covered(self) -> pygame.Rect:
        """Return the lit part of the terrain, which is a little more than the view, in pixels from the corner."""
        (x, y, width, height), ppi = self._map.cells, self._ppi
        return pygame.Rect(x * ppi, y * ppi, width * ppi, height * ppi)

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        self._map.draw(screen, camera.origin, camera.view)

    def draw_part(self, target: pygame.Surface, corner: tuple[int, int], area: pygame.Rect) -> None:
        """Draw one area, on a target that has the board's corner at `corner`."""
        self._map.draw(target, corner, area)

    def shade_corners(self, target: pygame.Surface) -> None:
        if not self._night:
            target.fblits(vignette.corners(target.size), pygame.BLEND_MULT)

    def tint(self, image: pygame.Surface, at: Point) -> pygame.Surface:
        """Return a figure's sprite in the light that the last `update` gave that spot. By day it is unchanged."""
        if not self._night:
            return image
        shade = _shade(self._map.light_at(at) & TINT_STEPS)
        return image if min(shade) == 255 else self._tinted[image, shade]

    def _take_turns(self, torches: frozenset[Light], clock: float) -> None:
        """While a torch moves, update the torches and the fires' flicker in alternate frames, to spread the work."""
        self._torches_moved = torches != self._torches and not self._torches_moved
        if self._torches_moved:
            self._torches = torches
        else:
            self._clock = clock

    def _fixed_in_reach(self, clock: float) -> Iterator[Glow]:
        reach = 2 * math.ceil(max(FIRE[0], LAMP[0]))
        near, nearer = self._map.cells.inflate(reach, reach), self._map.cells.inflate(reach // 2, reach // 2)
        yield from (light for light in self._fixed if near.collidepoint(light.at))
        for index, core in enumerate(self._cores):
            if nearer.collidepoint(core[0].at):
                # All fires change in the same frame, each in its own pattern, so that most frames repaint none.
                yield core[FLICKER[(int(clock * FLICKERS_A_SECOND) + index * 7) % len(FLICKER)]]

    def _open(self, opened: frozenset[Cell]) -> list[pygame.Rect]:
        """Drop the lights that fall on a door that has opened or shut, so that they are cast again."""
        doors = [pygame.Rect(door, (1, 1)).inflate(2, 2) for door in opened ^ self._opened]
        self._opened, self._shadows = opened, Shadows(self._board, opened)
        stale = []
        for patches in self._shining, self._spare:
            touched = [light for light, patch in patches.items() if cells_under(patch.area).collidelistall(doors)]
            stale += [cells_under(patches.pop(light).area) for light in touched]
        return stale

    def _shine(self, lights: set[Light]) -> list[pygame.Rect]:
        """Make exactly these lights shine, and return the cells that change."""
        changed = []
        for light in self._shining.keys() - lights:
            changed.append(self._shining.pop(light))
            if light in self._lasting:
                self._spare[light] = changed[-1]
        for light in lights - self._shining.keys():
            self._shining[light] = self._spare.pop(light) if light in self._spare else cast(light, self._shadows)
            changed.append(self._shining[light])
        while len(self._spare) > PATCHES_KEPT:
            del self._spare[next(iter(self._spare))]
        return [cells_under(patch.area) for patch in changed]


def _glow_of(site: Site) -> Glow:
    lamp = LAMP if sum(site.at) % 3 else COLD_LAMP
    return Glow(middle(site.at), *(FIRE if site.name == "fire" else lamp))


@cache
def _shade(light: int) -> Colour:
    """Return the tint for a light. All bright lights give the same tint, so that the figures in them share sprites."""
    red, green, blue = (min(255, DARKEST_TINT + part // 2) for part in light.to_bytes(3))
    return red, green, blue


def _tinted(key: tuple[pygame.Surface, Colour]) -> pygame.Surface:
    image, shade = key
    lit = image.copy()
    lit.fill(shade, special_flags=pygame.BLEND_MULT)
    return lit
