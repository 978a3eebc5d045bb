"""Checks a PNG file against the limits on a mod's pictures, without decoding it."""

import struct
import zlib

from game.errors import BadInput

MAX_PICTURE_KB = 500
MAX_PIXELS = 1024  # on each side

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_NEEDED_CHUNKS = b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"
_CHUNK_FRAME = 12  # A chunk's length, name and checksum take four bytes each.
DAMAGED = "is damaged or cut short; export it again as a PNG"


def bare_png(file: bytes) -> bytes:
    """Return the file with only the chunks that hold its pixels. Raises BadInput with a complaint that lacks a subject.

    The other chunks may name the author, or unpack to any size.
    """
    if not file.startswith(_SIGNATURE):
        raise BadInput("is not a PNG file, whatever its name says; export it as a PNG")
    if len(file) > MAX_PICTURE_KB * 1000:
        raise BadInput(f"is over the limit of {MAX_PICTURE_KB} KB; scale it down, to about 400 pixels high")
    if file[12:16] != b"IHDR" or len(file) < 24 or 0 in (size := struct.unpack_from(">II", file, 16)):
        raise BadInput(DAMAGED)
    if max(size) > MAX_PIXELS:
        raise BadInput(f"is {size[0]} by {size[1]} pixels; scale it down to at most {MAX_PIXELS} on each side")
    chunks = [chunk for chunk in _chunks(file) if chunk[4:8] in _NEEDED_CHUNKS]
    if not any(chunk[4:8] == b"IDAT" for chunk in chunks):
        raise BadInput(DAMAGED)
    return _SIGNATURE + b"".join(chunks)


def _chunks(file: bytes) -> list[bytes]:
    chunks: list[bytes] = []
    start = len(_SIGNATURE)
    while not chunks or chunks[-1][4:8] != b"IEND":
        end = start + _CHUNK_FRAME + int.from_bytes(file[start : start + 4])
        if end > len(file) or zlib.crc32(file[start + 4 : end - 4]) != int.from_bytes(file[end - 4 : end]):
            raise BadInput(DAMAGED)
        chunks.append(file[start:end])
        start = end
    return chunks
