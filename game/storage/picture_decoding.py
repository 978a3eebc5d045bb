"""Finds a mod's pictures that are well formed as files, and yet cannot be decoded."""

import io
from functools import lru_cache

import pygame
from msgspec.structs import replace

from game.content.mod_mistakes import ModMistakes
from game.content.mod_pictures import MAX_PICTURES
from game.content.png import DAMAGED
from game.model.round_state import Mod


def without_undecodable_pictures(mod: Mod, mistakes: ModMistakes) -> Mod:
    """Leave them out, so that the checker reports each under the key that names it."""
    bad = {name: f"{name!r} {DAMAGED}" for name, picture in mod.pictures if not _decodes(picture)}
    mistakes.unread_pictures |= bad
    return replace(mod, pictures=tuple(pair for pair in mod.pictures if pair[0] not in bad))


@lru_cache(maxsize=2 * MAX_PICTURES)  # Several menus check the mods as they open.
def _decodes(png: bytes) -> bool:
    try:
        pygame.image.load(io.BytesIO(png), "picture.png")
    except pygame.error:
        return False
    return True
