"""Draws lasting fires. Their flames, smoke and embers form a loop, whose frames are laid out once for each zoom."""

import math
from collections.abc import Iterator
from functools import lru_cache

from game.ui.render.camera import Camera, Point
from game.ui.render.effects.particle_styles import EMBER, FLAMES, SMOKE
from game.ui.render.effects.sprites import Sprites
from game.ui.render.layer import Stamp, Stamps

FRAMES_A_SECOND = 25
LOOP = 3 * FLAMES.frames  # A puff of smoke lasts the whole loop, and an ember lasts a third of it.
FLAME_WIDTHS = (1.7, 2.1, 1.9)
PUFFS = 2
EMBERS = 5
PLUME = (2.5, 4.5)  # inches that a fire's smoke reaches to the east and to the north
# Each flame has an offset to the side, an offset upward and a width, in inches.
FIGURE_FLAMES = ((0.02, 0.5, 0.75), (-0.24, 0.12, 0.65), (0.25, 0.02, 0.55))
GROUND_FLAMES = ((-0.2, 0.1, 1.15), (0.22, -0.05, 1.0), (-0.02, -0.32, 1.25))
_MOST_ON_SCREEN = 64


class Fires:
    def __init__(self, places: list[Point], sprites: Sprites) -> None:
        self._places = places
        self._sprites = sprites
        self._ppi = 0
        self._plumes: dict[int, tuple[list[Stamp], list[Stamp]]] = {}
        # Each frame of a fire is on screen for two or three of the game's.
        self._lasting = lru_cache(_MOST_ON_SCREEN)(self._lay_out_lasting)
        self._cluster = lru_cache(_MOST_ON_SCREEN)(self._lay_out_cluster)

    def place(self, clock: float, camera: Camera, with_embers: bool) -> list[Stamps]:
        if camera.ppi != self._ppi:
            self._ppi, self._plumes = camera.ppi, {}
            self._sprites.forget()
        return [
            self._lasting(index, int(clock * FRAMES_A_SECOND), with_embers, camera.ppi)
            for index, (x, y) in enumerate(self._places)
            if camera.shows((x + PLUME[0] / 2, y - PLUME[1] / 2), PLUME[1] / 2 + 0.6)
        ]

    def on_figure(self, at: Point, clock: float, ppi: int) -> Stamps:
        """Return the flames on a burning figure. They are small, so that the figure can still be recognised."""
        return self._cluster(FIGURE_FLAMES, at, int(clock * FRAMES_A_SECOND), ppi)

    def on_ground(self, at: Point, clock: float, ppi: int) -> Stamps:
        """Return the flames that fill one cell of burning ground."""
        return self._cluster(GROUND_FLAMES, at, int(clock * FRAMES_A_SECOND), ppi)

    def _lay_out_lasting(self, index: int, tick: int, with_embers: bool, ppi: int) -> Stamps:
        frame, (x, y) = (tick + index * 47) % LOOP, (round(along * ppi) for along in self._places[index])
        if frame not in self._plumes:
            self._plumes[frame] = list(self._smoke(frame / LOOP)), list(self._embers(frame / LOOP))
        smoke, embers = self._plumes[frame]
        parts = *smoke, self._flames(frame, 0, 0, FLAME_WIDTHS[index % len(FLAME_WIDTHS)] * ppi), *embers * with_embers
        return Stamps(*[(sprite, x + aside, y + down) for sprite, aside, down in parts])

    def _lay_out_cluster(
        self, flames: tuple[tuple[float, float, float], ...], at: Point, tick: int, ppi: int
    ) -> Stamps:
        (x, y), frame = at, tick + int((at[0] + at[1]) * 5)
        stamps = [
            self._flames(frame + index * 13, (x + aside) * ppi, (y - up) * ppi, width * ppi)
            for index, (aside, up, width) in enumerate(flames)
        ]
        return Stamps(*stamps)

    def _flames(self, frame: int, x: float, y: float, width: float) -> Stamp:
        return self._sprites.place(FLAMES, (frame + 0.5) / FLAMES.frames % 1, x, y - 0.3 * width, width)

    def _smoke(self, phase: float) -> Iterator[Stamp]:
        for puff in range(PUFFS):
            age = (phase + puff / PUFFS) % 1
            width = 1.5 + 1.2 * int(age * SMOKE.frames) / SMOKE.frames
            drift = age * (0.6 + 0.9 * age) + 0.15 * math.sin(puff * 2.4 + age * 5)
            x, y = drift * self._ppi, -(0.8 + 2.6 * age) * self._ppi
            yield self._sprites.place(SMOKE, age, x, y, width * self._ppi, puff)

    def _embers(self, phase: float) -> Iterator[Stamp]:
        for ember in range(EMBERS):
            flight, age = divmod(phase * 3 + ember / EMBERS, 1)
            lean = math.sin(flight % 3 * 12.9 + ember * 78.2)
            drift = 0.25 * lean + age * (0.5 + 0.6 * lean) + 0.1 * math.sin(age * 9 + ember)
            rise = 0.5 + age * (1.7 + ember % 3 * 0.4)
            yield self._sprites.place(EMBER, age, drift * self._ppi, -rise * self._ppi, 0.14 * self._ppi)
