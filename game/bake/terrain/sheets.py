"""Packs the rendered pieces into the sheets that the game draws from, and lists them in `pieces.json`."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pygame
from scipy.ndimage import distance_transform_edt

from game.bake.renderer import surface
from game.bake.terrain.piece import PieceRecipe, Stance
from game.bake.terrain.rendering import RenderedPicture, RenderedPiece

WIDTH = 2048
JPEG_BLOCK = 16  # Each picture starts on its own JPEG block, so that pictures do not smear into each other.


def write_sheets(folder: Path, pieces: Sequence[PieceRecipe], rendered: Mapping[str, Sequence[RenderedPiece]]) -> None:
    def bodies(flat: bool) -> list[RenderedPicture]:
        return [one.body for piece in pieces if (piece.stance is Stance.FLAT) == flat for one in rendered[piece.name]]

    shadows = [one.shadow for piece in pieces for one in rendered[piece.name] if one.shadow]
    entries = (
        _write_sheet(folder, "decals", bodies(True), covered=True)
        | _write_sheet(folder, "bodies", bodies(False), covered=True)
        | _write_sheet(folder, "shadows", shadows, covered=False)
    )
    index = {
        piece.name: {
            "stance": piece.stance,
            "size": piece.size,
            "variants": [[entries[id(one.body)], entries.get(id(one.shadow))] for one in rendered[piece.name]],
        }
        for piece in pieces
    }
    lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in index.items())
    (folder / "pieces.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def pack_rectangles(sizes: Sequence[tuple[int, int]], width: int) -> tuple[list[tuple[int, int]], int]:
    """Place each rectangle, in order, as high as it will go. Return their corners and the height that is used."""
    skyline = np.zeros(width, int)
    corners = []
    for wide, high in sizes:
        levels = np.lib.stride_tricks.sliding_window_view(skyline, wide).max(1)
        left = int(levels.argmin())
        corners.append((left, int(levels[left])))
        skyline[left : left + wide] = levels[left] + high
    return corners, int(skyline.max())


def _write_sheet(folder: Path, name: str, images: list[RenderedPicture], covered: bool) -> dict[int, object]:
    """Write a sheet's colour as a JPEG and its opacity as a PNG. Together they are a fifth of the size of one PNG."""
    images = sorted(images, key=lambda image: image.cover.shape, reverse=True)
    blocks = [(-(-cut.cover.shape[1] // JPEG_BLOCK), -(-cut.cover.shape[0] // JPEG_BLOCK)) for cut in images]
    corners, rows = pack_rectangles(blocks, WIDTH // JPEG_BLOCK)
    colour = np.ones((rows * JPEG_BLOCK, WIDTH, 3), np.float32)
    cover = np.zeros(colour.shape[:2], np.uint8)
    entries: dict[int, object] = {}
    for image, (column, row) in zip(images, corners, strict=True):
        left, top, (height, width) = column * JPEG_BLOCK, row * JPEG_BLOCK, image.cover.shape
        shown = np.pad(image.cover, ((0, -height % JPEG_BLOCK), (0, -width % JPEG_BLOCK))) > 0.01
        # Clear pixels take the nearest colour, so that scaling leaves no fringe.
        nearest = tuple(distance_transform_edt(~shown, return_distances=False, return_indices=True))
        window = np.s_[top : top + shown.shape[0], left : left + shown.shape[1]]
        colour[window] = image.colour[nearest]
        cover[top : top + height, left : left + width] = (image.cover * 51).round() * 5
        place = (image.left, image.top, width / image.ppi, height / image.ppi)
        entries[id(image)] = [name, (left, top, width, height), place]
    pygame.image.save(surface(colour), folder / f"{name}.jpg")
    if covered:
        greys = pygame.image.frombytes(cover.tobytes(), cover.shape[::-1], "P")
        greys.set_palette([(level, level, level) for level in range(256)])
        pygame.image.save(greys, folder / f"{name}_cover.png")
    return entries
