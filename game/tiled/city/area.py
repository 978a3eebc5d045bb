"""Rectangles of cells, and the landmarks that every city shares."""

from random import Random
from typing import NamedTuple

from game.board.board import Cell, Site

SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}
ACROSS = {"ew": "ns", "ns": "ew"}


def beside(cell: Cell, side: str, steps: int = 1) -> Cell:
    dx, dy = SIDES[side]
    return cell[0] + dx * steps, cell[1] + dy * steps


def run_along(side: str) -> str:
    return "ew" if side in "ns" else "ns"


def apart(one: Cell, other: Cell, inches: int) -> bool:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 >= inches**2


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width - 1

    @property
    def bottom(self) -> int:
        return self.y + self.height - 1

    @property
    def corner(self) -> Cell:
        return self.x, self.y

    @property
    def centre(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def run(self) -> str:
        """The direction of its longer side, spelt as in the tileset's names."""
        return "ew" if self.width >= self.height else "ns"

    @property
    def length(self) -> int:
        return max(self.width, self.height)

    @property
    def breadth(self) -> int:
        return min(self.width, self.height)

    def at(self, along: int, across: int) -> Cell:
        return (self.x + along, self.y + across) if self.run == "ew" else (self.x + across, self.y + along)

    def part(self, along: int, across: int, length: int, breadth: int) -> "Area":
        return Area(*self.at(along, across), *((length, breadth) if self.run == "ew" else (breadth, length)))

    def span(self, run: str) -> range:
        return range(self.x, self.right + 1) if run == "ew" else range(self.y, self.bottom + 1)

    def slice(self, run: str, start: int, stop: int) -> "Area":
        """Return the same area with a different extent in one direction."""
        if run == "ew":
            return Area(start, self.y, stop - start, self.height)
        return Area(self.x, start, self.width, stop - start)

    def cells(self) -> list[Cell]:
        columns = self.span("ew")
        return [(x, y) for y in self.span("ns") for x in columns]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height

    def overlap(self, other: "Area") -> "Area":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Area(x, y, min(self.right, other.right) + 1 - x, min(self.bottom, other.bottom) + 1 - y)

    def meets(self, other: "Area") -> bool:
        return self.overlap(other).breadth > 0

    def grown(self, cells: int) -> "Area":
        return Area(self.x - cells, self.y - cells, self.width + 2 * cells, self.height + 2 * cells)

    def side(self, side: str) -> list[Cell]:
        """Return the cells of one side, starting from the west or the north."""
        if side in "ns":
            return [(x, self.y if side == "n" else self.bottom) for x in self.span("ew")]
        return [(self.x if side == "w" else self.right, y) for y in self.span("ns")]

    def rim(self) -> list[Cell]:
        """Return the border's cells, clockwise from the top left."""
        return self.side("n")[:-1] + self.side("e")[:-1] + self.side("s")[:0:-1] + self.side("w")[:0:-1]

    def corners(self) -> list[Cell]:
        return [(x, y) for y in (self.y, self.bottom) for x in (self.x, self.right)]

    def spot(self, rng: Random, size: tuple[int, int] = (1, 1)) -> Cell:
        """Return a random top left cell for something of this size."""
        spare_x, spare_y = max(0, self.width - size[0]), max(0, self.height - size[1])
        return self.x + int(rng.random() * (spare_x + 1)), self.y + int(rng.random() * (spare_y + 1))

    def inner_sides(self) -> list[str]:
        """Return the sides that do not lie on the edge of the board."""
        return [side for side in SIDES if BOARD.holds(beside(self.side(side)[0], side))]

    def site(self, kind: str, name: str = "") -> Site:
        return Site(kind, self.corner, (self.width, self.height), name)


BOARD = Area(0, 0, 72, 48)
BASE = Area(32, 20, 9, 9)


class CrossingSites(NamedTuple):
    """Where the sites lie for a crossing in one direction."""

    deploy: Area
    goal: Area
    far: Area


EASTWARD = CrossingSites(Area(1, 22, 5, 5), Area(65, 0, 7, 48), Area(33, 0, 39, 48))
WESTWARD = CrossingSites(Area(66, 22, 5, 5), Area(0, 0, 7, 48), Area(0, 0, 39, 48))
