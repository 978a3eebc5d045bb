"""The campaign's illustrations of skills, rooms and gear."""

import tomllib
from functools import cache, lru_cache

import pygame

from game.paths import ASSETS
from game.ui.render.picture_file import load_opaque

_FOLDER = ASSETS / "campaign"


@cache
def _borrowed(folder: str) -> dict[str, str]:
    lenders = tomllib.loads((_FOLDER / "borrowed.toml").read_text("utf-8")).get(folder, {})
    return {name: lender for lender, names in lenders.items() for name in names}


@lru_cache(maxsize=64)
def picture(folder: str, name: str, size: tuple[int, int]) -> pygame.Surface:
    """Return the middle of an illustration, scaled to fill `size` pixels. A mod's entry gets the folder's own."""
    known = {path.stem: path for path in (_FOLDER / folder).glob("*.jpg")}
    whole = load_opaque(known.get(name) or known[_borrowed(folder).get(name, "any")])
    part = pygame.Rect((0, 0), size).fit(whole.get_rect()).clip(whole.get_rect())
    return pygame.transform.smoothscale(whole.subsurface(part), size)
