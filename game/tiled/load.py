"""Reads a Tiled map."""

from pathlib import Path
from typing import Any

import pytmx

from game.board.board import AREA_SITES, POINT_SITES, Board, Site, Terrain
from game.errors import BadInput, unknown
from game.tiled.scenery import CityMap, Layer, Placed, Scenery, Tile

LETTERS = {terrain.name.lower(): terrain.value for terrain in Terrain}
PYTMX_KEYS = {"id", "width", "height", "frames", "source", "trans", "colliders"}


def load_map(path: Path) -> CityMap:
    tiled = pytmx.TiledMap(str(path))
    tiles = {gid: _tile(tiled, gid, flags) for gid, flags in filter(None, tiled.imagemap.values())}
    terrain = [["."] * tiled.width for _ in range(tiled.height)]
    floors = [["0"] * tiled.width for _ in range(tiled.height)]
    wide, high = tiled.tilewidth, tiled.tileheight
    sites, layers = [], []
    for layer in tiled.layers:
        placed = []
        if isinstance(layer, pytmx.TiledTileLayer):
            for x, y, gid in layer:
                if gid:
                    placed.append(Placed(tiles[gid], x, y + 1))
                    own = dict(tiles[gid].properties)
                    if own.get("type") in LETTERS:
                        own.setdefault("terrain", own["type"])
                    said = layer.properties | own
                    if "terrain" in said:
                        if said["terrain"] not in LETTERS:
                            raise BadInput(f"{path}: {unknown('terrain', said['terrain'], LETTERS)}")
                        terrain[y][x] = LETTERS[said["terrain"]]
                    if "floor" in said:
                        floors[y][x] = str(said["floor"])
        elif isinstance(layer, pytmx.TiledObjectGroup):
            for thing in layer:
                x, y, width, height = thing.x / wide, thing.y / high, thing.width / wide, thing.height / high
                if thing.gid:
                    placed.append(Placed(tiles[thing.gid], x, y + height, (width, height), thing.rotation))
                if thing.type in POINT_SITES:
                    sites.append(Site(thing.type, (int(x + width / 2), int(y + height / 2)), name=thing.name or ""))
                elif thing.type in AREA_SITES:
                    size = max(1, round(width)), max(1, round(height))
                    sites.append(Site(thing.type, (round(x), round(y)), size, thing.name or ""))
        if placed and layer.visible:
            layers.append(Layer(layer.name or "", layer.opacity, tuple(placed)))
    board = Board(tuple(map("".join, terrain)), tuple(map("".join, floors)), tuple(sites))
    return CityMap(board, Scenery((wide, high), tuple(layers)))


def _tile(tiled: Any, gid: int, flags: Any) -> Tile:
    tileset = tiled.get_tileset_from_gid(gid)
    image, area, _ = tiled.images[gid]
    properties = tiled.get_tile_properties_by_gid(gid) or {}
    return Tile(
        Path(image).resolve(),
        area,
        tileset.name,
        tiled.tiledgidmap[gid] - tileset.firstgid,
        (int(tileset.offset[0]), int(tileset.offset[1])),
        bool(flags.flipped_horizontally),
        bool(flags.flipped_vertically),
        bool(flags.flipped_diagonally),
        tileset.trans,
        tuple((name.lower(), str(value)) for name, value in properties.items() if name not in PYTMX_KEYS),
    )
