"""Loads and saves pictures."""

import io
from pathlib import Path

import pygame

from game.storage.outputs import Output


def load_opaque(path: Path) -> pygame.Surface:
    """Load a picture with no alpha. `convert` would give it the window's format, which has alpha on macOS."""
    picture = pygame.image.load(path)
    return picture.convert(pygame.Surface((1, 1), depth=32))


def save_picture(picture: pygame.Surface, out: Output) -> None:
    """Save a picture in the format that the file's extension names. Raises BadInput."""
    encoded = io.BytesIO()
    pygame.image.save(picture, encoded, f"picture{out.path.suffix.lower()}")
    out.write(encoded.getvalue())
