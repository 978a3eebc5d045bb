"""The board as it is laid out before play: one cell to the inch."""

import math
from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

Cell = tuple[int, int]

MAX_SIDE = 256
TOP_FLOOR = 2
CONTACT = 1.5  # This is the distance in inches to a diagonal neighbour, rounded up.


class Terrain(StrEnum):
    """Each value is the terrain's board letter."""

    OPEN = "."
    WALL = "#"
    RUBBLE = ":"
    BARRICADE = "="
    WINDOW = "w"
    DOOR = "+"
    GATE = "g"
    LADDER = "H"


DOORWAYS = Terrain.DOOR + Terrain.GATE
SOLID = Terrain.WALL + Terrain.WINDOW
AREA_SITES = ("deploy", "goal", "base", "building", "spawn", "area")
POINT_SITES = ("tank", "salvage", "medkit", "light", "civilian", "cache", "sleepers")


class Site(Struct, frozen=True):
    """Something that the map maker marked. `at` is its top left cell."""

    type: str
    at: Cell
    size: tuple[int, int] = (1, 1)
    name: str = ""

    def cells(self) -> list[Cell]:
        (x, y), (width, height) = self.at, self.size
        return [(x + dx, y + dy) for dy in range(height) for dx in range(width)]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.at[0] < self.size[0] and 0 <= cell[1] - self.at[1] < self.size[1]


class Board(Struct, frozen=True, cache_hash=True):
    """A board's layout. `terrain` holds rows of board letters, and `floors` holds rows of digits."""

    terrain: tuple[str, ...]
    floors: tuple[str, ...]
    sites: tuple[Site, ...] = ()

    @property
    def width(self) -> int:
        return len(self.terrain[0])

    @property
    def height(self) -> int:
        return len(self.terrain)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[1] < len(self.terrain) and 0 <= cell[0] < len(self.terrain[0])

    def letter(self, cell: Cell) -> str:
        return self.terrain[cell[1]][cell[0]]

    def floor(self, cell: Cell) -> int:
        return int(self.floors[cell[1]][cell[0]])

    def cells_of(self, letters: str) -> Iterator[Cell]:
        for y, row in enumerate(self.terrain):
            for x, letter in enumerate(row):
                if letter in letters:
                    yield x, y

    def sites_of(self, kind: str) -> list[Site]:
        return [site for site in self.sites if site.type == kind]


def distance(a: Cell, b: Cell) -> float:
    """Return the inches from centre to centre, ignoring height."""
    return math.hypot(a[0] - b[0], a[1] - b[1])
