"""Fires that never go out. They keep no state: the clock alone says where each puff and ember is."""

import math
from collections.abc import Iterator

from game.ui.camera import Camera, Point
from game.ui.effects.looks import EMBER, FLAMES, SMOKE
from game.ui.effects.sprites import Placed, Sprites

FLAME_LOOP = 1.7  # seconds
FLAME_WIDTHS = (1.5, 1.9, 1.7)
SMOKE_LIFE = 4.2
PUFFS = 4
EMBER_LIFE = 1.9
EMBERS = 7
PLUME = 5.0  # inches from a fire to the last of its smoke


def fire(at: Point, clock: float, camera: Camera, sprites: Sprites, embers: int) -> Iterator[Placed]:
    x, y = camera.to_screen(at)
    ppi = camera.ppi
    seed = int(at[0]) * 7 + int(at[1]) * 13
    clock += seed * 0.618
    for puff in range(PUFFS):
        age = (clock / SMOKE_LIFE + puff / PUFFS) % 1
        width = 1.2 + 1.7 * int(age * SMOKE.frames) / SMOKE.frames
        drift = age * (0.7 + 1.2 * age) + 0.15 * math.sin(puff * 2.4 + age * 5)
        yield sprites.place(SMOKE, age, x + drift * ppi, y - (0.8 + 2.6 * age) * ppi, width * ppi, puff)
    yield _flames(x, y, FLAME_WIDTHS[seed % len(FLAME_WIDTHS)] * ppi, clock, sprites)
    for ember in range(embers):
        flight, age = divmod(clock / EMBER_LIFE + ember / embers, 1)
        lean = math.sin(flight * 12.9 + ember * 78.2)
        drift = 0.25 * lean + age * (0.5 + 0.6 * lean) + 0.1 * math.sin(age * 9 + ember)
        yield sprites.place(EMBER, age, x + drift * ppi, y - (0.4 + age * (1.7 + ember % 3 * 0.4)) * ppi, 0.12 * ppi)


def burning_figure(at: Point, clock: float, camera: Camera, sprites: Sprites) -> Iterator[Placed]:
    """Three small flames, which leave the figure recognisable."""
    for index, (aside, up, width) in enumerate(((0.02, 0.5, 0.7), (-0.24, 0.12, 0.6), (0.25, 0.02, 0.5))):
        x, y = camera.to_screen((at[0] + aside, at[1] - up))
        yield _flames(x, y, width * camera.ppi, clock + index * 0.6 + (at[0] + at[1]) * 0.13, sprites)


def _flames(x: int, y: int, width: float, clock: float, sprites: Sprites) -> Placed:
    return sprites.place(FLAMES, clock / FLAME_LOOP % 1, x, y - 0.38 * width, width)
