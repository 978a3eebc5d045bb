"""Writes a city as a Tiled map, with a copy of the tileset beside it."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.board.board import Board
from game.errors import BadInput
from game.tiled.city.plan import Layers
from game.tiled.city.tileset import SHEET, TILE
from game.tiled.tilesets import TSX


def write_tmx(path: Path, board: Board, layers: Layers) -> None:
    write_with_tileset(path, partial(_document, board, layers))


def write_with_tileset(path: Path, document: Callable[[str], bytes]) -> None:
    """Write a map and its tileset, replacing no file and leaving none half written.

    `document` is given the path to the tileset, and returns the map's contents.
    """
    files = {source.name: source.read_bytes() for source in (TSX, SHEET)}
    # The folder is named after its contents, so that maps from different versions of the game can lie side by side.
    folder = path.parent / f"city-tiles-{hashlib.sha256(b''.join(files.values())).hexdigest()[:8]}"
    try:
        _create(path, document(f"{folder.name}/{TSX.name}"))
    except FileExistsError:
        raise BadInput(f"{path}: this already exists; give another name, or delete it first") from None
    except OSError as error:
        raise BadInput(
            f"{path}: cannot write the map ({error.strerror}); give a folder that you can write to"
        ) from None
    try:
        _copy_tileset(folder, files)
    except BadInput:
        path.unlink()
        raise


def _copy_tileset(folder: Path, files: dict[str, bytes]) -> None:
    try:
        folder.mkdir(exist_ok=True)
        for name, content in files.items():
            copy = folder / name
            if not copy.exists():
                _create(copy, content)
            elif copy.read_bytes() != content:
                raise BadInput(f"{copy}: this copy of the tileset has been changed; save the map in another folder")
    except OSError as error:
        raise BadInput(
            f"{folder}: cannot copy the tileset ({error.strerror}); save the map in another folder"
        ) from None


def _create(path: Path, content: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()
        raise


def _document(board: Board, layers: Layers, tileset: str) -> bytes:
    size = {"width": board.width, "height": board.height}
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down", infinite="0")
    ids = {"nextlayerid": len(layers) + 2, "nextobjectid": len(board.sites) + 1}
    root.attrib |= _text(**size, tilewidth=TILE, tileheight=TILE, **ids)
    SubElement(root, "tileset", firstgid="1", source=tileset)
    for number, (name, tiles) in enumerate(layers.items(), 1):
        rows = (
            ",".join(str(tiles[x, y].id + 1 if (x, y) in tiles else 0) for x in range(board.width))
            for y in range(board.height)
        )
        layer = SubElement(root, "layer", _text(id=number, name=name, **size))
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    group = SubElement(root, "objectgroup", _text(id=len(layers) + 1, name="Sites"))
    for number, site in enumerate(board.sites, 1):
        x, y, width, height = (inches * TILE for inches in (*site.at, *site.size))
        SubElement(
            group, "object", _text(id=number, name=site.name, type=site.type, x=x, y=y, width=width, height=height)
        )
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'.encode()


def _text(**attributes: object) -> dict[str, str]:
    return {name: str(value) for name, value in attributes.items()}
