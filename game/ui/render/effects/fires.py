"""Draws lasting fires. Their flames, smoke and embers form a loop, whose frames are laid out once for each zoom."""

import math
from collections.abc import Iterable, Iterator

from game.ui.render.camera import Camera, Point
from game.ui.render.effects.particle_styles import EMBER, FLAMES, SMOKE
from game.ui.render.effects.sprites import Placed, Sprites

FRAMES_A_SECOND = 25
LOOP = 3 * FLAMES.frames  # A puff of smoke lasts the whole loop, and an ember lasts a third of it.
FLAME_WIDTHS = (1.7, 2.1, 1.9)
PUFFS = 2
EMBERS = 5
PLUME = (2.5, 4.5)  # inches that a fire's smoke reaches to the east and to the north
# Each flame has an offset to the side, an offset upward and a width, in inches.
FIGURE_FLAMES = ((0.02, 0.5, 0.75), (-0.24, 0.12, 0.65), (0.25, 0.02, 0.55))
GROUND_FLAMES = ((-0.2, 0.1, 1.15), (0.22, -0.05, 1.0), (-0.02, -0.32, 1.25))


class Fires:
    def __init__(self, places: list[Point], sprites: Sprites) -> None:
        self._places = places
        self._sprites = sprites
        self._ppi = 0
        self._plumes: dict[int, tuple[list[Placed], list[Placed]]] = {}

    def place(self, clock: float, camera: Camera, with_embers: bool) -> list[Placed]:
        if camera.ppi != self._ppi:
            self._ppi, self._plumes = camera.ppi, {}
            self._sprites.forget()
        placed = []
        for index, at in enumerate(self._places):
            if camera.shows((at[0] + PLUME[0] / 2, at[1] - PLUME[1] / 2), PLUME[1] / 2 + 0.6):
                x, y = camera.to_screen(at)
                frame = (int(clock * FRAMES_A_SECOND) + index * 47) % LOOP
                if frame not in self._plumes:
                    self._plumes[frame] = list(self._smoke(frame / LOOP)), list(self._embers(frame / LOOP))
                smoke, embers = self._plumes[frame]
                placed += [(sprite, (x + aside, y + down)) for sprite, (aside, down) in smoke]
                placed.append(self._flames(frame, x, y, FLAME_WIDTHS[index % len(FLAME_WIDTHS)] * camera.ppi))
                if with_embers:
                    placed += [(sprite, (x + aside, y + down)) for sprite, (aside, down) in embers]
        return placed

    def on_figure(self, at: Point, clock: float, camera: Camera) -> Iterator[Placed]:
        """Yield the flames on a burning figure. They are small, so that the figure can still be recognised."""
        return self._cluster(FIGURE_FLAMES, at, clock, camera)

    def on_ground(self, at: Point, clock: float, camera: Camera) -> Iterator[Placed]:
        """Yield the flames that fill one cell of burning ground."""
        return self._cluster(GROUND_FLAMES, at, clock, camera)

    def _cluster(
        self, flames: Iterable[tuple[float, float, float]], at: Point, clock: float, camera: Camera
    ) -> Iterator[Placed]:
        for index, (aside, up, width) in enumerate(flames):
            x, y = camera.to_screen((at[0] + aside, at[1] - up))
            frame = int(clock * FRAMES_A_SECOND + (at[0] + at[1]) * 5) + index * 13
            yield self._flames(frame, x, y, width * camera.ppi)

    def _flames(self, frame: int, x: int, y: int, width: float) -> Placed:
        return self._sprites.place(FLAMES, (frame + 0.5) / FLAMES.frames % 1, x, y - 0.3 * width, width)

    def _smoke(self, phase: float) -> Iterator[Placed]:
        for puff in range(PUFFS):
            age = (phase + puff / PUFFS) % 1
            width = 1.5 + 1.2 * int(age * SMOKE.frames) / SMOKE.frames
            drift = age * (0.6 + 0.9 * age) + 0.15 * math.sin(puff * 2.4 + age * 5)
            x, y = drift * self._ppi, -(0.8 + 2.6 * age) * self._ppi
            yield self._sprites.place(SMOKE, age, x, y, width * self._ppi, puff)

    def _embers(self, phase: float) -> Iterator[Placed]:
        for ember in range(EMBERS):
            flight, age = divmod(phase * 3 + ember / EMBERS, 1)
            lean = math.sin(flight % 3 * 12.9 + ember * 78.2)
            drift = 0.25 * lean + age * (0.5 + 0.6 * lean) + 0.1 * math.sin(age * 9 + ember)
            rise = 0.5 + age * (1.7 + ember % 3 * 0.4)
            yield self._sprites.place(EMBER, age, drift * self._ppi, -rise * self._ppi, 0.14 * self._ppi)
