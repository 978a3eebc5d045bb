"""Reads a parsed map's visible layers, as placed tiles."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from pytmx import TiledImageLayer, TiledMap, TiledObjectGroup, TiledTileLayer

from game.tiled.limits import MAX_DRAWN
from game.tiled.locations import Warnings, quoted
from game.tiled.objects import turned
from game.tiled.properties import parsed_properties
from game.tiled.scenery import Layer, PlacedTile, Scenery, Tile


def tiles_of(parsed: TiledMap) -> dict[int, Tile]:
    """Return every tile in use, by the number that pytmx gave it. Each way of flipping a tile has its own number."""
    tilesets = {tileset.firstgid: tileset for tileset in parsed.tilesets}
    tiles = {}
    for gid, record in parsed.tile_properties.items():
        tileset = tilesets[record["firstgid"]]
        flips = dict(parsed.map_gid(parsed.tiledgidmap[gid]))[gid]
        area = int(record.get("x", 0)), int(record.get("y", 0)), int(record["width"]), int(record["height"])
        tiles[gid] = Tile(
            image=Path(record["source"]),
            area=area if "x" in record else None,
            tileset=tileset.name,
            id=record["id"],
            offset=(int(tileset.offset[0]), int(tileset.offset[1])),
            flip_x=bool(flips.flipped_horizontally),
            flip_y=bool(flips.flipped_vertically),
            flip_diagonal=bool(flips.flipped_diagonally),
            colour_key=record["trans"],
            properties=tuple(sorted(parsed_properties(record).items())),
        )
    return tiles


def scenery_of(parsed: TiledMap, tiles: dict[int, Tile], warnings: Warnings) -> Scenery:
    layers = []
    _clear_deep_tiles(parsed, warnings)
    for layer in parsed.layers:
        # pytmx leaves an image layer's visibility and opacity as text.
        if not int(layer.visible):
            continue
        if isinstance(layer, TiledTileLayer):
            placed = tuple(_painted(layer, parsed, tiles, warnings))
        elif isinstance(layer, TiledObjectGroup):
            placed = tuple(_tile_objects(layer, parsed, tiles))
        else:
            placed = (_picture(layer, parsed),)
        if placed:
            layers.append(Layer(layer.name, float(layer.opacity), placed))
    return Scenery((parsed.tilewidth, parsed.tileheight), tuple(layers))


def _clear_deep_tiles(parsed: TiledMap, warnings: Warnings) -> None:
    """Clear the tiles that lie too deep to be drawn. Call this only once the board has been read."""
    deepest = MAX_DRAWN // (parsed.width * parsed.height)
    above = np.zeros((parsed.height, parsed.width), np.int32)
    shown = [layer for layer in parsed.layers if isinstance(layer, TiledTileLayer) and int(layer.visible)]
    if sum(np.count_nonzero(layer.data) for layer in shown) <= MAX_DRAWN:
        return
    for layer in reversed(shown):
        above += layer.data != 0
        if layer.data[above > deepest].any():
            layer.data[above > deepest] = 0
            complaint = f"only the top {deepest} tiles of each cell are drawn on a map this full; hide or merge layers"
            warnings.add(f"layer {quoted(layer.name)}", complaint)


def _painted(
    layer: TiledTileLayer, parsed: TiledMap, tiles: dict[int, Tile], warnings: Warnings
) -> Iterator[PlacedTile]:
    shift_x, shift_y = layer.x / parsed.tilewidth, layer.y / parsed.tileheight
    used = set(np.unique(layer.data).tolist()) - {0}
    if max(abs(shift_x), abs(shift_y)) >= 1:
        said = parsed_properties(layer.properties).keys() | {name for gid in used for name, _ in tiles[gid].properties}
        if said & {"terrain", "floor"}:
            warnings.add(f"layer {quoted(layer.name)}", "its offset moves the picture, not the terrain; set it to 0")
    sizes = {gid: (1.0, 1.0) for gid in used if parsed.tile_properties[gid]["tilerendersize"] == "grid"}
    lefts = [x + shift_x for x in range(parsed.width)]
    across = -1 if parsed.renderorder.startswith("left") else 1
    for y in np.flatnonzero(layer.data.any(axis=1)).tolist()[:: -1 if parsed.renderorder.endswith("up") else 1]:
        row, bottom = layer.data[y].tolist(), y + 1 + shift_y
        for x in np.flatnonzero(layer.data[y]).tolist()[::across]:
            yield PlacedTile(tiles[row[x]], lefts[x], bottom, sizes.get(row[x]))


def _tile_objects(layer: TiledObjectGroup, parsed: TiledMap, tiles: dict[int, Tile]) -> Iterator[PlacedTile]:
    things = [thing for thing in layer if thing.gid and thing.visible]
    if layer.draworder == "topdown":
        things.sort(key=lambda thing: float(thing.depth))
    for thing in things:
        x, y = turned((thing.x + layer.x, thing.y + layer.y), (0, thing.height), thing.rotation)
        size = thing.width / parsed.tilewidth, thing.height / parsed.tileheight
        yield PlacedTile(tiles[thing.gid], x / parsed.tilewidth, y / parsed.tileheight, size, thing.rotation)


def _picture(layer: TiledImageLayer, parsed: TiledMap) -> PlacedTile:
    tile = Tile(Path(layer.source), None, colour_key=layer.trans)
    return PlacedTile(tile, layer.x / parsed.tilewidth, (layer.y + layer.height) / parsed.tileheight)
