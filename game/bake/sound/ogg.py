"""Writes Ogg Vorbis files that come out the same, byte for byte, on every bake."""

import io
import zlib
from pathlib import Path

import soundfile

from game.bake.sound.synth import RATE, Wave

HEADER = 27  # bytes of a page before its table of segment lengths
SERIAL = slice(14, 18)
CHECKSUM = slice(22, 26)
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_ogg(path: Path, wave: Wave, quality: float) -> None:
    """Write a stereo wave. `quality` runs from 0 to 1."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 2, "VORBIS", format="OGG", compression_level=1 - quality) as file:
        # The encoder overflows its stack on a long write.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _with_fixed_serial(stream: bytes) -> bytes:
    """Give the stream a fixed serial number. The encoder picks a random one, which every page repeats."""
    pages, start = [], 0
    while start < len(stream):
        body = start + HEADER + stream[start + HEADER - 1]
        end = body + sum(stream[start + HEADER : body])
        page = bytearray(stream[start:end])
        page[SERIAL], page[CHECKSUM] = b"PLAG", bytes(4)
        page[CHECKSUM] = _checksum(bytes(page))
        pages.append(page)
        start = end
    return b"".join(pages)


def _checksum(page: bytes) -> bytes:
    """Return a page's checksum. Ogg's CRC is zlib's with the bits mirrored, and without the inversions."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)
