"""Writes sprites as 256-colour PNGs, which are a third of the size. pygame cannot write a palette with alpha itself."""

import struct
import zlib

import numpy as np
import pygame
from scipy.cluster.vq import vq

from game.bake.renderer import Array

COLOURS = 256
_SHADOW_STEPS = np.array([(9, 9, 13, alpha) for alpha in range(0, 180, 6)], np.float32)


def indexed_png(picture: pygame.Surface, by_area: bool = False) -> bytes:
    """Encode a picture as a 256-colour PNG.

    Use `by_area` for a picture that has no shadow and has broad, smooth surfaces, which need most of the colours.
    """
    pixels = np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(-1, 4)
    colours, where = np.unique(pixels, axis=0, return_inverse=True)
    if by_area:
        palette = _palette(pixels[pixels[:, 3] > 0].astype(np.float32), _SHADOW_STEPS[:1])
    else:
        palette = _palette(colours.astype(np.float32), _SHADOW_STEPS)
    indices = vq(colours.astype(np.float32), palette)[0][where].reshape(picture.height, picture.width)
    entries = palette.round().astype(np.uint8)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *picture.size, 8, 3, 0, 0, 0),
        b"PLTE": entries[:, :3].tobytes(),
        b"tRNS": entries[:, 3].tobytes(),
        b"IDAT": zlib.compress(np.pad(indices.astype(np.uint8), ((0, 0), (1, 0))).tobytes(), 9),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )


def _palette(colours: Array, shadow_steps: Array) -> Array:
    """Choose a palette by splitting the most varied group of colours until there are enough.

    Shadows get entries of their own, because they would otherwise show bands.
    """
    groups = [colours]
    spreads = [1.0]
    while len(groups) + len(shadow_steps) < COLOURS and max(spreads) > 0:
        widest = int(np.argmax(spreads))
        group = groups.pop(widest)
        del spreads[widest]
        channel = group[:, group.var(0).argmax()]
        for half in (group[channel <= channel.mean()], group[channel > channel.mean()]):
            groups.append(half)
            spreads.append(float(half.var(0).sum()) * len(half))
    return np.vstack([shadow_steps, *(group.mean(0) for group in groups)])
