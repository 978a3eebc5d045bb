"""Saves a picture that a command has drawn."""

import io

import pygame

from game.storage.outputs import Output


def save_picture(picture: pygame.Surface, out: Output) -> None:
    """Save a picture in the format that the file's extension names. Raises BadInput."""
    encoded = io.BytesIO()
    pygame.image.save(picture, encoded, f"picture{out.path.suffix.lower()}")
    out.write(encoded.getvalue())
