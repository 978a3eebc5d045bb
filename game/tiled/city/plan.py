"""A city being laid out: what lies in each cell, and where there is still room."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from random import Random

from game.board.board import Board, Cell, Site, Terrain
from game.tiled.city.area import BOARD, SIDES, Area, apart, beside
from game.tiled.city.tileset import tileset
from game.tiled.scenery import Tile

TRIES = 8  # spots tried for a prop before it is left out
MOST_FIRES = 9
BURNING = ("brazier", "burnt_car_ew", "burnt_car_ns")
LOW_WALLS = ("sandbags", "fence")

Layers = dict[str, dict[Cell, Tile]]


class Part(StrEnum):
    """The parts of a wall, spelt as in the tileset's names."""

    WALL = "wall"
    WINDOW = "window"
    BOARDED = "boarded"
    DOOR = "door"
    BREACH = "breach"
    GATE = "gate"


class CityPlan:
    """A city's layout so far. Never iterate over its sets, because their order may differ between platforms."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.ground = dict.fromkeys(BOARD.cells(), "pavement")
        self.walls: dict[Cell, tuple[str, Part]] = {}
        self.sites: list[Site] = []
        self.free = set(self.ground)  # the cells where a prop may still be placed
        self.walkable = set(self.ground)  # the cells that can be walked on at street level, with the gates shut
        self._tileset = tileset()
        self._markings: dict[Cell, Tile] = {}
        self._stains: dict[Cell, Tile] = {}
        self._litter: dict[Cell, Tile] = {}
        self._props: dict[Cell, Tile] = {}

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def shuffled(self, cells: Sequence[Cell]) -> list[Cell]:
        return sorted(cells, key=lambda _: self.rng.random())

    def size(self, name: str) -> tuple[int, int]:
        return self._tileset.pieces[name].size

    def marked(self, kind: str) -> list[Cell]:
        return [site.at for site in self.sites if site.type == kind]

    def lay(self, ground: str, area: Area) -> None:
        self.ground.update(dict.fromkeys(area.overlap(BOARD).cells(), ground))

    def keep_clear(self, cells: Iterable[Cell]) -> None:
        self.free.difference_update(cells)

    def build(self, material: str, cells: Iterable[Cell], part: Part = Part.WALL) -> None:
        for cell in cells:
            self.walls[cell] = material, part
            self.free.discard(cell)
            if material == "sandbags" or part in (Part.DOOR, Part.BREACH):
                self.walkable.add(cell)
            else:
                self.walkable.discard(cell)

    def open_up(self, cells: Sequence[Cell], sides: str, part: Part | None) -> None:
        """Make an opening in a wall, and keep the cells on these sides of it clear. With no part, it is a bare gap."""
        for cell in cells:
            material, _ = self.walls.pop(cell)
            self.walkable.add(cell)
            if part:
                self.build(material, [cell], part)
            self.keep_clear(beside(cell, side) for side in sides)

    def place(self, name: str, corner: Cell) -> bool:
        """Place a prop if it has room and cuts off no ground, and return whether it was placed."""
        piece = self._tileset.pieces[name]
        tiles = self._tiles(name, corner)
        if not self.free.issuperset(tiles) or (piece.solid and self._divides(Area(*corner, *piece.size))):
            return False
        self._props.update(tiles)
        self.keep_clear(tiles)
        if piece.solid:
            self.walkable.difference_update(tiles)
        if name in BURNING:
            self.kindle(Area(*corner, *piece.size).centre)
        return True

    def strew(self, area: Area, *names: str) -> None:
        """Place each prop somewhere in the area. A name that ends in `_` may lie either way."""
        for name in names:
            for _ in range(TRIES):
                turned = name + self.rng.choice(("ew", "ns")) if name.endswith("_") else name
                width, height = size = self.size(turned)
                if width <= area.width and height <= area.height and self.place(turned, area.spot(self.rng, size)):
                    break

    def line_walls(self, room: Area, *names: str) -> None:
        """Place each prop against a side of the room. A name that ends in `_` lies along that side."""
        for name in names:
            for _ in range(TRIES):
                side = self.rng.choice("nnssew")
                turned = name + ("ew" if side in "ns" else "ns") if name.endswith("_") else name
                width, height = size = self.size(turned)
                x, y = room.spot(self.rng, size)
                corners = (x, room.y), (room.right + 1 - width, y), (x, room.bottom + 1 - height), (room.x, y)
                if width <= room.width and height <= room.height and self.place(turned, corners["nesw".index(side)]):
                    break

    def kindle(self, cell: Cell) -> None:
        lights = self.marked("light")
        if len(lights) < MOST_FIRES and all(apart(cell, light, 4) for light in lights):
            self.sites.append(Site("light", cell, name="fire"))

    def mark(self, name: str, *corners: Cell) -> None:
        """Lay paint or carpet where there is none yet."""
        for corner in corners:
            self._spread(name, corner, self._markings)

    def stain(self, name: str, corner: Cell) -> bool:
        return self._spread(name, corner, self._stains) or self._spread(name, corner, self._litter)

    def is_bare(self, cell: Cell) -> bool:
        return cell in self.walkable and cell not in self._props and cell not in self.walls

    def layers(self) -> Layers:
        """Return the tile layers, bottom first."""
        return {
            "Ground": {cell: self._tileset.grounds[name] for cell, name in self.ground.items()},
            "Markings": self._markings,
            "Stains": self._stains,
            "Litter": self._litter,
            "Walls": self._wall_tiles(),
            "Props": self._props,
        }

    def board(self) -> Board:
        letters = [[Terrain.OPEN.value] * BOARD.width for _ in range(BOARD.height)]
        for (x, y), tile in (self._wall_tiles() | self._props).items():
            letters[y][x] = self._tileset.letters[tile.id]
        floors = "".join(self._tileset.floors[name] for name in self.ground.values())
        return Board(
            tuple("".join(row) for row in letters),
            tuple(floors[start : start + BOARD.width] for start in range(0, len(floors), BOARD.width)),
            tuple(self.sites),
        )

    def _tiles(self, name: str, corner: Cell) -> dict[Cell, Tile]:
        return {(corner[0] + x, corner[1] + y): tile for (x, y), tile in self._tileset.pieces[name].parts.items()}

    def _spread(self, name: str, corner: Cell, layer: dict[Cell, Tile]) -> bool:
        tiles = self._tiles(name, corner)
        fits = all(cell in self.ground and cell not in layer for cell in tiles)
        if fits:
            layer.update(tiles)
        return fits

    def _divides(self, area: Area) -> bool:
        """Return whether a prop here might cut off ground.

        One that touches at most one run of obstacles can always be walked round.
        """
        ring = [cell in self.walkable for cell in area.grown(1).rim()]
        return sum(here != ring[n - 1] for n, here in enumerate(ring)) > 2

    def _wall_tiles(self) -> dict[Cell, Tile]:
        return {cell: self._tileset.pieces[self._wall_piece(cell)].parts[0, 0] for cell in self.walls}

    def _wall_piece(self, cell: Cell) -> str:
        material, part = self.walls[cell]
        joins = "".join(
            side for side in SIDES if (near := self.walls.get(beside(cell, side))) and _joined(material, near[0])
        )
        if part == Part.WALL:
            return f"{material}_{joins or 'post'}"
        run = "ew" if ("e" in joins) + ("w" in joins) >= ("n" in joins) + ("s" in joins) else "ns"
        return f"gate_{run}" if part == Part.GATE else f"{material}_{part}_{run}"


def _joined(material: str, other: str) -> bool:
    return material == other or (material not in LOW_WALLS and other not in LOW_WALLS)
