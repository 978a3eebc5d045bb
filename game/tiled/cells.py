"""Decodes tile layers within the limits, and stitches an infinite map's chunks together."""

import base64
import math
import zlib
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.tiled.limits import Allowance
from game.tiled.locations import MapLocation, quoted

Gids = NDArray[np.uint32]

CHOOSE_CSV = "in Tiled, choose CSV as the Tile Layer Format under Map > Map Properties, and save again"
WINDOW_BITS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS | 16}
# A gid's top three bits are flips. The fourth turns hexagons, and means nothing on a square grid.
FLIP_BITS = 0xE000_0000
ID_BITS = 0x0FFF_FFFF
USUAL_CHUNK = 16 * 16  # a smaller chunk takes as much work as one of this size


class CellBlock(Struct, frozen=True):
    """A rectangle of cells: a whole layer, or one chunk."""

    x: int
    y: int
    gids: Gids


class Bounds(Struct, frozen=True):
    """The cells of Tiled's grid that become the board."""

    x: int
    y: int
    width: int
    height: int


def _blocks(layer: Element) -> Iterator[tuple[Element, Element]]:
    """Yield the element with the size and the element with the cells, for the whole layer or for each chunk."""
    for data in layer.findall("data")[:1]:
        chunks = data.findall("chunk")
        yield from zip(chunks, chunks, strict=True)
        if not chunks and (data.text or "").strip():
            yield layer, data


def _size(frame: Element, place: MapLocation) -> tuple[int, int]:
    return place.whole(frame, "width", least=1), place.whole(frame, "height", least=1)


def count_cells(layer: Element, place: MapLocation, cells: Allowance) -> None:
    for frame, _ in _blocks(layer):
        cells.spend(max(USUAL_CHUNK, math.prod(_size(frame, place))), place)


def read_blocks(layer: Element, place: MapLocation) -> list[CellBlock]:
    """Decode the layer's blocks of cells. The caller must have counted the cells against the limit first."""
    patches = []
    for frame, holder in _blocks(layer):
        data, (width, height) = layer.findall("data")[0], _size(frame, place)
        gids = _decode(holder, data.get("encoding", ""), data.get("compression", ""), width * height, place)
        gids = np.where(gids & ID_BITS, gids & (FLIP_BITS | ID_BITS), 0).reshape(height, width)
        patches.append(CellBlock(place.whole(frame, "x", 0), place.whole(frame, "y", 0), gids))
    return patches


def _decode(holder: Element, encoding: str, compression: str, count: int, place: MapLocation) -> Gids:
    if encoding not in ("", "csv", "base64"):
        raise place.error(f"the game cannot read the encoding {quoted(encoding)}; {CHOOSE_CSV}")
    if encoding == "base64" and compression and compression not in WINDOW_BITS:
        raise place.error(f"the game cannot read {quoted(compression)} compression; {CHOOSE_CSV}")
    try:
        if encoding == "base64":
            packed = base64.b64decode(holder.text or "")
            if compression:
                # Unpacking one extra cell is enough to detect that there are too many.
                packed = zlib.decompressobj(WINDOW_BITS[compression]).decompress(packed, 4 * (count + 1))
            gids: Gids = np.frombuffer(packed, "<u4")
        else:
            words = (holder.text or "").strip().removesuffix(",").split(",", count)
            gids = np.array([int(word) for word in words[:count]] + [0] * len(words[count:]), np.uint32)
    except (ValueError, OverflowError, zlib.error):
        raise place.error(f"its tile data is damaged; {CHOOSE_CSV}") from None
    if len(gids) != count:
        amount = "more" if len(gids) > count else "fewer"
        raise place.error(f"its tile data has {amount} than the {count} cells of its size; {CHOOSE_CSV}")
    return gids


def painted_bounds(patches: Iterable[CellBlock]) -> Bounds | None:
    xs, ys = [], []
    for patch in patches:
        rows, columns = np.nonzero(patch.gids)
        if len(rows):
            xs += [patch.x + int(columns.min()), patch.x + int(columns.max())]
            ys += [patch.y + int(rows.min()), patch.y + int(rows.max())]
    return Bounds(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1) if xs else None


def stitch(patches: Iterable[CellBlock], bounds: Bounds) -> Gids:
    grid = np.zeros((bounds.height, bounds.width), np.uint32)
    for patch in patches:
        x, y = patch.x - bounds.x, patch.y - bounds.y
        inside = patch.gids[max(0, -y) : max(0, bounds.height - y), max(0, -x) : max(0, bounds.width - x)]
        top, left = max(0, y), max(0, x)
        grid[top : top + inside.shape[0], left : left + inside.shape[1]] = inside
    return grid
