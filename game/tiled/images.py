"""Measures a map's images from their headers, without decoding them."""

import struct
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.tiled.files import read_bytes
from game.tiled.limits import pixel_allowance
from game.tiled.locations import MapLocation, quoted

JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
HEX_DIGITS = set("0123456789abcdef")


class Image(Struct, frozen=True):
    path: Path
    width: int
    height: int
    colour_key: str | None  # rrggbb


class Images:
    """The images of one map. The size that a tileset declares is never trusted: the file may have changed."""

    def __init__(self) -> None:
        self._sizes: dict[Path, tuple[int, int]] = {}
        self._pixels = pixel_allowance()

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(self._sizes)

    def of(self, owner: Element, place: MapLocation) -> Image | None:
        """Return the image of a tileset, a tile or an image layer, if it has one."""
        node = owner.find("image")
        if node is None:
            return None
        if node.find("data") is not None:
            raise place.error("its image is stored inside the file; save it as a PNG and choose that in Tiled")
        if not node.get("source"):
            return None
        path = place.file_to_read(node.attrib["source"], "image")
        if path not in self._sizes:
            width, height = self._sizes[path] = _measure(path, place)
            self._pixels.spend(width * height, place.inside(f"image {path.name} ({width} by {height})"))
        return Image(path, *self._sizes[path], _colour_key(node, place))


def _colour_key(node: Element, place: MapLocation) -> str | None:
    colour = node.get("trans", "").removeprefix("#").lower()
    if colour and not (len(colour) in (6, 8) and set(colour) <= HEX_DIGITS):
        raise place.error(f"the transparent colour {quoted(colour)} is not a colour; choose it again in Tiled")
    return colour[-6:] or None


def _measure(path: Path, place: MapLocation) -> tuple[int, int]:
    content = read_bytes(path, "image", place)
    try:
        width, height = _header_size(content)
    except struct.error:
        width = height = 0
    if width <= 0 or height <= 0:
        raise place.error(f"{path} is damaged, or is not a PNG, JPEG, GIF, BMP or WebP image; save it again as a PNG")
    return width, height


def _header_size(content: bytes) -> tuple[int, int]:
    if content.startswith(b"\x89PNG\r\n\x1a\n") and content[12:16] == b"IHDR":
        return _pair(">II", content, 16)
    if content.startswith(b"GIF8"):
        return _pair("<HH", content, 6)
    if content.startswith(b"BM"):
        has_short_header = content[14:15] == b"\x0c"
        width, height = _pair("<HH" if has_short_header else "<ii", content, 18)
        return width, abs(height)
    if content.startswith(b"\xff\xd8"):
        return _jpeg_size(content)
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        return _webp_size(content)
    return 0, 0


def _pair(layout: str, content: bytes, start: int) -> tuple[int, int]:
    first, second = struct.unpack_from(layout, content, start)
    return first, second


def _jpeg_size(content: bytes) -> tuple[int, int]:
    start = 2
    while True:
        marker, length = _pair(">xBH", content, start)
        if marker in JPEG_FRAMES:
            height, width = _pair(">HH", content, start + 5)
            return width, height
        start += 1 if marker == 0xFF else 2 + length


def _webp_size(content: bytes) -> tuple[int, int]:
    if content[12:16] == b"VP8X":
        return int.from_bytes(content[24:27], "little") + 1, int.from_bytes(content[27:30], "little") + 1
    if content[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", content, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = _pair("<HH", content, 26)
    return width & 0x3FFF, height & 0x3FFF
