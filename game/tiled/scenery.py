"""What a map looks like, as plain data that needs no display."""

from pathlib import Path

from msgspec import Struct

from game.board.board import Board, Cell


class Tile(Struct, frozen=True):
    """One picture from a tileset, flipped as it was placed."""

    image: Path
    area: tuple[int, int, int, int] | None  # x, y, width, height within the image; None is all of it
    tileset: str = ""
    id: int = 0  # within its tileset, as Tiled numbers it
    offset: tuple[int, int] = (0, 0)  # the tileset's drawing offset, in map pixels
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    colour_key: str | None = None
    properties: tuple[tuple[str, str], ...] = ()  # names in lower case


class PlacedTile(Struct, frozen=True, gc=False):
    """A tile on the map. As in Tiled, `x` and `y` are its bottom left corner, here in inches."""

    tile: Tile
    x: float
    y: float
    size: tuple[float, float] | None = None  # inches; None is the picture's own size
    rotation: float = 0.0  # degrees clockwise about the bottom left corner


class Layer(Struct, frozen=True):
    name: str
    opacity: float
    placed: tuple[PlacedTile, ...]


class Scenery(Struct, frozen=True):
    """The visible layers, bottom first."""

    tile_size: tuple[int, int]  # map pixels to the inch
    layers: tuple[Layer, ...]
    images: dict[Path, bytes] = {}  # images that came in a save, and are not on the disk


class CityMap(Struct, frozen=True):
    board: Board
    scenery: Scenery
    warnings: tuple[str, ...] = ()
    origin: Cell = (0, 0)  # what Tiled calls the top left cell, which differs on an infinite map
    images: tuple[Path, ...] = ()  # every image that its tilesets and layers name, whether drawn or not
