"""Reads the terrain, floors and sites from a parsed map."""

import math
from collections.abc import Mapping

import numpy as np
from pytmx import TiledMap, TiledObject, TiledObjectGroup, TiledTileLayer

from game.board.board import POINT_SITES, TOP_FLOOR, Board, Cell, Site, Terrain
from game.tiled.locations import Warnings
from game.tiled.objects import SITES, site_type, turned
from game.tiled.properties import LETTERS, parsed_properties
from game.tiled.scenery import Tile

# Turning an object leaves rounding errors, which must not tip an edge or a centre into the next cell.
DECIMALS = 6
NEEDS_NAME = ("area", "civilian")

Box = tuple[float, float, float, float]  # left, top, right and bottom, in inches


def board_of(parsed: TiledMap, tiles: dict[int, Tile], warnings: Warnings) -> Board:
    terrain = _topmost(parsed, tiles, "terrain", LETTERS)
    floors = _topmost(parsed, tiles, "floor", {str(floor): str(floor) for floor in range(TOP_FLOOR + 1)})
    ground = Board(terrain, floors)
    sites = []
    for layer in parsed.objectgroups:
        for thing in layer:
            box = _box(thing, layer, parsed)
            if thing.type not in SITES:
                _advise_on_terrain(thing, tiles, _centre(box), ground, warnings)
            if not (kind := site_type(thing.type or "", thing.name)):
                continue
            if kind in NEEDS_NAME and not thing.name.strip():
                warnings.add(thing.where, f"this {kind} has no name, so it is ignored; fill in its Name in Tiled")
            elif site := _site(kind, thing.name, box, ground):
                sites.append(site)
            else:
                warnings.add(thing.where, f"this {kind} is off the board, so it is ignored; move it onto the map")
    return Board(terrain, floors, tuple(sites))


def _topmost(parsed: TiledMap, tiles: dict[int, Tile], name: str, letters: Mapping[str, str]) -> tuple[str, ...]:
    """Return rows of letters for a property.

    Each cell takes the value of the topmost tile or layer that has one, and otherwise the first of the `letters`.
    """
    codes = {value: ord(letter) for value, letter in letters.items()}
    said = np.zeros(parsed.maxgid, np.uint8)
    for gid, tile in tiles.items():
        said[gid] = codes.get(dict(tile.properties).get(name, ""), 0)
    values = np.full((parsed.height, parsed.width), next(iter(codes.values())), np.uint8)
    for layer in parsed.layers:
        if isinstance(layer, TiledTileLayer):
            own = said[layer.data]
            own[(own == 0) & (layer.data != 0)] = codes.get(parsed_properties(layer.properties).get(name, ""), 0)
            values = np.where(own == 0, values, own)
    return tuple(row.tobytes().decode() for row in values)


def _box(thing: TiledObject, layer: TiledObjectGroup, parsed: TiledMap) -> Box:
    origin = thing.x + layer.x, thing.y + layer.y
    corners = [turned(origin, (x, y), thing.rotation) for x in (0, thing.width) for y in (0, thing.height)]
    xs = [round(x / parsed.tilewidth, DECIMALS) for x, _ in corners]
    ys = [round(y / parsed.tileheight, DECIMALS) for _, y in corners]
    return min(xs), min(ys), max(xs), max(ys)


def _centre(box: Box) -> Cell:
    left, top, right, bottom = box
    return math.floor(round((left + right) / 2, DECIMALS)), math.floor(round((top + bottom) / 2, DECIMALS))


def _site(kind: str, name: str, box: Box, board: Board) -> Site | None:
    centre = _centre(box)
    if kind in POINT_SITES:
        return Site(kind, centre, name=name) if board.holds(centre) else None
    left, top, right, bottom = box
    columns, rows = _covered(left, right, centre[0], board.width), _covered(top, bottom, centre[1], board.height)
    return Site(kind, (columns[0], rows[0]), (len(columns), len(rows)), name) if columns and rows else None


def _covered(start: float, end: float, middle: int, side: int) -> range:
    """Return the cells whose centres lie between two edges, or for a very thin object the cell that it lies in."""
    cells = range(math.ceil(start - 0.5), math.ceil(end - 0.5)) or range(middle, middle + 1)
    return range(max(0, cells.start), min(side, cells.stop))


def _advise_on_terrain(
    thing: TiledObject, tiles: dict[int, Tile], cell: Cell, board: Board, warnings: Warnings
) -> None:
    if not thing.gid or not board.holds(cell) or board.letter(cell) != Terrain.OPEN:
        return
    terrain = thing.type if thing.type in LETTERS else dict(tiles[thing.gid].properties).get("terrain", "open")
    if terrain != "open":
        warnings.add(thing.where, f"a tile object is only a picture; paint {terrain} under it on a tile layer")
