"""The game's own tileset, looked up by the names of its grounds and pieces."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from game.board.board import Cell, Terrain
from game.tiled.properties import LETTERS
from game.tiled.scenery import Tile
from game.tiled.tilesets import TSX

SHEET = TSX.with_suffix(".png")
TILE = 48


class TilesetPiece(NamedTuple):
    parts: dict[Cell, Tile]
    size: tuple[int, int]
    solid: bool


class CityTileset(NamedTuple):
    grounds: dict[str, Tile]
    pieces: dict[str, TilesetPiece]
    letters: dict[int, str]  # by tile id
    floors: dict[str, str]  # by ground


@cache
def tileset() -> CityTileset:
    root = ElementTree.parse(TSX).getroot()
    found = CityTileset({}, {}, {}, {})
    parts: dict[str, dict[Cell, Tile]] = defaultdict(dict)
    for node in root.iterfind("tile"):
        said = {entry.attrib["name"]: entry.attrib["value"] for entry in node.iter("property")}
        number = int(node.attrib["id"])
        row, column = divmod(number, int(root.attrib["columns"]))
        area = column * TILE, row * TILE, TILE, TILE
        tile = Tile(SHEET, area, root.attrib["name"], number, properties=tuple(sorted(said.items())))
        found.letters[number] = LETTERS[said.get("terrain", "open")]
        if "ground" in said:
            found.grounds[said["ground"]] = tile
            found.floors[said["ground"]] = said.get("floor", "0")
        elif "piece" in said:
            x, y = said.get("part", "0,0").split(",")
            parts[said["piece"]][int(x), int(y)] = tile
    for name, tiles in parts.items():
        size = max(x for x, _ in tiles) + 1, max(y for _, y in tiles) + 1
        found.pieces[name] = TilesetPiece(
            tiles, size, any(found.letters[tile.id] == Terrain.WALL for tile in tiles.values())
        )
    return found
