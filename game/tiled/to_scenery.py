"""What a parsed map looks like: its visible layers, as placed tiles."""

from collections.abc import Iterator
from pathlib import Path

from pytmx import TiledImageLayer, TiledMap, TiledObjectGroup, TiledTileLayer

from game.tiled.objects import turned
from game.tiled.place import Warnings, quoted
from game.tiled.properties import parsed_properties
from game.tiled.scenery import Layer, Placed, Scenery, Tile


def tiles_of(parsed: TiledMap) -> dict[int, Tile]:
    """Every tile in use, by the number that pytmx gave it; each way of flipping a tile has its own."""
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


def _painted(layer: TiledTileLayer, parsed: TiledMap, tiles: dict[int, Tile], warnings: Warnings) -> Iterator[Placed]:
    shift_x, shift_y = layer.x / parsed.tilewidth, layer.y / parsed.tileheight
    used = {gid for row in layer.data for gid in row if gid}
    if max(abs(shift_x), abs(shift_y)) >= 1:
        said = parsed_properties(layer.properties).keys() | {name for gid in used for name, _ in tiles[gid].properties}
        if said & {"terrain", "floor"}:
            warnings.add(f"layer {quoted(layer.name)}", "its offset moves the picture, not the terrain; set it to 0")
    sizes = {gid: (1.0, 1.0) for gid in used if parsed.tile_properties[gid]["tilerendersize"] == "grid"}
    columns = range(parsed.width)[:: -1 if parsed.renderorder.startswith("left") else 1]
    for y in range(parsed.height)[:: -1 if parsed.renderorder.endswith("up") else 1]:
        row = layer.data[y]
        for x in columns:
            if gid := row[x]:
                yield Placed(tiles[gid], x + shift_x, y + 1 + shift_y, sizes.get(gid))


def _tile_objects(layer: TiledObjectGroup, parsed: TiledMap, tiles: dict[int, Tile]) -> Iterator[Placed]:
    things = [thing for thing in layer if thing.gid and thing.visible]
    if layer.draworder == "topdown":
        things.sort(key=lambda thing: float(thing.depth))
    for thing in things:
        x, y = turned((thing.x + layer.x, thing.y + layer.y), (0, thing.height), thing.rotation)
        size = thing.width / parsed.tilewidth, thing.height / parsed.tileheight
        yield Placed(tiles[thing.gid], x / parsed.tilewidth, y / parsed.tileheight, size, thing.rotation)


def _picture(layer: TiledImageLayer, parsed: TiledMap) -> Placed:
    tile = Tile(Path(layer.source), None, colour_key=layer.trans)
    return Placed(tile, layer.x / parsed.tilewidth, (layer.y + layer.height) / parsed.tileheight)
