"""Packs the scenery of a battle's boards into a save or a replay, so that it does not need the map files."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.errors import BadInput
from game.tiled.city.tileset import SHEET
from game.tiled.scenery import Layer, PlacedTile, Scenery, Tile

_OWN_SHEET = Path("own-tileset")  # the game has it, so it is not stored


class _PackedTile(Struct, array_like=True, omit_defaults=True, gc=False):
    tile: int  # an index into the palette
    x: float
    y: float
    size: tuple[float, float] | None = None
    rotation: float = 0.0


class _PackedLayer(Struct):
    name: str
    opacity: float
    spots: list[_PackedTile]


class PackedScenery(Struct):
    tile_size: tuple[int, int]
    palette: list[Tile]
    layers: list[_PackedLayer]


def pack_scenery(boards: Iterable[Scenery | None]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for number, scenery in enumerate(boards, 1):
        if scenery is None:
            continue
        palette: dict[Tile, int] = {}
        layers = [
            _PackedLayer(
                layer.name,
                layer.opacity,
                [
                    _PackedTile(palette.setdefault(p.tile, len(palette)), p.x, p.y, p.size, p.rotation)
                    for p in layer.placed
                ],
            )
            for layer in scenery.layers
        ]
        names = {image: _carry(image, scenery, files) for image in {tile.image for tile in palette}}
        packed = PackedScenery(scenery.tile_size, [replace(tile, image=names[tile.image]) for tile in palette], layers)
        files[f"boards/{number}.json"] = msgspec.json.encode(packed, enc_hook=Path.as_posix)
    return files


def _carry(image: Path, scenery: Scenery, files: dict[str, bytes]) -> Path:
    if image == SHEET:
        return _OWN_SHEET
    try:
        content = scenery.images.get(image) or image.read_bytes()
    except OSError as error:
        raise BadInput(f"{image}: {error.strerror}") from error
    if content == SHEET.read_bytes():  # the copy that `new-map` leaves
        return _OWN_SHEET
    name = f"images/{sha256(content).hexdigest()[:16]}"
    files[name] = content
    return Path(name)


def unpack_scenery(files: Mapping[str, bytes], board: int) -> Scenery | None:
    if (text := files.get(f"boards/{board}.json")) is None:
        return None
    packed = msgspec.json.decode(text, type=PackedScenery, dec_hook=lambda _, name: Path(name))
    tiles = [replace(tile, image=SHEET) if tile.image == _OWN_SHEET else tile for tile in packed.palette]
    layers = tuple(
        Layer(
            layer.name,
            layer.opacity,
            tuple(PlacedTile(tiles[s.tile], s.x, s.y, s.size, s.rotation) for s in layer.spots),
        )
        for layer in packed.layers
    )
    images = {Path(name): content for name, content in files.items() if name.startswith("images/")}
    return Scenery(packed.tile_size, layers, images)
